//! Symmetric shadowcasting, after Albert Ford's description: one open cell sees another exactly when that one sees it.

use glam::IVec2;

/// A distance across for each step outward, as a fraction.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    outward: i32,
}

/// Gives each cell that can be seen from (0, 0), some more than once. A wall is seen if any part of it is.
pub(super) fn cast(radius: i32, is_wall: &dyn Fn(IVec2) -> bool, see: &mut dyn FnMut(IVec2)) {
    see(IVec2::ZERO);
    for outward in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        let (from, to) = (Slope { across: -1, outward: 1 }, Slope { across: 1, outward: 1 });
        Quarter { outward, radius, is_wall, see }.scan(1, from, to);
    }
}

struct Quarter<'a> {
    outward: IVec2,
    radius: i32,
    is_wall: &'a dyn Fn(IVec2) -> bool,
    see: &'a mut dyn FnMut(IVec2),
}

impl Quarter<'_> {
    /// Looks along one row between two slopes, and then through each gap in it at the next.
    fn scan(&mut self, depth: i32, mut from: Slope, to: Slope) {
        if depth > self.radius {
            return;
        }
        // A slope that runs exactly between two cells takes in the inner one only.
        let first = (2 * depth * from.across + from.outward).div_euclid(2 * from.outward);
        let last = -(to.outward - 2 * depth * to.across).div_euclid(2 * to.outward);
        let mut is_in_gap = None;
        for across in first..=last {
            let cell = self.outward * depth + self.outward.perp() * across;
            let is_wall = (self.is_wall)(cell);
            let has_middle_in_view =
                across * from.outward >= depth * from.across && across * to.outward <= depth * to.across;
            // Half a cell more makes a circle with no single cell standing out of each side.
            if (is_wall || has_middle_in_view) && cell.length_squared() <= self.radius * (self.radius + 1) {
                (self.see)(cell);
            }
            let near_side = Slope { across: 2 * across - 1, outward: 2 * depth };
            match (is_in_gap, is_wall) {
                (Some(false), false) => from = near_side,
                (Some(true), true) => self.scan(depth + 1, from, near_side),
                _ => {}
            }
            is_in_gap = Some(!is_wall);
        }
        if is_in_gap == Some(true) {
            self.scan(depth + 1, from, to);
        }
    }
}
