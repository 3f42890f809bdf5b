//! The signs by which a line that the runtime has put together still tells the writer's words from values.
//!
//! `You have {gold} coins.` comes out as `You have ␂gold␃5␄ coins.` So the line can be looked up in a table of
//! languages as it was written, and a value is never read as markup.

use blitpunk::{Phrase, PhraseValue};

/// Follows a last letter that is not ASCII. The runtime's glue panics on a text that ends with one.
pub(crate) const PADDING: char = '\u{1}';
pub(crate) const NAME: char = '\u{2}';
pub(crate) const VALUE: char = '\u{3}';
pub(crate) const END: char = '\u{4}';

/// As many as a phrase holds.
const MOST_VALUES: usize = 6;

pub(crate) fn is_mark(letter: char) -> bool {
    matches!(letter, PADDING | NAME | VALUE | END)
}

/// The text as a reader sees it.
pub(crate) fn plain(text: &str) -> String {
    let mut is_in_name = false;
    let is_kept = |&letter: &char| {
        is_in_name = letter == NAME || is_in_name && letter != VALUE;
        !is_in_name && !is_mark(letter)
    };
    text.chars().filter(is_kept).collect()
}

pub(crate) fn is_blank(text: &str) -> bool {
    plain(text).trim().is_empty()
}

/// A line as its writer wrote it, and the value of each placeholder.
pub(crate) struct Template {
    text: String,
    values: Vec<(String, String)>,
}

impl Template {
    pub(crate) fn of(line: &str) -> Self {
        let (mut template, mut rest) = (Template { text: String::new(), values: Vec::new() }, line.trim());
        while let Some((before, after)) = rest.split_once(NAME) {
            template.push_words(before);
            let (name, after) = after.split_once(VALUE).unwrap_or(("", after));
            let (value, after) = after.split_once(END).unwrap_or((after, ""));
            if template.values.len() + 1 == MOST_VALUES && after.contains(NAME) {
                template.push_value("rest", plain(value) + &plain(after));
                return template;
            }
            template.push_value(name, plain(value));
            rest = after;
        }
        template.push_words(rest);
        template.text.truncate(template.text.trim_end().len());
        template
    }

    /// An empty value would leave two spaces where the runtime leaves one.
    fn push_words(&mut self, words: &str) {
        let has_space = self.text.is_empty() || self.text.ends_with(' ');
        self.text += &plain(if has_space { words.trim_start_matches(' ') } else { words });
    }

    /// What is not one variable is called by its place among the values: `{1}`.
    fn push_value(&mut self, name: &str, value: String) {
        if value.is_empty() {
            return;
        }
        let is_free = !name.is_empty() && self.values.iter().all(|(other, earlier)| other != name || *earlier == value);
        let name = if is_free { name.to_owned() } else { (self.values.len() + 1).to_string() };
        self.text += &format!("{{{name}}}");
        if self.values.iter().all(|(other, _)| *other != name) {
            self.values.push((name, value));
        }
    }

    pub(crate) fn phrase(&self) -> Phrase<'_> {
        self.values.iter().fold(Phrase::new(&self.text), |phrase, (name, value)| phrase.with(name, typed(value)))
    }
}

/// A number is given as one, so that it can choose a plural.
fn typed(value: &str) -> PhraseValue<'_> {
    let whole = value.parse::<i32>().ok().filter(|whole| whole.to_string() == value);
    let number = value.parse::<f32>().ok().filter(|number| number.is_finite() && number.to_string() == value);
    whole.map(PhraseValue::from).or(number.map(PhraseValue::from)).unwrap_or(value.into())
}
