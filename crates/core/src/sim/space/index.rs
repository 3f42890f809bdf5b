//! Finds the bodies near a rectangle.
//!
//! Each body is in one list: that of the cell with its top left corner, on the finest of several grids whose cells are
//! as large as it is. So a move costs the same however many bodies there are, and nothing is ever rebuilt.

use glam::{IVec2, Vec2};

use crate::math::{Rect, floor};
use crate::sim::Tags;

const NOBODY: u32 = u32::MAX;
/// The finest cells are 2⁵ pixels wide, and those of each further grid 2² times as wide.
const FINEST_BITS: u32 = 5;
const BITS_PER_GRID: u32 = 2;
/// The last grid has one cell, for whatever fits in no other.
const GRIDS: usize = 9;

#[derive(Clone, Copy, Debug)]
struct Entry {
    bounds: Rect,
    /// None for a slot that is in no list.
    tags: Tags,
    grid: u8,
    cell: IVec2,
    previous: u32,
    next: u32,
    /// A body with no shape is listed as a point, for those who ask by position.
    has_shape: bool,
}

const VACANT: Entry = Entry {
    bounds: Rect::new(0.0, 0.0, 0.0, 0.0),
    tags: Tags::NONE,
    grid: 0,
    cell: IVec2::ZERO,
    previous: NOBODY,
    next: NOBODY,
    has_shape: false,
};

/// What is known of one slot. The default is that of an empty one.
#[derive(Default)]
pub(super) struct Placing {
    pub(super) position: Vec2,
    pub(super) bounds: Option<Rect>,
    pub(super) tags: Tags,
}

#[derive(Debug, Default)]
pub(super) struct Index {
    /// By slot.
    entries: Vec<Entry>,
    /// The first entry of each list. Cells share lists, by a hash.
    heads: Vec<u32>,
    population: [u32; GRIDS],
    /// The furthest that any body's position has been from its bounds.
    overhang: f32,
}

fn cell_of(corner: IVec2, grid: usize) -> IVec2 {
    if grid == GRIDS - 1 { IVec2::ZERO } else { corner >> (FINEST_BITS + BITS_PER_GRID * grid as u32) }
}

impl Index {
    pub(super) fn make_room(&mut self, slots: usize) {
        self.entries.clear();
        self.entries.reserve(slots);
        self.heads.clear();
        self.heads.reserve((2 * slots).next_power_of_two());
    }

    pub(super) fn clear(&mut self, slots: usize) {
        self.make_room(slots);
        self.entries.resize(slots, VACANT);
        self.heads.resize((2 * slots).next_power_of_two(), NOBODY);
        (self.population, self.overhang) = ([0; GRIDS], 0.0);
    }

    pub(super) fn place(&mut self, slot: u32, Placing { position, bounds, tags }: Placing) {
        let (has_shape, bounds) = (bounds.is_some(), bounds.unwrap_or(Rect { min: position, max: position }));
        if !(bounds.min.cmple(position) & position.cmple(bounds.max)).all() && !position.is_nan() {
            let gaps = [bounds.min - position, position - bounds.max];
            let widest =
                if gaps[0].is_nan() || gaps[1].is_nan() { f32::INFINITY } else { gaps[0].max(gaps[1]).max_element() };
            self.overhang = self.overhang.max(widest);
        }
        let side = bounds.size().max_element();
        let fits = |grid: &usize| side < (1 << (FINEST_BITS + BITS_PER_GRID * *grid as u32)) as f32;
        let grid = (0..GRIDS - 1).find(fits).unwrap_or(GRIDS - 1);
        let cell = cell_of(floor(bounds.min), grid);
        let old = self.entries[slot as usize];
        let mut entry = Entry { bounds, tags, grid: grid as u8, cell, has_shape, ..old };
        let (was_listed, is_listed) = (old.tags != Tags::NONE, tags != Tags::NONE);
        let stays = was_listed && is_listed && (old.grid, old.cell) == (entry.grid, cell);
        if was_listed && !stays {
            self.unlink(old);
        }
        if is_listed && !stays {
            let list = self.list(grid, cell);
            (entry.previous, entry.next) = (NOBODY, std::mem::replace(&mut self.heads[list], slot));
            if let Some(next) = self.entries.get_mut(entry.next as usize) {
                next.previous = slot;
            }
            self.population[grid] += 1;
        }
        self.entries[slot as usize] = entry;
    }

