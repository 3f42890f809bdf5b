//! The tiles that LDtk's rules give a layer as the game runs.

use blitpunk_raster::Region;
use glam::IVec2;

use super::stamp::Stamp;
use super::{LevelView, cells, seen_cells};
use crate::sim::Tilemap;

impl LevelView {
    /// Says whether the layer has its tiles from rules. Without `grid`, the one tile that each cell is said to hold is
    /// left for the caller to draw.
    pub(super) fn rule_tiles(self, stamp: &mut Stamp, map: &Tilemap, index: usize, grid: bool) -> bool {
        if map.auto_layer(index).is_none() {
            return false;
        }
        let (level, layer) = (map.level(), map.layer(index));
        let size = layer.base.cell_size.max(IVec2::ONE);
        // A stamp can reach into view from beyond the level, so the cells are not cut to it.
        let seen = cells::in_view(level, size, stamp.view(), Region::EVERYWHERE);
        map.each_rule_tile(index, seen, &mut |cell, tile, offset, opacity| {
            let corner = cell * size + offset;
            let is_held = !grid && offset == IVec2::ZERO && opacity >= 1.0 && layer.tile(cell) == tile;
            if !is_held && layer.edited_tile((corner + size / 2).div_euclid(size)).is_none() {
                stamp.faded(opacity).cell(level, layer.base, tile, corner.as_vec2(), self.milliseconds);
            }
        });
        if grid {
            for (cell, tile) in
                seen_cells(stamp, map, index).cells().filter_map(|at| Some((at, layer.edited_tile(at)?)))
            {
                stamp.cell(level, layer.base, tile, (cell * size).as_vec2(), self.milliseconds);
            }
        }
        true
    }
}
