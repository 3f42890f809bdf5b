//! Which cell lies beside which.

use blitpunk_content::level::Orientation;
use glam::{IVec2, Vec2Swizzles, ivec2};

/// The cell so many steps away. On a staggered or hexagonal map the steps are those of an isometric one, as in Tiled: x
/// runs down to the right, and y down to the left.
#[inline]
pub(crate) fn step(orientation: Orientation, cell: IVec2, by: IVec2) -> IVec2 {
    let (Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger)) = orientation else { return cell + by };
    let half_cells = ivec2(by.x - by.y, by.x + by.y);
    let as_rows = |pair: IVec2| if stagger.columns { pair.yx() } else { pair };
    let (from, by) = (as_rows(cell), as_rows(half_cells));
    let row = from.y + by.y;
    let along = i32::from(stagger.shifts(from.y)) + by.x - i32::from(stagger.shifts(row));
    as_rows(ivec2(from.x + along / 2, row))
}
