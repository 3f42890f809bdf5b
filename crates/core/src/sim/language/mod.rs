//! A game's languages.
//!
//! The language is one machine's, so no state has it. A handle of [`Assets`] does: a screen's is in the language that
//! is shown, and a tick's is always in the game's first.

mod phrase;
#[cfg(test)]
mod tests;
mod translation;

use blitpunk_content::language::{FontChoice, Translations};
use blitpunk_content::{Font, Result};

pub(crate) use self::phrase::Value;
pub use self::phrase::{Phrase, PhraseValue, StoredPhrase};
pub(crate) use self::translation::{Piece, Translation};
use crate::sim::{Assets, Data, LanguageTable, Name};

impl LanguageTable {
    /// The one at this path in the content.
    pub fn at(path: Name) -> Self {
        LanguageTable { path, load: |assets, path| assets.load(path), font: font_of_language }
    }
}

impl Assets {
    /// Gives this content a table of languages, and reads it.
    pub(crate) fn use_languages(&self, table: Option<LanguageTable>) -> Result {
        self.table().set(table);
        table.map_or(Ok(()), |table| (table.load)(self, table.path).map(drop))
    }

    pub(crate) fn has_languages(&self) -> bool {
        self.table().get().is_some()
    }

    /// The same content, for a reader of the language with this tag.
    #[doc(hidden)]
    #[must_use]
    pub fn in_language(&self, language: Name) -> Assets {
        let mut assets = self.clone();
        assets.language = language;
        assets
    }

    fn translations(&self) -> Option<Data<Translations>> {
        self.table().get().and_then(|table| self.or_report((table.load)(self, table.path)))
    }

    /// The table, with the place of this handle's language in it.
    fn column(&self) -> Option<(Data<Translations>, usize)> {
        let table = self.translations()?;
        let column = table.find(self.language.as_str()).unwrap_or(0);
        Some((table, column))
    }

    /// The tag of each of the game's languages, and its name in itself. A game with no table has none.
    #[doc(hidden)]
    pub fn languages(&self) -> Vec<(Name, Name)> {
        let Some(table) = self.translations() else { return Vec::new() };
        table.languages().iter().map(|language| (Name::new(&language.tag), Name::new(&language.name))).collect()
    }

    /// The tag of the game's language that suits a reader of `wanted` best, if any is theirs.
    #[doc(hidden)]
    pub fn find_language(&self, wanted: &str) -> Option<Name> {
        self.translations().and_then(|table| Some(Name::new(&table.languages()[table.find(wanted)?].tag)))
    }

    /// The tag of the language that this handle gives text in.
    #[doc(hidden)]
    pub fn language(&self) -> Name {
        Name::new(self.column().as_ref().map_or("en", |(table, column)| &table.languages()[*column].tag))
    }

    /// This content in each of the game's languages, of which there is at least one. What `update` works out from
    /// all of them is the same on every machine.
    pub(crate) fn in_each_language(&self) -> impl Iterator<Item = Assets> {
        let table = self.translations();
        (0..table.as_ref().map_or(1, |table| table.languages().len())).map(move |index| {
            self.in_language(table.as_ref().map_or(Name::EMPTY, |table| Name::new(&table.languages()[index].tag)))
        })
    }

    /// The phrase in this handle's language.
    pub(crate) fn translate<'a>(&self, phrase: Phrase<'a>) -> Translation<'a> {
        Translation { phrase, table: self.column() }
    }

    /// The same as a text of its own, for what the engine shows beside a game.
    #[doc(hidden)]
    pub fn translated(&self, phrase: Phrase) -> String {
        self.translate(phrase).to_string()
    }

    /// The path of the picture that stands for this one in this handle's language.
    #[doc(hidden)]
    pub fn translated_path(&self, path: Name) -> Name {
        self.column().map_or(path, |(table, column)| Name::new(table.get(path.as_str(), column).0))
    }

    /// What this handle's language calls the key or button that has this label.
    pub(crate) fn key_name(&self, label: &'static str) -> &'static str {
        let own = self.column().and_then(|(table, column)| table.key_name(label, column).map(Name::new));
        own.map_or(label, Name::as_str)
    }

    /// The font at this path, or with none the built-in one, as this handle's language has it. One that does not load
    /// is reported, which stops the run. The built-in one stands in until then.
    pub(crate) fn font(&self, path: Name, size: i32) -> Font {
        let chosen = self.table().get().map_or(Ok(None), |table| (table.font)(self, path, size));
        self.or_report(chosen.and_then(|font| font.map_or_else(|| self.own_font(path, size), Ok))).unwrap_or_default()
    }

    fn own_font(&self, path: Name, size: i32) -> Result<Font> {
        if path == Name::EMPTY { Ok(Font::default()) } else { Ok(self.load::<Font>(path)?.sized(size)) }
    }
}

/// `None` if the language names no fonts.
fn font_of_language(assets: &Assets, path: Name, size: i32) -> Result<Option<Font>> {
    let Some((table, column)) = assets.column() else { return Ok(None) };
    let [before, after] = table.languages()[column].fonts_around(path.as_str());
    if before.is_empty() && after.is_empty() {
        return Ok(None);
    }
    let join = || {
        let load = |choice: &FontChoice| assets.own_font(Name::new(&choice.path), choice.size.unwrap_or(size));
        let mut fonts = before.iter().map(load).chain([assets.own_font(path, size)]).chain(after.iter().map(load));
        let first = fonts.next().expect("the style's own font is among them")?;
        fonts.try_fold(first, |font, next| Ok(font.with_fallback(&next?)))
    };
    let recipe = (column as u64 + 1) << 32 | size.clamp(1, Font::MAX_SIZE) as u64;
    assets.make(path, recipe, join).map(|font| Some(Font::clone(&font)))
}
