//! Which cells are neighbours.
//!
//! Where every other row is shifted, a cell's neighbours depend on its row. Counted along the two slanting axes, they do
//! not: diamonds are then a square grid, and hexagons are one that has only two of the diagonals. So a step is always one
//! of the same eight, in these *axial* coordinates.

use glam::{IVec2, Vec2Swizzles, ivec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Lattice {
    #[default]
    Square,
    Staggered {
        columns: bool,
        even: bool,
        hexagonal: bool,
    },
}

impl Lattice {
    pub(super) fn is_square(&self) -> bool {
        *self == Lattice::Square
    }

    pub(super) fn is_hexagonal(self) -> bool {
        matches!(self, Lattice::Staggered { hexagonal: true, .. })
    }

    /// The same, for cells that are counted from `corner`.
    pub(super) fn counted_from(self, corner: IVec2) -> Lattice {
        let Lattice::Staggered { columns, even, hexagonal } = self else { return self };
        Lattice::Staggered { columns, even: even != (if columns { corner.x } else { corner.y } & 1 == 1), hexagonal }
    }

    #[inline]
    pub(super) fn axial(self, cell: IVec2) -> IVec2 {
        let Lattice::Staggered { columns, even, .. } = self else { return cell };
        let IVec2 { x, y } = if columns { cell.yx() } else { cell };
        let first = x.wrapping_add(half(y, even));
        ivec2(first, y.wrapping_sub(first))
    }

    #[inline]
    pub(super) fn cell(self, axial: IVec2) -> IVec2 {
        let Lattice::Staggered { columns, even, .. } = self else { return axial };
        let row = axial.x.wrapping_add(axial.y);
        let cell = ivec2(axial.x.wrapping_sub(half(row, even)), row);
        if columns { cell.yx() } else { cell }
    }

    #[inline]
    pub(super) fn after(self, cell: IVec2, step: IVec2) -> IVec2 {
        self.cell(self.axial(cell).wrapping_add(step))
    }

    #[inline]
    pub(super) fn offset(self, from: IVec2, to: IVec2) -> IVec2 {
        self.axial(to).wrapping_sub(self.axial(from))
    }

    /// Whether a step crosses a side that two cells share.
    #[inline]
    pub(super) fn crosses_a_side(self, step: IVec2) -> bool {
        step.x == 0 || step.y == 0 || (self.is_hexagonal() && step.x != step.y)
    }

    /// As the crow flies, in steps, were the cells regular.
    #[inline]
    pub(super) fn distance_squared(self, from: IVec2, to: IVec2) -> u32 {
        let [x, y] = self.offset(from, to).to_array().map(i64::from);
        (x * x + y * y + if self.is_hexagonal() { x * y } else { 0 }) as u32
    }
}

/// How far the first axis has slanted by this row.
fn half(row: i32, even: bool) -> i32 {
    (row >> 1) + if even { 0 } else { row & 1 }
}

#[cfg(test)]
mod tests {
    use super::super::ground::STEPS;
    use super::*;

    #[test]
    fn a_cell_has_the_same_neighbours_from_whichever_corner_it_is_counted() {
        for number in 0..64 {
            let lattice = Lattice::Staggered { columns: number & 1 != 0, even: number & 2 != 0, hexagonal: true };
            let [corner, cell] = [2, 4].map(|shift| ivec2(number >> shift & 1, number >> (shift + 1) & 1) * -3);
            for step in STEPS {
                assert_eq!(lattice.counted_from(corner).after(cell, step) + corner, lattice.after(cell + corner, step));
            }
        }
    }
}
