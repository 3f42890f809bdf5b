//! From a script's tiles to the world's pixels, and the ways between tiles.

use glam::{IVec2, Vec2, vec2};
use smallvec::{SmallVec, smallvec};

use super::Cutscene;
use crate::math::floor;
use crate::sim::{Space, Tilemap};

/// Positions are rounded to this many steps in a pixel, so that a trip to tiles and back leaves a whole one whole.
const GRAIN: f32 = 256.0;

pub(super) struct Ground<'a> {
    pub(super) map: Option<&'a Tilemap>,
    /// From the middle of a tile to where a unit stands.
    pub(super) foothold: Vec2,
}

impl<'a> Ground<'a> {
    pub(super) fn of(space: &'a Space, foothold: Vec2) -> Self {
        Ground { map: space.map(), foothold }
    }

    pub(super) fn pixels(&self, tiles: Vec2) -> Vec2 {
        let middle = self.map.map_or((tiles + 0.5) * Cutscene::OPEN_TILE, |map| {
            let cell = nearest_cell(tiles);
            map.cell_center(cell) + (tiles - cell.as_vec2()) * map.tile_size().as_vec2()
        });
        ((middle + self.foothold) * GRAIN).round() / GRAIN
    }

    pub(super) fn tiles(&self, pixels: Vec2) -> Vec2 {
        let point = pixels - self.foothold;
        self.map.map_or(point / Cutscene::OPEN_TILE - 0.5, |map| {
            let cell = map.cell_at(point);
            cell.as_vec2() + (point - map.cell_center(cell)) / map.tile_size().as_vec2()
        })
    }

    /// The points at which a walk in four directions turns, and its goal. `None` if there is no way.
    pub(super) fn way(&self, from: Vec2, goal: Vec2, climb: u32) -> Option<SmallVec<[Vec2; 16]>> {
        let Some(map) = self.map else { return Some(smallvec![vec2(goal.x, from.y), goal]) };
        let (start, end) = (nearest_cell(from), nearest_cell(goal));
        if start == end {
            return Some(smallvec![goal]);
        }
        let step = |from, to| (map.height_at(from).abs_diff(map.height_at(to)) <= climb).then_some(1.0);
        let trail = map.nav().steps(step).four_ways().find(start, end);
        let turns = trail.corners().iter().skip(1).filter(|&&corner| corner != end).map(|corner| corner.as_vec2());
        trail.reaches_goal().then(|| turns.chain([goal]).collect())
    }
}

pub(super) fn nearest_cell(tiles: Vec2) -> IVec2 {
    floor(tiles + 0.5)
}
