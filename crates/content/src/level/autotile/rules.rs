//! LDtk's auto-layer rules, as plain data.

use std::sync::Arc;

use blitpunk_raster::Region;
use glam::{BVec2, IVec2};

use crate::level::Tile;

/// How one layer of one level gets its tiles from a layer of values.
#[derive(Clone, Debug)]
pub struct AutoLayer {
    /// The place of the layer whose values the rules look at.
    pub source: usize,
    /// The place of a layer whose tiles keep the rules out of their cells.
    pub mask: Option<usize>,
    /// The cells that the rules run in. Beyond them lies a rule's `outside`.
    pub cells: Region,
    /// The editor's seed for this layer of this level.
    pub seed: i32,
    /// The rules that are on in this level, from the frontmost.
    pub rules: Vec<Arc<AutoRule>>,
}

impl AutoLayer {
    /// The most rules in a layer.
    pub const MAX_RULES: usize = 4096;
}

/// Puts tiles where the values around a cell match a pattern.
#[derive(Debug)]
pub struct AutoRule {
    /// The editor's number for it, which is a part of its seed.
    pub uid: i32,
    /// Its pattern, from the middle outward.
    pub conditions: Vec<Condition>,
    /// The value beyond the level. With none, a pattern that looks there does not match.
    pub outside: Option<i32>,
    /// From 0, never, to 1.
    pub chance: f64,
    /// The noise that keeps it to patches.
    pub noise: Option<RuleNoise>,
    /// The axes along which it is also tried mirrored.
    pub flips: BVec2,
    /// Whether a match keeps the rules behind it out of the cell.
    pub breaks: bool,
    /// It is tried in one column and one row of so many.
    pub modulo: IVec2,
    /// Which of those columns and rows.
    pub phase: IVec2,
    /// Whether every other one of them is shifted.
    pub checker: Checker,
    /// How many pixels its tiles are moved.
    pub offset: IVec2,
    /// The least and the most pixels that they are moved further, at random.
    pub scatter: [IVec2; 2],
    /// From 0, clear, to 1.
    pub opacity: f32,
    /// One is picked at random. There is at least one.
    pub choices: Vec<Choice>,
    /// How many pixels from its cell any of its tiles can lie.
    pub reach: i32,
}

/// One cell of a pattern.
#[derive(Debug)]
pub struct Condition {
    /// Where it is, from the middle.
    pub step: IVec2,
    /// What it looks for.
    pub values: Values,
    /// Whether that must be there. Otherwise it must not.
    pub is_wanted: bool,
}

/// What a cell of a pattern looks for.
#[derive(Debug)]
pub enum Values {
    /// All but 0.
    Any,
    /// This value.
    One(i32),
    /// Any value of a group.
    Group(Arc<[i32]>),
}

/// The settings of a rule's noise.
#[derive(Clone, Copy, Debug)]
pub struct RuleNoise {
    /// It is added to the layer's.
    pub seed: i32,
    /// Waves for each cell.
    pub frequency: f32,
    /// How many layers of finer detail it has.
    pub octaves: u32,
}

/// Which lines of a rule's lattice are shifted by a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checker {
    /// None.
    Off,
    /// Every other row.
    Rows,
    /// Every other column.
    Columns,
}

/// A tile, or a stamp of several.
#[derive(Debug)]
pub struct Choice {
    /// Each with its distance from the cell, in pixels.
    pub tiles: Vec<(Tile, IVec2)>,
    /// Whether it is taken to hide its cell, so that the rules behind it are left out.
    pub covers: bool,
}
