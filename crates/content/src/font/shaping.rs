//! Scripts whose letters change with their neighbours. They are shaped a word at a time, so that wrapping a text costs
//! no more than its length, and a word is shaped once.
//!
//! No other script is touched, so the feature changes nothing in a text without them.

use std::sync::Arc;

use super::accents::is_mark;
use super::run::{Cluster, Run};
use super::{Face, Font};

/// A longer word, which Thai can have, is shaped in parts.
const LONGEST_RUN: usize = 256;

/// Hebrew, Arabic and the scripts of South and Southeast Asia.
pub(super) fn needs_shaping(character: char) -> bool {
    matches!(
        u32::from(character),
        0x590..=0x61b
            | 0x61d..0x10a0
            | 0x1700..0x1ab0
            | 0x1b00..0x1c80
            | 0xa800..0xab00
            | 0xabc0..0xac00
            | 0xfb1d..0xfe00
            | 0xfe70..0xfeff
            | 0x10800..0x12000
            | 0x1e800..0x1ef00
    )
}

/// A place in a shaped word.
pub(super) struct Cursor {
    run: Arc<Run>,
    offset: usize,
    /// How much lower the chain's baseline is than that of the word's own font.
    pub(super) drop: i32,
}

impl Cursor {
    /// At the start of the word that `text` begins with, if that is one to shape and its font has outlines.
    pub(super) fn at_word(font: &Font, text: &str) -> Option<Cursor> {
        let face = font.face_for(text.chars().next().filter(|&first| needs_shaping(first))?);
        let Face::Scalable { outlines, size } = face else { return None };
        let belongs = |character| match character {
            '\u{200c}' | '\u{200d}' => true,
            _ => (needs_shaping(character) || is_mark(character)) && font.face_for(character).is(face),
        };
        // A long word is cut before a letter, and not between one and its marks.
        let is_cut =
            |count, character| count >= 2 * LONGEST_RUN || count >= LONGEST_RUN && face.glyph(character).advance > 0;
        let mut characters = text.char_indices().enumerate();
        let end = characters.find(|&(count, (_, character))| !belongs(character) || is_cut(count, character));
        let run = outlines.shape(&text[..end.map_or(text.len(), |(_, (offset, _))| offset)], *size)?;
        Some(Cursor { run, offset: 0, drop: font.baseline() - face.baseline() })
    }

    /// The cluster that begins here.
    pub(super) fn cluster(&self) -> Option<&Cluster> {
        let index = self.run.clusters.binary_search_by_key(&self.offset, |cluster| cluster.start);
        index.ok().map(|index| &self.run.clusters[index])
    }

    /// Past this character, if the word goes on.
    pub(super) fn after(mut self, character: char) -> Option<Cursor> {
        self.offset += character.len_utf8();
        (self.offset < self.run.length).then_some(self)
    }
}
