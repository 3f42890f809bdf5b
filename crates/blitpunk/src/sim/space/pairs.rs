//! Every overlapping pair at once, which is much quicker than a query for each body.
//!
//! Bodies are counting-sorted by the grid cell of their top left corner, row after row. No body is larger than a cell,
//! so all that one can overlap further on is in two short stretches of the sorted list: the rest of its cell with the
//! next one, and the three cells below. The few bodies that are larger, or cross a seam, make a query each.

use std::cell::RefCell;
use std::ops::Range;

use glam::Vec2;

use super::{Handles, Pairs, Space};
use crate::math::Rect;
use crate::sim::Tags;
use crate::sim::collider::Form;

/// A body this many times as large as the average does not get to set the size of the cells.
const OUTSIZE: f32 = 4.0;
/// Cells are made a little larger than they need be, so that rounding never puts neighbours two cells apart.
const CELL_SLACK: f32 = 1.05;
/// With more cells than this along one axis, an `f32` could no longer tell them apart well enough.
const MAX_CELLS_ACROSS: f32 = 65_536.0;

#[derive(Clone, Copy, Default)]
struct Item {
    bounds: Rect,
    /// Its place in the spawn order.
    place: u32,
    /// Its bucket once it has one.
    bucket: u32,
}

#[derive(Default)]
struct Scratch {
    items: Vec<Item>,
    sorted: Vec<Item>,
    /// Where each bucket starts in `sorted`.
    starts: Vec<u32>,
    /// Two places in the spawn order, the earlier in the high half.
    found: Vec<u64>,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

fn pair(one: u32, other: u32) -> u64 {
    u64::from(one.min(other)) << 32 | u64::from(one.max(other))
}

impl Space {
    /// Every pair of overlapping entities of which the first has one of the `first` tags and the second one of the
    /// `second`. Each pair comes once, in spawn order.
    pub fn pairs(&self, first: Tags, second: Tags) -> Pairs {
        SCRATCH.with_borrow_mut(|scratch| {
            scratch.found.clear();
            let extent = self.collect_items(first | second, scratch);
            scratch.find_candidates(extent);
            scratch.found.sort_unstable();
            scratch.found.dedup();
            let mut handles = Handles::new();
            for places in &scratch.found {
                let [one, other] = [places >> 32, places & u64::from(u32::MAX)].map(|place| self.order[place as usize]);
                let (body, other_body) = (self.slot_body(one), self.slot_body(other));
                let in_order = body.tags.any(first) && other_body.tags.any(second);
                if !in_order && !(other_body.tags.any(first) && body.tags.any(second)) {
                    continue;
                }
                let are_boxes = matches!((&body.collider.0, &other_body.collider.0), (Form::Box(_), Form::Box(_)));
                let meet = |shift| self.any_figure(body, body.position + shift, &mut |own| self.meets(own, other_body));
                if are_boxes || self.seam_shifts().any(meet) {
                    handles.list.extend(if in_order { [one, other] } else { [other, one] });
                }
            }
            Pairs(handles)
        })
    }

