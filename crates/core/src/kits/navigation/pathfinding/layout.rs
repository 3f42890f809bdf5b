//! Between an agent's centre in pixels and the cell that it stands on.

use blitpunk_content::level::Orientation;
use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

use crate::math::floor;
use crate::sim::Tilemap;

/// Where a grid lies, and how much of it an agent covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Layout {
    /// The first corner of cell 0, 0.
    origin: Vec2,
    /// The pixels from a cell to the next in x, and in y. They lean on an isometric map.
    across: Vec2,
    down: Vec2,
    /// The agent's box, in pixels.
    body: Vec2,
}

impl Layout {
    pub(super) fn of_map(map: &Tilemap) -> Self {
        let (orientation, size) = (map.level().orientation, map.tile_size());
        let center = |x, y| orientation.cell_center(ivec2(x, y), size);
        // Staggered rows do not lie on a lattice. Every second one does, which is the best that can be done.
        let apart = if matches!(orientation, Orientation::Staggered(_) | Orientation::Hexagonal(_)) { 2 } else { 1 };
        let [across, down] = [center(apart, 0), center(0, apart)].map(|next| (next - center(0, 0)) / apart as f32);
        Self { origin: map.position + center(0, 0) - (across + down) / 2.0, across, down, body: Vec2::ZERO }
    }

    pub(super) fn with_cells(self, size: Vec2, origin: Vec2) -> Self {
        Self { origin, across: size.with_y(0.0), down: size.with_x(0.0), ..self }
    }

    pub(super) fn with_body(self, body: Vec2) -> Self {
        Self { body, ..self }
    }

    /// A point, measured in cells.
    pub(super) fn in_cells(&self, point: Vec2) -> Vec2 {
        self.offset_in_cells(point - self.origin)
    }

    fn offset_in_cells(&self, offset: Vec2) -> Vec2 {
        vec2(offset.perp_dot(self.down), self.across.perp_dot(offset)) / self.across.perp_dot(self.down)
    }

    /// The size of the box along the grid's axes that holds the body.
    pub(super) fn body_in_cells(&self) -> Vec2 {
        self.offset_in_cells(self.body.with_y(0.0)).abs() + self.offset_in_cells(self.body.with_x(0.0)).abs()
    }

    /// How many whole cells wide and high the agent is.
    pub(super) fn footprint(&self) -> IVec2 {
        IVec2::ZERO.saturating_sub(floor(-self.body_in_cells())).max(IVec2::ONE)
    }

    /// The top left of the cells that fit best around `center`. All of them are cells that the body overlaps.
    pub(super) fn cell_at(&self, center: Vec2) -> IVec2 {
        floor(self.in_cells(center) - (self.footprint() - 1).as_vec2() / 2.0)
    }

    pub(super) fn cell_center(&self, cell: IVec2) -> Vec2 {
        let center = cell.as_vec2() + self.footprint().as_vec2() / 2.0;
        self.origin + self.across * center.x + self.down * center.y
    }
}
