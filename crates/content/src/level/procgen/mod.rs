//! What a game needs to make levels as it runs: empty levels, stamped rooms, and the editors' ways of autotiling.

mod blank;
mod rules;
mod stamp;
mod terrain_set;

pub use rules::{AutoLayer, AutoRule, Checker, Choice, Condition, RuleNoise, Values};
pub use stamp::Stamped;
pub use terrain_set::{Sides, TerrainSet, TerrainTile};
pub(crate) use terrain_set::{TerrainSetDraft, Transformations};
