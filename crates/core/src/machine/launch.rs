use serde::{Deserialize, Serialize};

use crate::sim::{Environment, Name, OptionValues, Slots};

/// How a run starts. `blitpunk::Launch` builds it, and describes each field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(default, skip_serializing_if = "Slots::is_empty")]
    pub saves: Slots,
    #[serde(default, skip_serializing_if = "OptionValues::is_empty")]
    pub options: OptionValues,
    #[serde(flatten)]
    pub environment: Environment,
    /// The language that is shown at first. It changes no state, so nothing stores it.
    #[serde(skip)]
    pub language: Name,
    /// Where to read `map` from, if not from the path that names it.
    #[serde(skip)]
    pub map_moved_to: Option<String>,
}
