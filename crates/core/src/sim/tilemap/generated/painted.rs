//! Which tile of a terrain set a cell shows.
//!
//! Terrain lies on points. In a set that has only corners, a point is the top left corner of its cell. In any other, it
//! is the cell. Two cells work out the sides that they share from the same points, so their tiles agree.

use blitpunk_content::level::autotile::{Sides, TerrainSet, TerrainTile};
use blitpunk_content::level::{Layer, Orientation, Tile};
use blitpunk_raster::Region;
use glam::{IVec2, ivec2};

use super::neighbors::step;
use crate::sim::Noise;
use crate::sim::procgen::Chunks;

/// The way to each of a tile's [`Sides`].
const AROUND: [IVec2; 8] =
    [ivec2(0, -1), ivec2(1, -1), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1), ivec2(-1, 1), ivec2(-1, 0), ivec2(-1, -1)];

/// The place in [`Sides`] of each corner, and the way from a cell to the point that is there.
pub(super) const CORNERS: [(usize, IVec2); 4] = [(7, IVec2::ZERO), (1, IVec2::X), (3, IVec2::ONE), (5, IVec2::Y)];

/// A layer with its terrain.
#[derive(Clone, Copy)]
pub(super) struct Painted<'a> {
    pub(super) set: &'a TerrainSet,
    /// The index of the first tile of the set's tileset.
    pub(super) first: u32,
    pub(super) base: &'a Layer,
    pub(super) terrain: &'a Chunks<u8>,
    pub(super) orientation: Orientation,
    pub(super) cells: Region,
    pub(super) seed: u64,
}

