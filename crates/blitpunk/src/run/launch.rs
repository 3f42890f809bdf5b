use serde::{Deserialize, Serialize};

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

    /// In this level, as `--level` does.
    #[must_use]
    pub fn level(mut self, level: &str) -> Self {
        self.level = Some(level.to_owned());
        self
    }
}
