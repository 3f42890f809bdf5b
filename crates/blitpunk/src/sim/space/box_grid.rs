//! Finds the overlapping pairs among boxes of about one size.
//!
//! Boxes are counting-sorted by the cell of their top left corner, row after row. None is larger than a cell, so all that
//! one can overlap further on is in two short stretches of the sorted list: the rest of its cell with the next one, and
//! the three cells below.

use std::ops::Range;

use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::math::Rect;

/// Cells are made a little larger than they need be, so that rounding never puts neighbours two cells apart.
const CELL_SLACK: f32 = 1.05;
/// With more cells than this along one axis, an `f32` could no longer tell them apart well enough.
const MAX_CELLS_ACROSS: f32 = 65_536.0;
/// A stretch is tested this many boxes at a time, even past its end. Nearly all are shorter, so the processor has no
/// loop of unknown length to guess wrong.
const GROUP: usize = 4;

/// Two labels in one number, the lower in the high half, so that pairs sort by it.
pub(super) fn pair(one: u32, other: u32) -> u64 {
    u64::from(one.min(other)) << 32 | u64::from(one.max(other))
}

#[derive(Clone, Copy)]
struct Item {
    /// Left, top, minus right and minus bottom: then two boxes overlap if all four of one comparison hold.
    edges: [f32; 4],
    label: u32,
    bucket: u32,
}

/// Overlaps nothing.
const PADDING: Item = Item { edges: [f32::INFINITY; 4], label: 0, bucket: 0 };

impl Item {
    fn bounds(&self) -> Rect {
        let edges = Vec4::from(self.edges);
        Rect { min: edges.xy(), max: -edges.zw() }
    }
}

#[derive(Default)]
pub(super) struct BoxGrid {
    items: Vec<Item>,
    sorted: Vec<Item>,
    /// Where each bucket starts in `sorted`.
    starts: Vec<u32>,
    extent: Extent,
}

/// The least of each of some boxes' edges, and the longest side of any.
#[derive(Clone, Copy)]
struct Extent {
    edges: Vec4,
    sides: Vec4,
}

impl Default for Extent {
    fn default() -> Self {
        Extent { edges: Vec4::INFINITY, sides: Vec4::ONE }
    }
}

impl Extent {
    #[inline]
    fn include(&mut self, item: &Item) {
        let edges = Vec4::from(item.edges);
        *self = Extent { edges: edges.min(self.edges), sides: (-edges.zwxy() - edges).max(self.sides) };
    }
}

impl BoxGrid {
    /// Takes these boxes, each with its own label, in place of those it had. There are at most `capacity`.
    #[inline]
    pub(super) fn refill(&mut self, capacity: usize, boxes: impl Iterator<Item = (Rect, u32)>) {
        self.items.clear();
        self.items.reserve(capacity);
        let mut extent = Extent::default();
        for (Rect { min, max }, label) in boxes {
            let item = Item { edges: [min.x, min.y, -max.x, -max.y], label, bucket: 0 };
            extent.include(&item);
            self.items.push(item);
        }
        self.extent = extent;
    }

    pub(super) fn retain(&mut self, mut keep: impl FnMut(Rect, u32) -> bool) {
        self.items.retain(|item| keep(item.bounds(), item.label));
        self.extent = Extent::default();
        self.items.iter().for_each(|item| self.extent.include(item));
    }

    pub(super) fn len(&self) -> usize {
        self.items.len()
    }

    pub(super) fn longest_side(&self) -> f32 {
        self.extent.sides.max_element()
    }

    /// Adds the [`pair`] of every two boxes that overlap, at least once.
    pub(super) fn find_pairs(&mut self, found: &mut Vec<u64>) {
        if self.items.len() < 2 {
            return;
        }
        let row = self.sort();
        let (sorted, starts, buckets) = (&self.sorted[..], &self.starts[..], self.starts.len() - 1);
        let start = |bucket: usize| starts[bucket] as usize;
        for (index, item) in sorted[..self.items.len()].iter().enumerate() {
            let (bucket, below) = (item.bucket as usize, item.bucket as usize + row);
            if below + 2 <= buckets {
                test(item, sorted, index + 1..start(bucket + 2), found);
                test(item, sorted, start(below - 1)..start(below + 2), found);
            } else {
                test(item, sorted, index + 1..start(bucket + 1), found);
                for neighbor in [bucket + 1, below - 1, below, below + 1].map(|neighbor| neighbor % buckets) {
                    test(item, sorted, start(neighbor)..start(neighbor + 1), found);
                }
            }
        }
    }

    /// Sorts the items by bucket, and gives the number of buckets from a cell to the one below it. Cells share buckets
    /// when there are more of them, so that a few far-flung boxes cost no memory.
    fn sort(&mut self) -> usize {
        let (side, corner) = (self.longest_side(), self.extent.edges.xy());
        let span = -self.extent.edges.zw() - corner;
        let BoxGrid { items, sorted, starts, .. } = self;
        let buckets = (2 * items.len()).next_power_of_two().max(16);
        let roomy = (span.element_product() / buckets as f32).sqrt().min(side * 2.0);
        let cell = (side.max(roomy) * CELL_SLACK).max(span.max_element() / MAX_CELLS_ACROSS);
        let row = ((span.x / cell) as usize).saturating_add(3).min(buckets / 4 + 1);
        starts.clear();
        starts.reserve(4 * items.capacity().max(8));
        starts.resize(buckets + 1, 0);
        for item in items.iter_mut() {
            let place = ((Vec2::from_slice(&item.edges) - corner) * cell.recip()).as_ivec2();
            item.bucket = (place.y as u32).wrapping_mul(row as u32).wrapping_add(place.x as u32) & (buckets as u32 - 1);
            starts[item.bucket as usize] += 1;
        }
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        sorted.reserve((items.capacity() + GROUP).saturating_sub(sorted.len()));
        sorted.resize(items.len() + GROUP, PADDING);
        sorted[items.len()..].fill(PADDING);
        for item in items.iter() {
            starts[item.bucket as usize] -= 1;
            sorted[starts[item.bucket as usize] as usize] = *item;
        }
        row
    }
}

/// Adds the pairs of the item with those in the stretch, and perhaps with a few after it.
#[inline(always)]
fn test(item: &Item, sorted: &[Item], stretch: Range<usize>, found: &mut Vec<u64>) {
    let (limits, mut first) = (-Vec4::from(item.edges).zwxy(), stretch.start);
    loop {
        let group = &sorted[first..first + GROUP];
        // The mask of a box that overlaps is 15, and one more than that is the only one with bit 4.
        let overlap = |other: &Item| (Vec4::from(other.edges).cmplt(limits).bitmask() + 1) & 16;
        let mut hits = (0..).zip(group).fold(0, |hits, (lane, other)| hits | overlap(other) << lane) >> 4;
        while hits != 0 {
            let other = group[hits.trailing_zeros() as usize].label;
            found.extend((other != item.label).then_some(pair(item.label, other)));
            hits &= hits - 1;
        }
        first += GROUP;
        if first >= stretch.end {
            return;
        }
    }
}
