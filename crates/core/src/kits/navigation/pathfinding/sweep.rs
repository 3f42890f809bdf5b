//! The cells that a box or a point passes over on a straight line.

use blitpunk_raster::Region;
use glam::{IVec2, Vec2, ivec2};

/// In cells. A box is taken to be this much smaller all round, so that one that rests against a wall is not in it.
pub(super) const SKIN: f64 = 1e-4;

/// Whether `test` holds for any cell of `area` that a box of `size` overlaps as its centre goes between two points.
///
/// All is measured in cells. The answer is the same both ways, and a line cannot slip between cells that share a corner.
pub(super) fn any_cell(ends: [Vec2; 2], size: Vec2, area: Region, mut test: impl FnMut(IVec2) -> bool) -> bool {
    let [left, right] = if ends[0].x <= ends[1].x { ends } else { [ends[1], ends[0]] };
    let [(left_x, left_y), (right_x, right_y)] = [left, right].map(|end| (f64::from(end.x), f64::from(end.y)));
    let [half_width, half_height] = size.to_array().map(|side| (f64::from(side) / 2.0 - SKIN).max(0.0));
    let y_at = |x: f64| left_y + (x - left_x) * (right_y - left_y) / (right_x - left_x);
    let span = |low: f64, high: f64, first: i32, end: i32| {
        (low.floor() as i32).max(first)..=(high.floor() as i32).min(end - 1)
    };

    span(left_x - half_width, right_x + half_width, area.x, area.right()).any(|column| {
        // The centre's x when the box comes into this column and when it leaves.
        let (enters, leaves) = (f64::from(column) - half_width, f64::from(column) + 1.0 + half_width);
        let first_y = if enters <= left_x { left_y } else { y_at(enters) };
        let last_y = if leaves >= right_x { right_y } else { y_at(leaves) };
        let (top, bottom) = (first_y.min(last_y) - half_height, first_y.max(last_y) + half_height);
        span(top, bottom, area.y, area.bottom()).any(|row| test(ivec2(column, row)))
    })
}
