use blitpunk_content::Result;
use blitpunk_core::{Date, Save, encode_save, machine};
use serde::{Deserialize, Serialize};

/// How a run starts. With the game, its content and the players' input, this decides all that happens.
///
/// ```
/// let launch = blitpunk::Launch::seed(7).mode("story").level("cave");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Launch {
    pub(crate) inner: machine::Launch,
}

impl Launch {
    /// With this seed, and as a player would start the game: on its title screen, if it has one.
    pub fn seed(seed: u64) -> Self {
        Launch { inner: machine::Launch { seed, ..Default::default() } }
    }

    /// Straight into this mode, as `--mode` does.
    #[must_use]
    pub fn mode(mut self, mode: &str) -> Self {
        self.inner.mode = Some(mode.to_owned());
        self
    }

    /// With the levels of this file on disk, as `--map` does.
    #[must_use]
    pub fn map(mut self, file: &str) -> Self {
        self.inner.map = Some(file.to_owned());
        self
    }

    /// With this value in a slot, as if an earlier run had [saved](crate::Tick::save) it.
    pub fn with_save<T: Save>(self, slot: &str, value: &T) -> Result<Self> {
        Ok(self.with_save_text(slot, &encode_save(slot, value)?))
    }

    /// With this text as a slot's file: one that an old release wrote, or a damaged one.
    #[must_use]
    pub fn with_save_text(mut self, slot: &str, text: &str) -> Self {
        self.inner.saves.insert(slot.to_owned(), text.into());
        self
    }

    /// On this date, as `--date` does. Without it, the date is 1 January 1970.
    #[must_use]
    pub fn date(mut self, date: Date) -> Self {
        self.inner.environment.date = Some(date);
        self
    }

    /// Shown in this language, as `--language` does. Without it, the game is in its first. No state depends on it.
    #[must_use]
    pub fn language(mut self, language: &str) -> Self {
        self.inner.language = language.into();
        self
    }

    /// With this value for one of the game's own [parameters](crate::Config::parameter).
    #[must_use]
    pub fn parameter(mut self, name: &str, value: &str) -> Self {
        self.inner.environment.parameters.insert(name.to_owned(), value.to_owned());
        self
    }

    /// As if the player had chosen this value for one of the game's own [options](crate::Config::option).
    #[must_use]
    pub fn option(mut self, label: &str, value: &str) -> Self {
        self.inner.options.insert(label.into(), value.into());
        self
    }

    /// For so many players, as `--players` does.
    #[must_use]
    pub fn players(mut self, players: usize) -> Self {
        self.inner.environment.players = Some(players);
        self
    }

    /// In this level, as `--level` does.
    #[must_use]
    pub fn level(mut self, level: &str) -> Self {
        self.inner.level = Some(level.to_owned());
        self
    }
}
