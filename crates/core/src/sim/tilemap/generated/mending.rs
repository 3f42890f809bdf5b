//! Changing the corners around new terrain until the set has a tile for every cell, as Tiled's brush does.
//!
//! One terrain is the goal, and a corner only ever changes to a terrain that is fewer borders away from it. So the work
//! ends, and what was just painted with the goal stays.

use std::collections::VecDeque;

use blitpunk_content::level::autotile::{Sides, TerrainSet};
use blitpunk_raster::Region;
use glam::IVec2;

use super::super::Tilemap;
use super::painted::CORNERS;

/// How many cells beyond the paint a change may spread. Only a set that lacks most of its tiles gets this far.
const MAX_SPREAD: i32 = 16;
const UNREACHABLE: u8 = u8::MAX;

impl Tilemap {
    /// Gives the points that may have changed, these among them. With no `goal`, it is the terrain that joins most others.
    pub(super) fn mend(&mut self, layer: usize, points: Region, goal: Option<u8>) -> Region {
        let Some(painted) = self.painted(layer).filter(|painted| !painted.set.has_edges) else { return points };
        let lacks_tile = |&cell: &IVec2| painted.set.tiles_with(painted.wanted(cell).0).is_empty();
        let near = points.grown(painted.reach()).intersect(painted.cells);
        let mut open: VecDeque<IVec2> = near.cells().filter(lacks_tile).collect();
        if open.is_empty() {
            return points;
        }
        let distances = distances(painted.set, goal.unwrap_or_else(|| hub(painted.set)));
        let (allowed, mut changed) = (points.grown(MAX_SPREAD).intersect(painted.cells), points);
        while let Some((cell, painted)) = open.pop_front().zip(self.painted(layer)) {
            let ((sides, is_painted), orientation) = (painted.wanted(cell), painted.orientation);
            if !is_painted || !allowed.contains(cell) || !painted.set.tiles_with(sides).is_empty() {
                continue;
            }
            let Some(better) = least_change(painted.set, sides, &distances) else { continue };
            for (side, way) in CORNERS.into_iter().filter(|&(side, _)| better[side] != sides[side]) {
                let point = super::step(orientation, cell, way);
                self.cells_mut(layer).terrain.set(point, better[side] + 1);
                changed = changed.union(Region::at(point, IVec2::ONE));
                open.extend(CORNERS.map(|(_, way)| super::step(orientation, point, -way)));
            }
        }
        changed
    }
}

fn hub(set: &TerrainSet) -> u8 {
    (0..set.joins.len()).rev().max_by_key(|&terrain| set.joins[terrain].len()).unwrap_or(0) as u8
}

/// How many borders lie between each terrain and the goal.
fn distances(set: &TerrainSet, goal: u8) -> [u8; 256] {
    let (mut distances, mut open) = ([UNREACHABLE; 256], VecDeque::from([goal]));
    distances[usize::from(goal)] = 0;
    while let Some(from) = open.pop_front().map(usize::from) {
        for &next in &set.joins[from] {
            if distances[usize::from(next)] == UNREACHABLE {
                distances[usize::from(next)] = distances[from] + 1;
                open.push_back(next);
            }
        }
    }
    distances
}

/// Of the tiles whose corners are these or nearer the goal, the one that moves them least, and then the likeliest.
fn least_change(set: &TerrainSet, sides: Sides, distances: &[u8; 256]) -> Option<Sides> {
    let cost = |other: Sides| {
        let changes = CORNERS.into_iter().filter(|&(side, _)| other[side] != sides[side]).map(|(side, _)| {
            let [from, to] = [sides[side], other[side]].map(|terrain| distances[usize::from(terrain)]);
            (from != UNREACHABLE && to < from).then(|| u32::from(from - to))
        });
        changes.sum::<Option<u32>>()
    };
    let probability = |sides: Sides| {
        let terrains = sides.into_iter().filter_map(|side| set.terrains.get(usize::from(side).checked_sub(1)?));
        terrains.map(|(_, probability)| probability).product::<f32>()
    };
    let costed = set.tiles.iter().filter_map(|tile| Some((cost(tile.sides)?, probability(tile.sides), tile.sides)));
    costed.min_by(|one, other| one.0.cmp(&other.0).then(other.1.total_cmp(&one.1))).map(|(.., sides)| sides)
}
