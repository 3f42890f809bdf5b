//! What a walker can stand on or run into, from cells and entities alike.

use glam::IVec2;

use crate::math::Rect;
use crate::sim::collider::{Figure, Piece};
use crate::sim::{Handle, Space, Tags, Tilemap};

const FOOTING: Tags = Tags::SOLID.with(Tags::ONE_WAY);
const TERRAIN: Tags = FOOTING.with(Tags::LADDER).with(Tags::SLOPES);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Wall,
    /// Stops only what comes from above.
    Ledge,
    /// A ledge to all but those who climb.
    LadderTop,
    SlopeRight,
    SlopeLeft,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub(super) rect: Rect,
    pub(super) kind: Kind,
    pub(super) entity: Option<Handle>,
}

impl Block {
    pub(super) fn is_solid(&self) -> bool {
        !matches!(self.kind, Kind::Ledge | Kind::LadderTop)
    }

    /// Its highest point between the sides of a box. A slope is then a wall of that height, to every test.
    pub(super) fn top_under(&self, body: Rect) -> f32 {
        let Rect { min, max } = self.rect;
        let run = match self.kind {
            Kind::SlopeRight => body.max.x - min.x,
            Kind::SlopeLeft => max.x - body.min.x,
            _ => return min.y,
        };
        max.y - (run / (max.x - min.x)).clamp(0.0, 1.0) * (max.y - min.y)
    }

    /// Whether some of the box is inside it.
    pub(super) fn holds(&self, body: Rect) -> bool {
        self.is_solid() && self.rect.overlaps(body) && self.top_under(body) < body.max.y
    }
}

/// Calls `found` on each block whose rectangle overlaps the area.
pub(super) fn each_block(space: &Space, area: Rect, found: &mut dyn FnMut(Block)) {
    each_cell(space, area, TERRAIN, &mut |map, piece| cell_block(map, piece).into_iter().for_each(&mut *found));
    for entity in space.near(area, FOOTING) {
        let body = space.slot_body(entity);
        let kind = if body.tags.any(Tags::SOLID) { Kind::Wall } else { Kind::Ledge };
        space.any_figure(body, body.position, &mut |figure| {
            figure.any_piece(area, &mut |piece| {
                found(Block { rect: piece.rect, kind, entity: Some(entity) });
                false
            })
        });
    }
}

/// Calls `found` on each cell with one of the tags that overlaps the area, in this room and those beside it.
pub(super) fn each_cell(space: &Space, area: Rect, tags: Tags, found: &mut dyn FnMut(&Tilemap, Piece)) {
    for map in space.maps_near(area) {
        Figure::Grid(map, glam::Vec2::ZERO, tags).any_piece(area, &mut |piece| {
            found(map, piece);
            false
        });
    }
}

fn cell_block(map: &Tilemap, piece: Piece) -> Option<Block> {
    let (cell, tags) = piece.tile?;
    let (kind, rect) = match tags {
        _ if tags.any(Tags::SLOPE_RIGHT) => (Kind::SlopeRight, whole_slope(map, cell, Tags::SLOPE_RIGHT)),
        _ if tags.any(Tags::SLOPE_LEFT) => (Kind::SlopeLeft, whole_slope(map, cell, Tags::SLOPE_LEFT)),
        _ if tags.any(Tags::SOLID) => (Kind::Wall, piece.rect),
        _ if tags.any(Tags::ONE_WAY) && !tags.any(Tags::LADDER) => (Kind::Ledge, piece.rect),
        _ if tags.any(Tags::ONE_WAY) || is_ladder_top(map, cell) => (Kind::LadderTop, piece.rect),
        _ => return None,
    };
    Some(Block { rect, kind, entity: None })
}

/// A ladder that reaches the top of its room goes on in the next.
fn is_ladder_top(map: &Tilemap, cell: IVec2) -> bool {
    let above = cell - IVec2::Y;
    map.cells().contains(above) && !map.tags_at(above).any(Tags::LADDER)
}

/// Like cells side by side are one gentler slope.
fn whole_slope(map: &Tilemap, cell: IVec2, slope: Tags) -> Rect {
    let end = |way: IVec2| {
        let row = std::iter::successors(Some(cell), |cell| Some(cell + way));
        row.take_while(|&cell| map.cells().contains(cell) && map.tags_at(cell).any(slope)).last().unwrap_or(cell)
    };
    map.cell_rect(end(IVec2::NEG_X)).union(map.cell_rect(end(IVec2::X)))
}
