//! The cells that a shape covers.

use blitpunk_content::Level;
use blitpunk_content::level::{Object, Shape};
use blitpunk_raster::Region;
use glam::{IVec2, Vec2};

/// The cells of the level whose middles lie inside an object's outline. Points and open lines cover none.
pub(super) fn cells_under(object: &Object, level: &Level, cell_size: IVec2) -> impl Iterator<Item = IVec2> {
    let (orientation, corners): (_, Vec<Vec2>) = (level.orientation, object.points().collect());
    let cells = corners.iter().map(|&corner| orientation.cell_at(corner, cell_size));
    let (low, high) = cells.fold((IVec2::MAX, IVec2::MIN), |(low, high), cell| (low.min(cell), high.max(cell)));
    let area = level.cells(cell_size);
    let low = low.saturating_sub(IVec2::ONE).max(area.position());
    let end = high.saturating_add(IVec2::splat(2)).min(area.position() + area.size());
    let near = Region::at(low.min(end), end.saturating_sub(low).max(IVec2::ZERO));
    near.cells().filter(move |&cell| {
        let edges = corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
        covers(object, edges, orientation.cell_center(cell, cell_size))
    })
}

/// Whether the point is inside the object's outline. The `edges` join its [points](Object::points) in a ring.
pub(crate) fn covers(object: &Object, edges: impl Iterator<Item = (Vec2, Vec2)>, point: Vec2) -> bool {
    let half = object.size.abs() / 2.0;
    let radius = match object.shape {
        Shape::Rectangle | Shape::Polygon(_) => return encloses(edges, point),
        Shape::Ellipse => half,
        Shape::Capsule => Vec2::splat(half.min_element()),
        _ => return false,
    };
    let across = crate::math::direction(object.angle).perp();
    let from_center = point - object.center();
    let upright = Vec2::new(from_center.dot(across), across.perp_dot(from_center)).abs();
    radius.min_element() > 0.0 && ((upright - (half - radius)).max(Vec2::ZERO) / radius).length_squared() <= 1.0
}

/// A ray from a point that is inside crosses the outline an odd number of times.
fn encloses(edges: impl Iterator<Item = (Vec2, Vec2)>, point: Vec2) -> bool {
    let crosses = |&(from, to): &(Vec2, Vec2)| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
    };
    edges.filter(crosses).count() % 2 == 1
}