impl Painted<'_> {
    /// How many cells away a point can change a tile.
    pub(super) fn reach(self) -> i32 {
        if matches!(self.orientation, Orientation::Staggered(_) | Orientation::Hexagonal(_)) { 2 } else { 1 }
    }

    /// The points that these cells have to themselves or share.
    pub(super) fn points_of(self, cells: Region) -> Region {
        match self.reach() {
            _ if self.set.has_edges || cells.is_empty() => cells,
            1 => Region::at(cells.position(), cells.size().saturating_add(IVec2::ONE)),
            _ => Region::at(cells.position() - IVec2::X, cells.size().saturating_add(IVec2::splat(2))),
        }
    }

    pub(super) fn step(self, cell: IVec2, by: IVec2) -> IVec2 {
        step(self.orientation, cell, by)
    }

    /// The terrain of a point: what was painted there, or else what the editor's tiles show.
    pub(super) fn at(self, point: IVec2) -> u8 {
        self.terrain.get(point).checked_sub(1).unwrap_or_else(|| self.drawn_at(point))
    }

    fn drawn_at(self, point: IVec2) -> u8 {
        if self.set.has_edges {
            return self.terrain_of(self.drawn_tile(point)).unwrap_or(0);
        }
        let shown = |(side, way): (usize, IVec2)| Some(self.sides_of(self.drawn_tile(self.step(point, -way)))?[side]);
        CORNERS.into_iter().find_map(shown).unwrap_or(0)
    }

    fn drawn_tile(self, cell: IVec2) -> Tile {
        self.base.tiles.as_ref().map_or(Tile::EMPTY, |tiles| tiles.get(cell))
    }

    /// The terrain of a cell that holds this tile, if the tile is of the set.
    pub(super) fn terrain_of(self, tile: Tile) -> Option<u8> {
        self.set.terrain_of(tile.with_index(tile.index()?.checked_sub(self.first)?))
    }

    pub(super) fn sides_of(self, tile: Tile) -> Option<Sides> {
        self.set.sides_of(tile.with_index(tile.index()?.checked_sub(self.first)?))
    }

    /// What a cell's tile should show, and whether any of that was painted.
    pub(super) fn wanted(self, cell: IVec2) -> (Sides, bool) {
        let (mut sides, mut is_painted) = ([0; 8], false);
        let mut at = |point: IVec2| {
            let painted = self.terrain.get(point).checked_sub(1);
            is_painted |= painted.is_some();
            painted.unwrap_or_else(|| self.drawn_at(point))
        };
        if !self.set.has_edges {
            CORNERS.into_iter().for_each(|(side, way)| sides[side] = at(self.step(cell, way)));
            return (sides, is_painted);
        }
        // Terrain goes on beyond the map as it is at the edge.
        let (own, first) = (at(cell), self.cells.position());
        let around = AROUND.map(|way| at(self.step(cell, way).clamp(first, first + self.cells.size() - 1)));
        let heights = &self.set.heights;
        let lower =
            |one: u8, other: u8| if heights[usize::from(one)] < heights[usize::from(other)] { one } else { other };
        for edge in [0, 2, 4, 6] {
            sides[edge] = lower(own, around[edge]);
            if self.set.has_corners {
                sides[edge + 1] = lower(lower(sides[edge], around[edge + 1]), around[(edge + 2) % 8]);
            }
        }
        (sides, is_painted)
    }

    /// `None` where the editor's tile stays: it still fits, or nothing near it was painted.
    pub(super) fn tile(self, cell: IVec2) -> Option<Tile> {
        let (sides, true) = self.wanted(cell) else { return None };
        let (drawn, own) = (self.drawn_tile(cell), self.set.has_edges.then(|| self.at(cell)));
        let is_of_set = self.terrain_of(drawn).is_some();
        if self.sides_of(drawn) == Some(sides) && own.is_none_or(|own| self.terrain_of(drawn) == Some(own)) {
            return None;
        }
        let lone = own.filter(|own| !sides.contains(own)).and_then(|own| self.set.lone_tiles[usize::from(own)]);
        let lone = lone.filter(|&lone| self.set.sides_of(lone).is_none_or(|marked| marked == sides));
        let tile = match (own, lone, self.set.tiles_with(sides)) {
            (Some(0), ..) => Tile::EMPTY,
            (_, Some(lone), _) => lone,
            (None, _, []) if CORNERS.iter().any(|&(side, _)| sides[side] == 0) => Tile::EMPTY,
            (.., []) => self.nearest(cell, sides, own),
            // A cell that has a terrain must have a tile, or a wall would not be solid.
            (Some(_), ..) if sides == [0; 8] => self.nearest(cell, sides, own),
            (.., tiles) => self.pick(cell, tiles),
        };
        // A tile that is not of the set stays until terrain takes its place.
        if tile.is_empty() && !is_of_set && (drawn.is_empty() || self.terrain.get(cell) == 0) {
            return None;
        }
        Some(tile.index().map_or(Tile::EMPTY, |id| tile.with_index(id.saturating_add(self.first))))
    }

    /// For sides that no tile has. A wrong edge shows more than a wrong corner.
    fn nearest(self, cell: IVec2, sides: Sides, own: Option<u8>) -> Tile {
        let flaws = |tile: &&TerrainTile| {
            let wrong = (0..8).filter(|&side| tile.sides[side] != sides[side]).map(|side| 3 - 2 * (side % 2));
            (own.is_some_and(|own| self.set.highest(tile.sides) != own), wrong.sum::<usize>())
        };
        let best = self.set.tiles.iter().filter(|tile| !tile.tile.is_empty()).min_by_key(flaws);
        best.map_or(Tile::EMPTY, |best| self.pick(cell, self.set.tiles_with(best.sides)))
    }

    fn pick(self, cell: IVec2, tiles: &[TerrainTile]) -> Tile {
        let roll = Noise::new(self.seed).white(cell);
        tiles[weighted(roll, tiles.iter().map(|tile| tile.probability))].tile
    }
}

/// The place of the weight that a roll from 0 up to 1 lands on. If all are 0, it is the first.
pub(super) fn weighted(roll: f32, weights: impl Iterator<Item = f32> + Clone) -> usize {
    let (mut left, mut chosen) = (roll * weights.clone().sum::<f32>(), 0);
    for (place, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
        if left >= 0.0 {
            (chosen, left) = (place, left - weight);
        }
    }
    chosen
}
