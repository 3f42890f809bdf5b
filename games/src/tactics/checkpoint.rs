//! How far the story has come.

use blitpunk::Phrase;
use blitpunk::prelude::*;

use super::field::Field;

/// A place in the story, with the choices and the score that led there.
#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    pub(super) level: Name,
    pub(super) part: Part,
    pub(super) flags: Flags,
    /// Of the battles that have been won.
    pub(super) score: u32,
    pub(super) battles_won: u32,
}

impl Save for Checkpoint {}

/// Each level has these, in this order.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Part {
    Intro,
    Battle,
    Aftermath,
}

impl Checkpoint {
    pub(super) fn first(field: &Field) -> Self {
        Checkpoint { level: field.level, part: Part::Intro, flags: Flags::default(), score: 0, battles_won: 0 }
    }

    pub(super) fn description(&self) -> Phrase<'_> {
        let phrase = match self.part {
            Part::Intro => Phrase::new("Before the {place}, {score} points"),
            Part::Battle => Phrase::new("At the {place}, {score} points"),
            Part::Aftermath => Phrase::new("After the {place}, {score} points"),
        };
        phrase.with("place", self.level).with("score", self.score)
    }
}