    /// Lists the ordinary bodies, and finds the pairs of the others straight away.
    fn collect_items(&self, tags: Tags, scratch: &mut Scratch) -> Extent {
        let Scratch { items, found, .. } = scratch;
        items.clear();
        items.reserve(self.slots.capacity());
        let (mut extent, mut total_side) = (Extent::EMPTY, 0.0);
        for (place, &entity) in (0..).zip(&self.order) {
            let Some(body) = self.body(entity).filter(|body| body.tags.any(tags)) else { continue };
            let Some(bounds) = self.bounds_at(body, body.position) else { continue };
            total_side += bounds.size().element_sum();
            extent.include(bounds);
            items.push(Item { bounds, place, bucket: 0 });
        }
        let largest = total_side / (2 * items.len()) as f32 * OUTSIZE;
        let is_ordinary = |bounds: Rect| {
            let inside = |edges: Rect| edges.contains(bounds.min) && edges.contains(bounds.max);
            bounds.size().max_element() <= largest && bounds.size().is_finite() && self.wrap.is_none_or(inside)
        };
        if self.wrap.is_some() || !largest.is_finite() || extent.side > largest {
            extent = Extent::EMPTY;
            items.retain(|item| {
                if is_ordinary(item.bounds) {
                    extent.include(item.bounds);
                    return true;
                }
                let others = self.touching(self.order[item.place as usize], tags);
                let places = others.filter_map(|other| self.order.binary_search(&other).ok());
                found.extend(places.map(|place| pair(item.place, place as u32)));
                false
            });
        }
        extent
    }
}

/// Where the top left corners of some boxes lie, and the longest side of any.
#[derive(Clone, Copy)]
struct Extent {
    corners: Rect,
    side: f32,
}

impl Extent {
    const EMPTY: Extent = Extent { corners: Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY }, side: 1.0 };

    #[inline]
    fn include(&mut self, bounds: Rect) {
        self.corners = self.corners.union(Rect { min: bounds.min, max: bounds.min });
        let side = bounds.size().max_element();
        self.side = if side > self.side { side } else { self.side };
    }
}

impl Scratch {
    /// Adds every pair of items whose bounds overlap to `found`.
    fn find_candidates(&mut self, extent: Extent) {
        if self.items.len() < 2 {
            return;
        }
        let row = self.sort(extent);
        let Scratch { sorted, starts, found, .. } = self;
        let buckets = starts.len() - 1;
        let mut test = |item: &Item, others: Range<usize>| {
            for other in &sorted[others] {
                let (one, two) = (item.bounds, other.bounds);
                // Not short-circuited: which of the four fails is too random to predict.
                if (one.min.x < two.max.x) & (two.min.x < one.max.x) & (one.min.y < two.max.y) & (two.min.y < one.max.y)
                {
                    found.push(pair(item.place, other.place));
                }
            }
        };
        let start = |bucket: usize| starts[bucket] as usize;
        for (index, item) in sorted.iter().enumerate() {
            let (bucket, below) = (item.bucket as usize, item.bucket as usize + row);
            if below + 2 <= buckets {
                test(item, index + 1..start(bucket + 2));
                test(item, start(below - 1)..start(below + 2));
            } else {
                test(item, index + 1..start(bucket + 1));
                for neighbor in [bucket + 1, below - 1, below, below + 1].map(|neighbor| neighbor % buckets) {
                    test(item, start(neighbor)..start(neighbor + 1));
                }
            }
        }
    }

    /// Sorts the items by bucket, and gives the number of buckets from a cell to the one below it. Cells share buckets
    /// when there are more of them, so that a few far-flung bodies cost no memory.
    fn sort(&mut self, extent: Extent) -> usize {
        let Scratch { items, sorted, starts, .. } = self;
        let buckets = (2 * items.len()).next_power_of_two().max(16);
        let span = extent.corners.size();
        let roomy = (span.element_product() / buckets as f32).sqrt().min(extent.side * 2.0);
        let cell = (extent.side.max(roomy) * CELL_SLACK).max(span.max_element() / MAX_CELLS_ACROSS);
        let row = ((span.x / cell) as usize).saturating_add(3).min(buckets / 4 + 1);
        starts.clear();
        starts.resize(buckets + 1, 0);
        for item in items.iter_mut() {
            let place = ((item.bounds.min - extent.corners.min) * cell.recip()).as_ivec2();
            item.bucket = (place.y as u32).wrapping_mul(row as u32).wrapping_add(place.x as u32) & (buckets as u32 - 1);
            starts[item.bucket as usize] += 1;
        }
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        sorted.reserve(items.capacity().saturating_sub(sorted.len()));
        sorted.resize(items.len(), Item::default());
        for item in items.iter() {
            starts[item.bucket as usize] -= 1;
            sorted[starts[item.bucket as usize] as usize] = *item;
        }
        row
    }
}
