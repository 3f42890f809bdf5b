//! The shapes of a staggered or hexagonal map's cells, in pixels. A diamond is a hexagon whose flat sides have no length.

use blitpunk_content::level::{Orientation, Stagger};
use blitpunk_raster::Region;
use glam::{IVec2, Vec2, Vec2Swizzles, ivec2, vec2};
use serde::Serialize;

use super::lattice::Lattice;
use super::sweep;
use crate::sim::checked::{Checked, deserialize_checked, require};

/// In pixels. A box is taken to be this much smaller all round, so that one that rests against a wall is not in it.
const SKIN: f64 = 1e-3;

/// In pixels: the largest cell that a level can have.
const LARGEST: i32 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Staggered {
    columns: bool,
    even: bool,
    side: i32,
    size: IVec2,
}

impl Staggered {
    pub(super) fn new(Stagger { columns, even, side, .. }: Stagger, size: IVec2) -> Self {
        Staggered { columns, even, side: side.clamp(0, LARGEST), size }
    }

    pub(super) fn lattice(self) -> Lattice {
        Lattice::Staggered { columns: self.columns, even: self.even, hexagonal: self.side > 0 }
    }

    fn orientation(self) -> Orientation {
        let mut stagger = Stagger::default();
        (stagger.columns, stagger.even, stagger.side) = (self.columns, self.even, self.side);
        Orientation::Hexagonal(stagger)
    }

    pub(super) fn cell_at(self, point: Vec2) -> IVec2 {
        self.orientation().cell_at(point, self.size)
    }

    pub(super) fn cell_center(self, cell: IVec2) -> Vec2 {
        self.orientation().cell_center(cell, self.size)
    }

    /// Swaps the axes if columns are staggered, so that the sums need only be written for rows.
    fn as_rows<T: Vec2Swizzles>(self, pair: T) -> T {
        if self.columns { pair.yx() } else { pair }
    }

    fn corner(self, cell: IVec2) -> Vec2 {
        self.as_rows(self.orientation().cell_corner(self.as_rows(cell), self.size))
    }

    /// The width of a cell and the distance between rows, and the height of a slanting side.
    fn measures(self) -> (Vec2, f32) {
        let pitch = (self.corner(ivec2(2, 2)) - self.corner(IVec2::ZERO)) / 2.0;
        (pitch, (pitch.y - self.side as f32).max(0.0))
    }

    /// Whether a straight run can leave a cell by the side that an axial step crosses.
    pub(super) fn leads_across(self, run: Vec2, step: IVec2) -> bool {
        let ((pitch, slant), along, down) = (self.measures(), (step.x - step.y) as f32, (step.x + step.y) as f32);
        let outward = if down == 0.0 { vec2(along, 0.0) } else { vec2(along * slant, down * pitch.x / 2.0) };
        self.as_rows(run).dot(outward) > 0.0
    }

    /// As [`sweep::any_cell`], but in pixels. A point that passes along a cell's edge or through its corner meets it.
    pub(super) fn any_cell(
        self,
        ends: [Vec2; 2],
        size: Vec2,
        area: Region,
        test: &mut dyn FnMut(IVec2) -> bool,
    ) -> bool {
        let own_cells = ends.map(|end| self.cell_at(end));
        let (mut ends, size) = (ends.map(|end| self.as_rows(end)), self.as_rows(size).abs());
        // So that rounding is the same both ways.
        if ends[0].to_array() > ends[1].to_array() {
            ends.reverse();
        }
        let (pitch, slant) = self.measures();
        let half_cell = vec2(pitch.x, pitch.y + slant) / 2.0;
        let [half_x, half_y] = size.to_array().map(|side| (f64::from(side) / 2.0 - SKIN).max(0.0));
        // A cell that is grown by the box is where four strips cross. Each has a normal and a half width.
        let slope = [f64::from(slant), f64::from(half_cell.x)];
        let slope_reach = slope[1] * f64::from(half_cell.y) + slope[0] * half_x + slope[1] * half_y;
        let strips = [
            ([1.0, 0.0], f64::from(half_cell.x) + half_x),
            ([0.0, 1.0], f64::from(half_cell.y) + half_y),
            (slope, slope_reach),
            ([-slope[0], slope[1]], slope_reach),
        ];
        // A cell reaches half a column and at most one row past the square that has its numbers.
        let rough_ends = ends.map(|end| end / pitch - vec2(0.25, 0.5));
        let area = Region::at(self.as_rows(area.position()), self.as_rows(area.size()));
        sweep::any_cell(rough_ends, size / pitch + vec2(0.6, 1.1), area, |cell| {
            let is_met =
                || own_cells.contains(&self.as_rows(cell)) || crosses(ends, self.corner(cell) + half_cell, strips);
            is_met() && test(self.as_rows(cell))
        })
    }

    fn check(&self) -> Checked {
        let fits =
            (0..=LARGEST).contains(&self.side) && self.size.min_element() >= 0 && self.size.max_element() <= LARGEST;
        require(fits, "a staggered grid's cells are out of range")
    }
}

deserialize_checked!(Staggered { columns: bool, even: bool, side: i32, size: IVec2 });

/// Whether a line is in all the strips around `center` at once, anywhere but at its very ends.
fn crosses(ends: [Vec2; 2], center: Vec2, strips: [([f64; 2], f64); 4]) -> bool {
    let (mut enters, mut leaves) = (f64::NEG_INFINITY, f64::INFINITY);
    for (normal, reach) in strips {
        let across = |axis: usize, end: Vec2| (f64::from(end[axis]) - f64::from(center[axis])) * normal[axis];
        let [from, to] = ends.map(|end| across(0, end) + across(1, end));
        if from != to {
            let [one, other] = [-reach, reach].map(|edge| (edge - from) / (to - from));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        } else if from.abs() > reach || (from.abs() == reach && ends[0] == ends[1]) {
            return false;
        }
    }
    enters <= leaves && enters < 1.0 && leaves > 0.0
}
