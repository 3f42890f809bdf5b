//! Text in the player's language.

use std::fmt::Display;

use super::Screen;
use crate::sim::Phrase;

impl Screen {
    /// A text or a [`Phrase`] in the player's language, from the table that `Config::languages` names. A text that the
    /// table lacks is given as it is. Nothing is allocated.
    ///
    /// ```
    /// # use blitpunk::prelude::*;
    /// use blitpunk::Phrase;
    /// # fn draw(screen: &mut Screen) {
    /// screen.text(screen.translate("Game over"), vec2(8.0, 8.0));
    /// screen.text(screen.translate(Phrase::new("Wave {number}").with("number", 3)), vec2(8.0, 20.0));
    /// # }
    /// ```
    pub fn translate<'a, P: Into<Phrase<'a>>>(&self, phrase: P) -> impl Display + Clone + use<'a, P> {
        self.assets.translate(phrase.into())
    }

    /// The tag of the language that is shown, such as `ru` or `pt-BR`: for a picture with words in it, say. It is `en`
    /// in a game with no table of languages. `update` cannot know it, since each player of a match has their own.
    pub fn language(&self) -> &'static str {
        self.assets.language().as_str()
    }
}
