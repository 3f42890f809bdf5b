//! Finds the overlapping pairs among boxes of about one size.
//!
//! The plane is cut into level strips, and those into columns. No box is wider than a column. Boxes are counting-sorted by
//! the strip and column of their top left corner, and one that may reach into the next strip is listed there too. So all
//! that a box can overlap further on comes straight after it: in the rest of its column, and in the next one. Only corners
//! are sorted and compared, with no branch. The few that are near are then tested in full.

use blitpunk_raster::prefetch;
use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

use super::FETCH_AHEAD;
use crate::math::Rect;

/// Columns are made a little wider than they need be, so that rounding never puts neighbours two apart.
const SLACK: f32 = 1.05;
/// With more columns than this, an `f32` could no longer tell them apart well enough.
const MAX_COLUMNS: f32 = 65_536.0;
/// A strip is so many columns' widths high. A high one lists few boxes twice, and a low one suits a crowd.
const STRIP_HEIGHTS: [f32; 2] = [8.0, 2.0];
/// What comes after a box is tested this many boxes at a time. Most need one group, so the processor has no loop of
/// unknown length to guess wrong.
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
}

/// An item in one bucket. A bucket is a column of a strip.
#[derive(Clone, Copy, Default)]
struct Listing {
    bucket: u32,
    item: u32,
}

/// A listing in the sorted list.
#[derive(Clone, Copy)]
struct Spot {
    corner: Vec2,
    bucket: u32,
    item: u32,
}

/// Is near nothing.
const PADDING: Spot = Spot { corner: Vec2::INFINITY, bucket: u32::MAX, item: 0 };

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
    listings: Vec<Listing>,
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
            let item = Item { edges: [min.x, min.y, -max.x, -max.y], label };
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
        let most = 2 * self.items.capacity() + GROUP;
        self.listings.reserve(most.saturating_sub(self.listings.len()));
        self.sorted.reserve(most.saturating_sub(self.sorted.len()));
        self.starts.reserve(most.saturating_sub(self.starts.len()));
        if self.items.len() < 2 {
            return;
        }
        let mut listed = 0;
        for height in STRIP_HEIGHTS {
            listed = self.list(height);
            if self.count(listed) <= 2 * listed {
                break;
            }
        }
        self.sort(listed);
        let (sorted, last_bucket) = (&self.sorted[..], self.starts.len() as u32 - 1);
        let reach = Vec4::splat(self.longest_side() * SLACK);
        let mut search = Search { items: &self.items, sorted, reach, leads: [Lead::default(); _], count: 0, found };
        for (index, spot) in sorted[..listed].iter().enumerate() {
            search.scan(spot, index + 1, spot.bucket + 1);
        }
        for spot in &sorted[self.starts[last_bucket as usize] as usize..listed] {
            search.scan(spot, 0, 0);
        }
        follow(&search.leads[..search.count], search.items, sorted, search.found);
    }

    /// Finds each item's buckets, and says how many listings that makes. The last bucket is followed by the first, so that
    /// a few far-flung boxes cost no memory.
    fn list(&mut self, strip_height: f32) -> usize {
        let (side, corner) = (self.longest_side(), self.extent.edges.xy());
        let span = -self.extent.edges.zw() - corner;
        let buckets = self.items.len().next_power_of_two();
        let roomy = (span.element_product() / (buckets as f32 * strip_height)).sqrt().min(side * 2.0);
        let width = (side.max(roomy) * SLACK).max(span.max_element() / MAX_COLUMNS);
        let (columns, mask) = (((span.x / width) as u32).saturating_add(2) | 1, buckets as u32 - 1);
        let scale = Vec2::new(width, width * strip_height).recip().xyyy();
        // The third lane is the strip of the lowest corner that another box can have and still overlap this one.
        let (origin, reach) = (corner.xyyy(), Vec4::Z * (side + (SLACK - 1.0) * width));
        self.starts.clear();
        self.starts.resize(buckets, 0);
        self.listings.resize(2 * self.items.len(), Listing::default());
        let (listings, mut listed) = (&mut self.listings[..], 0);
        for (item, Item { edges, .. }) in (0..).zip(&self.items) {
            let place = (Vec4::from(*edges).xyyy() - origin + reach) * scale + ROUNDER;
            let [column, strip, lower, _] = place.to_array().map(f32::to_bits);
            let bucket = strip.wrapping_mul(columns).wrapping_add(column);
            let both = [bucket, bucket.wrapping_add(columns)].map(|bucket| Listing { bucket: bucket & mask, item });
            listings[listed..][..2].copy_from_slice(&both);
            listed += 1 + usize::from(lower != strip);
        }
        listed
    }

    /// Counts the listings of each bucket, and gives the number of pairs that share one.
    fn count(&mut self, listed: usize) -> usize {
        let (starts, mut sharing) = (&mut self.starts[..], 0_usize);
        for listing in &self.listings[..listed] {
            let count = &mut starts[listing.bucket as usize];
            sharing = sharing.saturating_add(*count as usize);
            *count += 1;
        }
        sharing
    }

    fn sort(&mut self, listed: usize) {
        self.sorted.resize(self.sorted.len().max(listed + GROUP), PADDING);
        let (items, listings) = (&self.items[..], &self.listings[..listed]);
        let (starts, sorted) = (&mut self.starts[..], &mut self.sorted[..listed + GROUP]);
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        sorted[listed..].fill(PADDING);
        for (index, &Listing { bucket, item }) in listings.iter().enumerate() {
            if let Some(ahead) = listings.get(index + FETCH_AHEAD) {
                prefetch(&sorted[starts[ahead.bucket as usize] as usize - 1]);
            }
            let start = &mut starts[bucket as usize];
            *start -= 1;
            sorted[*start as usize] = Spot { corner: Vec2::from_slice(&items[item as usize].edges), bucket, item };
        }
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
    /// Notes the spots that are near this one, from `first` to the end of a bucket and perhaps a few more.
    #[inline(always)]
    fn scan(&mut self, spot: &Spot, mut first: usize, last_bucket: u32) {
        let own = Vec4::from((spot.corner, spot.corner));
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
            if group[GROUP - 1].bucket > last_bucket {
                return;
            }
            first += GROUP;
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