    fn unlink(&mut self, entry: Entry) {
        let list = self.list(entry.grid.into(), entry.cell);
        match self.entries.get_mut(entry.previous as usize) {
            Some(previous) => previous.next = entry.next,
            None => self.heads[list] = entry.next,
        }
        if let Some(next) = self.entries.get_mut(entry.next as usize) {
            next.previous = entry.previous;
        }
        self.population[usize::from(entry.grid)] -= 1;
    }

    fn list(&self, grid: usize, cell: IVec2) -> usize {
        let row = (cell.y as u32).wrapping_add(grid as u32 * 7919).wrapping_mul(0x9e37_79b1) >> 8;
        row.wrapping_add(cell.x as u32) as usize & (self.heads.len() - 1)
    }

    /// Calls `found` once on each slot that has one of the tags and whose bounds overlap the area, in no promised order.
    pub(super) fn near(&self, area: Rect, tags: Tags, mut found: impl FnMut(u32)) {
        if self.cells_under(area) >= self.entries.len() as f32 {
            let matches = |entry: &Entry| entry.has_shape && entry.tags.any(tags) && entry.bounds.overlaps(area);
            return (0..).zip(&self.entries).filter(|(_, entry)| matches(entry)).for_each(|(slot, _)| found(slot));
        }
        self.walk(area, tags, |slot, entry| {
            if entry.has_shape {
                found(slot);
            }
        });
    }

    /// Calls `found` on each slot that has one of the tags and whose position is in the area, and perhaps on more that
    /// have one. It gives the number of cells and entries that it looked at, or does nothing if the cells are too many.
    pub(super) fn placed_in(&self, area: Rect, tags: Tags, most: usize, found: &mut dyn FnMut(u32)) -> Option<usize> {
        let area = area.grown(self.overhang * 1.01);
        let cells = Some(self.cells_under(area)).filter(|&cells| cells < most as f32 && area.size().is_finite())?;
        Some(cells as usize + self.walk(area, tags, |slot, _| found(slot)))
    }

    /// Each grid that has any bodies, with the first and last of its cells whose bodies can overlap the area.
    fn blocks(&self, area: Rect) -> impl Iterator<Item = (usize, IVec2, IVec2)> {
        let (min, max) = (floor(area.min), floor(area.max));
        let grids = (0..GRIDS).filter(|&grid| self.population[grid] > 0);
        // A body reaches at most one cell to the right of and below its own.
        grids.map(move |grid| (grid, cell_of(min, grid) - 1, cell_of(max, grid)))
    }

    fn cells_under(&self, area: Rect) -> f32 {
        self.blocks(area).map(|(_, first, last)| (last - first + 1).as_vec2().element_product()).sum::<f32>().abs()
    }

    /// Gives the number of entries that it looked at.
    #[inline]
    fn walk(&self, area: Rect, tags: Tags, mut found: impl FnMut(u32, &Entry)) -> usize {
        let mut seen = 0;
        for (grid, first, last) in self.blocks(area) {
            for y in first.y..last.y + 1 {
                for cell in (first.x..last.x + 1).map(|x| IVec2::new(x, y)) {
                    let mut slot = self.heads[self.list(grid, cell)];
                    while let Some(entry) = self.entries.get(slot as usize) {
                        let matches = entry.tags.any(tags) && entry.bounds.overlaps(area);
                        if matches && entry.cell == cell && usize::from(entry.grid) == grid {
                            found(slot, entry);
                        }
                        (slot, seen) = (entry.next, seen + 1);
                    }
                }
            }
        }
        seen
    }
}
