//! Which cells of a layer are in view, and the order that they are drawn in.

use blitpunk_content::Level;
use blitpunk_content::level::Orientation;
use blitpunk_raster::Region;
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::math::Rect;

/// The cells of `area` whose tiles can show in `view`.
pub(super) fn in_view(level: &Level, cell_size: IVec2, view: Rect, area: Region) -> Region {
    let view = view.grown(overhang(level, cell_size));
    let corners = [view.min, view.max, vec2(view.min.x, view.max.y), vec2(view.max.x, view.min.y)];
    let cells = corners.map(|corner| level.orientation.cell_at(corner, cell_size));
    // On a slanted or staggered grid, a tile's box reaches into the cells around it.
    let slack = IVec2::splat(if level.orientation == Orientation::Orthogonal { 0 } else { 2 });
    let low = cells.into_iter().fold(IVec2::MAX, IVec2::min).saturating_sub(slack).max(area.position());
    let high = cells.into_iter().fold(IVec2::MIN, IVec2::max).saturating_add(slack);
    let end = high.saturating_add(IVec2::ONE).min(area.position() + area.size());
    if low.cmplt(end).all() { Region::at(low, end - low) } else { Region::default() }
}

/// How far any tile can reach beyond the box of its cell.
fn overhang(level: &Level, cell_size: IVec2) -> f32 {
    let cell = cell_size.as_vec2();
    let reaches = level.tilesets.iter().map(|tileset| {
        let (size, scale) = match tileset.fits_cells {
            true => (cell.max_element(), cell.max_element()),
            false => (tileset.tile_size.max_element() as f32, 1.0),
        };
        let turned = if matches!(level.orientation, Orientation::Hexagonal(_)) { size / 2.0 } else { 0.0 };
        (size - cell.min_element()).max(0.0) + turned + Vec2::abs(tileset.offset).max_element() * scale
    });
    let lean = if let Orientation::Oblique { skew } = level.orientation { skew.abs().max_element() } else { 0 };
    reaches.fold(0.0, f32::max) + lean as f32
}

/// Visits the cells from back to front.
#[inline]
pub(super) fn in_order(level: &Level, cells: Region, mut visit: impl FnMut(IVec2)) {
    let (columns, rows) = (cells.x..cells.right(), cells.y..cells.bottom());
    match level.orientation {
        Orientation::Isometric { .. } => {
            for diagonal in columns.start + rows.start..columns.end + rows.end {
                let crossed = columns.start.max(diagonal - rows.end + 1)..columns.end.min(diagonal - rows.start + 1);
                crossed.for_each(|x| visit(ivec2(x, diagonal - x)));
            }
        }
        Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
            for y in rows {
                let lowered = |x: &i32| stagger.columns && stagger.shifts(*x);
                let (upper, lower) = (columns.clone().filter(|x| !lowered(x)), columns.clone().filter(lowered));
                upper.chain(lower).for_each(|x| visit(ivec2(x, y)));
            }
        }
        _ => {
            let order = level.render_order;
            for row in 0..cells.height {
                let y = if order.upward { rows.end - 1 - row } else { rows.start + row };
                for column in 0..cells.width {
                    visit(ivec2(if order.leftward { columns.end - 1 - column } else { columns.start + column }, y));
                }
            }
        }
    }
}
