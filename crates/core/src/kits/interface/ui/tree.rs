//! The widgets of one tick, with their text and pictures. Its memory is used again, so a steady tick allocates nothing.

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use crate::kits::interface::node::{Node, REACH, Rows, Span, Words};
use crate::sim::{Graphic, Phrase, Value};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    text: String,
    /// Each with its name.
    values: Vec<(Span, Kept)>,
    pictures: Vec<Graphic>,
}

/// A value of a phrase.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Kept {
    Integer(i64),
    Number(f32),
    Text(Span),
    Translated(Span),
}

/// What finds a node again in the next tick's tree: its key, and how many nodes before it have that too.
#[derive(Clone, Copy, Debug)]
pub(super) struct Identity {
    pub(super) key: u32,
    pub(super) twins_before: usize,
}

impl Tree {
    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.text.clear();
        self.values.clear();
        self.pictures.clear();
    }

    pub(super) fn keep(&mut self, phrase: Phrase) -> Words {
        let (text, first) = (self.write(&phrase.key), self.values.len());
        for (name, value) in phrase.values() {
            let kept = match value {
                Value::Integer(number) => Kept::Integer(number),
                Value::Number(number) => Kept::Number(number),
                Value::Text(text) => Kept::Text(self.write(&text)),
                Value::Translated(key) => Kept::Translated(self.write(&key)),
                Value::Shown(shown) => Kept::Text(self.write(shown)),
            };
            let name = self.write(&name);
            self.values.push((name, kept));
        }
        Words { text, values: Span::of(first..self.values.len()) }
    }

    fn write(&mut self, text: &dyn Display) -> Span {
        let start = self.text.len();
        // If a `Display` fails, what it wrote until then is shown.
        _ = write!(self.text, "{text}");
        Span::of(start..self.text.len())
    }

    pub(crate) fn phrase(&self, words: Words) -> Phrase<'_> {
        let text = |span: Span| self.text.get(span.range()).unwrap_or_default();
        let values = self.values.get(words.values.range()).unwrap_or_default();
        values.iter().fold(Phrase::new(text(words.text)), |phrase, &(name, kept)| {
            let value = match kept {
                Kept::Integer(number) => Value::Integer(number),
                Kept::Number(number) => Value::Number(number),
                Kept::Text(span) => Value::Text(text(span)),
                Kept::Translated(span) => Value::Translated(text(span)),
            };
            phrase.with_value(text(name), value)
        })
    }

    pub(super) fn keep_picture(&mut self, picture: Graphic) -> usize {
        self.pictures.push(picture);
        self.pictures.len() - 1
    }

    pub(crate) fn picture(&self, node: &Node) -> Option<Graphic> {
        self.pictures.get(node.picture?).copied()
    }

    pub(super) fn identity(&self, index: usize) -> Identity {
        let key = self.nodes[index].key;
        Identity { key, twins_before: self.nodes[..index].iter().filter(|node| node.key == key).count() }
    }

    pub(super) fn find(&self, Identity { key, twins_before }: Identity) -> Option<usize> {
        (0..self.nodes.len()).filter(|&index| self.nodes[index].key == key).nth(twins_before)
    }

    /// Whether it can be walked, and no sum of its pixels can overflow.
    pub(super) fn is_possible(&self) -> bool {
        self.nodes.iter().enumerate().all(|(index, node)| {
            let Node { region, control, .. } = *node;
            let pixels = [region.x, region.y, region.width, region.height, control[0], control[1]];
            (node.parent < index || index == 0)
                && (index + 1..=self.nodes.len()).contains(&node.end)
                && pixels.iter().all(|pixels| (-REACH..=REACH).contains(pixels))
                && node.rows().is_none_or(Rows::is_possible)
        })
    }
}
