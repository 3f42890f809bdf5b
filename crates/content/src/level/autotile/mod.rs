//! The editors' ways of picking tiles: Tiled's terrain sets and LDtk's rules.

mod rules;
mod terrain_set;

pub use rules::{AutoLayer, AutoRule, Checker, Choice, Condition, RuleNoise, Values};
pub use terrain_set::{Sides, TerrainSet, TerrainTile};
pub(crate) use terrain_set::{TerrainSetDraft, Transformations};
