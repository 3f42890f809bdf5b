//! Finds the overlapping pairs among boxes of about one size.
//!
//! Boxes are counting-sorted by the cell of their top left corner, row after row. None is larger than a cell, so all that
//! one can overlap further on is in two short stretches of the sorted list: the rest of its cell with the next one, and
//! the three cells below. Only corners are sorted and compared, with no branch. The few that are near are then tested in full.

use std::ops::Range;

use blitpunk_raster::prefetch;
use glam::{Vec2, Vec4, Vec4Swizzles};

use super::FETCH_AHEAD;
use crate::math::Rect;

/// Cells are made a little larger than they need be, so that rounding never puts neighbours two cells apart.
const CELL_SLACK: f32 = 1.05;
/// With more cells than this along one axis, an `f32` could no longer tell them apart well enough.
const MAX_CELLS_ACROSS: f32 = 65_536.0;
/// A stretch is tested this many boxes at a time, even past its end. Nearly all are shorter, so the processor has no
/// loop of unknown length to guess wrong.
const GROUP: usize = 4;
/// Adding this leaves a small number, rounded, in the low bits of an `f32`. It is much quicker than a saturating cast.
const ROUNDER: f32 = (1 << 23) as f32;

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

/// An item in the sorted list.
#[derive(Clone, Copy)]
struct Spot {
    corner: Vec2,
    bucket: u32,
    item: u32,
}

/// Is near nothing.
const PADDING: Spot = Spot { corner: Vec2::INFINITY, bucket: 0, item: 0 };

/// An item, and those of a group of spots that are near it.
#[derive(Clone, Copy, Default)]
struct Lead {
    item: u32,
    first_spot: u32,
    /// Two bits for each spot, of which the lower is set if it is near.
    near: u32,
}

impl Item {
    fn bounds(&self) -> Rect {
        let edges = Vec4::from(self.edges);
        Rect { min: edges.xy(), max: -edges.zw() }
    }
}

#[derive(Default)]
pub(super) struct BoxGrid {
    items: Vec<Item>,
    sorted: Vec<Spot>,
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
        let reach = Vec4::splat(self.longest_side() * CELL_SLACK);
        let mut search = Search { items: &self.items, sorted, reach, leads: [Lead::default(); _], count: 0, found };
        for (index, spot) in sorted[..self.items.len()].iter().enumerate() {
            let (bucket, below) = (spot.bucket as usize, spot.bucket as usize + row);
            if below + 2 <= buckets {
                search.scan(spot, index + 1..start(bucket + 2));
                search.scan(spot, start(below - 1)..start(below + 2));
            } else {
                search.scan(spot, index + 1..start(bucket + 1));
                for neighbor in [bucket + 1, below - 1, below, below + 1].map(|neighbor| neighbor % buckets) {
                    search.scan(spot, start(neighbor)..start(neighbor + 1));
                }
            }
        }
        follow(&search.leads[..search.count], search.items, sorted, search.found);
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
            let place = (Vec2::from_slice(&item.edges) - corner) * cell.recip() + ROUNDER;
            let [column, line] = place.to_array().map(|place| place.to_bits().wrapping_sub(ROUNDER.to_bits()));
            item.bucket = line.wrapping_mul(row as u32).wrapping_add(column) & (buckets as u32 - 1);
        }
        let bucket_ahead = |index: usize| items.get(index).map_or(0, |item| item.bucket as usize);
        for (index, item) in items.iter().enumerate() {
            prefetch(&starts[bucket_ahead(index + FETCH_AHEAD)]);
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
        for (index, &Item { edges, bucket, .. }) in items.iter().enumerate() {
            prefetch(&starts[bucket_ahead(index + 2 * FETCH_AHEAD)]);
            prefetch(&sorted[starts[bucket_ahead(index + FETCH_AHEAD)].saturating_sub(1) as usize]);
            let start = &mut starts[bucket as usize];
            *start -= 1;
            sorted[*start as usize] = Spot { corner: Vec2::from_slice(&edges), bucket, item: index as u32 };
        }
        row
    }
}

struct Search<'a> {
    items: &'a [Item],
    sorted: &'a [Spot],
    /// Boxes whose corners are this far apart on either axis do not overlap.
    reach: Vec4,
    leads: [Lead; 64],
    count: usize,
    found: &'a mut Vec<u64>,
}

impl Search<'_> {
    /// Notes the spots in the stretch that are near this one, and perhaps a few after it.
    #[inline(always)]
    fn scan(&mut self, spot: &Spot, stretch: Range<usize>) {
        let (own, mut first) = (Vec4::from((spot.corner, spot.corner)), stretch.start);
        loop {
            let group = &self.sorted[first..][..GROUP];
            let near =
                |one: &Spot, other: &Spot| (Vec4::from((one.corner, other.corner)) - own).abs().cmplt(self.reach);
            let axes = near(&group[0], &group[1]).bitmask() | near(&group[2], &group[3]).bitmask() << 4;
            let lead = Lead { item: spot.item, first_spot: first as u32, near: axes & axes >> 1 & 0x55 };
            self.leads[self.count % self.leads.len()] = lead;
            self.count += usize::from(lead.near != 0);
            if self.count == self.leads.len() {
                follow(&self.leads, self.items, self.sorted, self.found);
                self.count = 0;
            }
            first += GROUP;
            if first >= stretch.end {
                return;
            }
        }
    }
}

#[inline(never)]
fn follow(leads: &[Lead], items: &[Item], sorted: &[Spot], found: &mut Vec<u64>) {
    let first_near =
        |first_spot: u32, near: u32| &items[sorted[(first_spot + near.trailing_zeros() / 2) as usize].item as usize];
    for lead in leads {
        prefetch(&items[lead.item as usize]);
        prefetch(first_near(lead.first_spot, lead.near));
    }
    for &Lead { item, first_spot, mut near } in leads {
        let item = &items[item as usize];
        while near != 0 {
            let other = first_near(first_spot, near);
            if other.label != item.label && Vec4::from(other.edges).cmplt(-Vec4::from(item.edges).zwxy()).all() {
                found.push(pair(item.label, other.label));
            }
            near &= near - 1;
        }
    }
}
