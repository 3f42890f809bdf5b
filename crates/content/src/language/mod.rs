//! A game's text in several languages. It is for the engine's own crates.

#![allow(missing_docs, reason = "none of it is public API")]

mod header;
mod known;
mod plural;
mod read;
mod tag;
pub mod template;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Bound;

pub use self::plural::{Count, Form, Rule, one_alone};
pub use self::read::SETTINGS;
use crate::Text;

/// Begins the row of a key or a button, whose label may be spelled as some other text is: `key.Start`.
pub const KEY_PREFIX: &str = "key.";

/// A spreadsheet with a row for each text and a column for each language.
#[derive(Debug)]
pub struct Translations {
    pub text: Text,
    pub layout: Layout,
    /// Never empty. The first is the one that the game was written in.
    languages: Vec<Language>,
    pub rows: BTreeMap<String, Row>,
}

/// How its file is arranged, for the tools that check it and add to it.
#[derive(Debug)]
pub struct Layout {
    pub separator: char,
    /// The text and the offset of each cell of the header.
    pub headings: Vec<(String, usize)>,
    /// The column of the keys. With no heading for them, it is the first language's.
    pub keys: usize,
    /// The column of each language.
    pub languages: Vec<usize>,
    /// Whether its columns are `key` and `text`, as those of a cutscene's own table are.
    pub is_for_one_language: bool,
    /// The offset of the first text in each row that has no key.
    pub keyless: Vec<usize>,
}

#[derive(Debug)]
pub struct Language {
    /// Such as `en` or `pt-BR`.
    pub tag: String,
    /// What it calls itself.
    pub name: String,
    pub plural: Rule,
    pub has_decimal_comma: bool,
    /// The column that an empty cell looks in first: that of `pt`, for `pt-BR`.
    parent: Option<usize>,
    /// What stands in front of a font, by that font's path. The empty path is for every other font.
    pub fonts: BTreeMap<String, Vec<FontChoice>>,
    pub fallbacks: Vec<FontChoice>,
}

/// A font that a table names.
#[derive(Clone, Debug, PartialEq)]
pub struct FontChoice {
    pub path: String,
    /// With none, it has the size of the text's style.
    pub size: Option<i32>,
    pub offset: usize,
}

#[derive(Debug)]
pub struct Row {
    pub offset: usize,
    /// Those that are not empty, in the order of their languages.
    cells: Vec<Entry>,
}

#[derive(Debug)]
pub struct Entry {
    language: usize,
    pub text: String,
    pub offset: usize,
}

impl Row {
    pub fn entry(&self, language: usize) -> Option<&Entry> {
        self.cells.binary_search_by_key(&language, |entry| entry.language).ok().map(|index| &self.cells[index])
    }
}

impl Translations {
    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    /// The place of the language that suits a reader of `wanted` best, if any is theirs.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        tag::best(wanted, &mut self.languages.iter().map(|language| language.tag.as_str()))
    }

    /// The text of a key, and the language that it is in: this one, or else the nearest that has it.
    pub fn get<'a>(&'a self, key: &'a str, language: usize) -> (&'a str, &'a Language) {
        let row = self.rows.get(key);
        let entry = row.and_then(|row| self.entry_of(row, language).or_else(|| row.entry(0)));
        entry.map_or((key, &self.languages[0]), |entry| (&entry.text, &self.languages[entry.language]))
    }

    /// What a language calls the key that has this label, if it has a word of its own.
    pub fn key_name(&self, label: &str, language: usize) -> Option<&str> {
        let rows = self.rows.range::<str, _>((Bound::Included(KEY_PREFIX), Bound::Unbounded));
        let mut names = rows.map_while(|(key, row)| Some((key.strip_prefix(KEY_PREFIX)?, row)));
        Some(&self.entry_of(names.find(|&(own, _)| own == label)?.1, language)?.text)
    }

    /// The row's text in this language, or else in the one that it is a regional form of.
    pub fn entry_of<'a>(&self, row: &'a Row, language: usize) -> Option<&'a Entry> {
        row.entry(language).or_else(|| row.entry(self.languages[language].parent?))
    }
}

impl Language {
    /// The fonts that letters are sought in before the one at `path`, and those after it.
    pub fn fonts_around(&self, path: &str) -> [&[FontChoice]; 2] {
        [self.fonts.get(path).or_else(|| self.fonts.get("")).map_or(&[], Vec::as_slice), &self.fallbacks]
    }
}
