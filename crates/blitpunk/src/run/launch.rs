use blitpunk_content::Result;
use serde::{Deserialize, Serialize};

use crate::sim::{Save, Slots, encode_save};

/// How a run starts. With the game, its content and the players' input, this decides all that happens.
///
/// ```
/// let launch = blitpunk::Launch::seed(7).mode("story").level("cave");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    pub(crate) seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) map: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<String>,
    #[serde(default, skip_serializing_if = "Slots::is_empty")]
    pub(crate) saves: Slots,
    /// Where to read `map` from, if not from the path that names it.
    #[serde(skip)]
    pub(crate) map_moved_to: Option<String>,
}

impl Launch {
    /// With this seed, and as a player would start the game: on its title screen, if it has one.
    pub fn seed(seed: u64) -> Self {
        Launch { seed, ..Launch::default() }
    }

    /// Straight into this mode, as `--mode` does.
    #[must_use]
    pub fn mode(mut self, mode: &str) -> Self {
        self.mode = Some(mode.to_owned());
        self
    }

    /// With the levels of this file on disk, as `--map` does.
    #[must_use]
    pub fn map(mut self, file: &str) -> Self {
        self.map = Some(file.to_owned());
        self
    }

    /// With this value in a slot, as if an earlier run had [saved](crate::Tick::save) it.
    pub fn with_save<T: Save>(self, slot: &str, value: &T) -> Result<Self> {
        Ok(self.with_save_text(slot, &encode_save(slot, value)?))
    }

    /// With this text as a slot's file: one that an old release wrote, or a damaged one.
    #[must_use]
    pub fn with_save_text(mut self, slot: &str, text: &str) -> Self {
        self.saves.insert(slot.to_owned(), text.into());
        self
    }

    /// In this level, as `--level` does.
    #[must_use]
    pub fn level(mut self, level: &str) -> Self {
        self.level = Some(level.to_owned());
        self
    }
}
