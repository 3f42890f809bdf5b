//! Finds the bodies near a rectangle. It is a cache: it is in no snapshot, and never changes an answer.
//!
//! Each body is in one list: that of the cell with its top left corner, on the finest of several grids whose cells are
//! as large as it is. So a move costs the same however many bodies there are, and nothing is ever rebuilt.

use glam::IVec2;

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
    is_stale: bool,
}

const VACANT: Entry = Entry {
    bounds: Rect::new(0.0, 0.0, 0.0, 0.0),
    tags: Tags::NONE,
    grid: 0,
    cell: IVec2::ZERO,
    previous: NOBODY,
    next: NOBODY,
    is_stale: false,
};

#[derive(Debug, Default)]
pub(super) struct Index {
    /// By slot. Empty until the first query, so that a world which asks nothing pays nothing.
    entries: Vec<Entry>,
    /// The first entry of each list. Cells share lists, by a hash.
    heads: Vec<u32>,
    stale: Vec<u32>,
    population: [u32; GRIDS],
}

impl Clone for Index {
    fn clone(&self) -> Self {
        Index::default()
    }
}

fn cell_of(corner: IVec2, grid: usize) -> IVec2 {
    if grid == GRIDS - 1 { IVec2::ZERO } else { corner >> (FINEST_BITS + BITS_PER_GRID * grid as u32) }
}

impl Index {
    pub(super) fn forget(&mut self) {
        self.entries.clear();
    }

    /// Call it when the number of slots that there is room for may have grown.
    pub(super) fn make_room(&mut self, slots: usize) {
        if self.entries.len() < slots {
            self.forget();
        }
    }

    /// Notes that the slot may have changed.
    #[inline]
    pub(super) fn touch(&mut self, slot: u32) {
        if let Some(entry) = self.entries.get_mut(slot as usize).filter(|entry| !entry.is_stale) {
            entry.is_stale = true;
            self.stale.push(slot);
        }
    }

    /// Catches up with the slots, of which there is room for `capacity`.
    pub(super) fn refresh(&mut self, capacity: usize, describe: impl Fn(u32) -> Option<(Rect, Tags)>) {
        if self.entries.len() < capacity {
            self.entries.clear();
            self.entries.resize(capacity, VACANT);
            self.heads.clear();
            self.heads.resize((2 * capacity).next_power_of_two(), NOBODY);
            self.stale.clear();
            self.stale.extend(0..capacity as u32);
            self.population = [0; GRIDS];
        }
        while let Some(slot) = self.stale.pop() {
            let (bounds, tags) = describe(slot).unwrap_or((VACANT.bounds, Tags::NONE));
            self.place(slot, bounds, tags);
        }
    }

    fn place(&mut self, slot: u32, bounds: Rect, tags: Tags) {
        let side = bounds.size().max_element();
        let fits = |grid: &usize| side < (1 << (FINEST_BITS + BITS_PER_GRID * *grid as u32)) as f32;
        let grid = (0..GRIDS - 1).find(fits).unwrap_or(GRIDS - 1);
        let cell = cell_of(floor(bounds.min), grid);
        let old = self.entries[slot as usize];
        let mut entry = Entry { bounds, tags, grid: grid as u8, cell, is_stale: false, ..old };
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
        let matches = |entry: &Entry| entry.tags.any(tags) && entry.bounds.overlaps(area);
        let (min, max) = (floor(area.min), floor(area.max));
        // A body reaches at most one cell to the right of and below its own.
        let block = |grid| (cell_of(min, grid) - 1, cell_of(max, grid));
        let grids = || (0..GRIDS).filter(|&grid| self.population[grid] > 0);
        let cells: f32 = grids().map(block).map(|(first, last)| (last - first + 1).as_vec2().element_product()).sum();
        if cells.abs() >= self.entries.len() as f32 {
            return (0..).zip(&self.entries).filter(|(_, entry)| matches(entry)).for_each(|(slot, _)| found(slot));
        }
        for grid in grids() {
            let (first, last) = block(grid);
            for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
                let mut slot = self.heads[self.list(grid, cell)];
                while let Some(entry) = self.entries.get(slot as usize) {
                    if matches(entry) && entry.cell == cell && usize::from(entry.grid) == grid {
                        found(slot);
                    }
                    slot = entry.next;
                }
            }
        }
    }
}
