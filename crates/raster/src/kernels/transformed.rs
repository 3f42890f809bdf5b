//! Pictures that are scaled or turned.
//!
//! Each row is narrowed to about where the picture crosses it. That need not be exact: a place outside the picture
//! reads its nearest pixel and is then cleared, and a clear pixel changes nothing.

use glam::IVec2;

use super::{
    brushes::Row,
    lanes::Lanes,
    painters::Painter,
    rows::{Block, paint_row},
};
use crate::{
    mapping::{FRACTION_BITS, Mapping, ONE},
    render::Texels,
};

/// Paints `block`, whose top left pixel is `corner`, with `texels` as seen through `mapping`.
pub(super) unsafe fn paint<L: Lanes, const BILINEAR: bool>(
    block: Block,
    corner: IVec2,
    texels: Texels,
    mapping: &Mapping,
    painter: impl Painter,
) {
    if L::COUNT > 1 && block.width < L::COUNT {
        return paint::<L::Narrower, BILINEAR>(block, corner, texels, mapping, painter);
    }
    L::enter(
        #[inline(always)]
        move || {
            let sampler = Sampler::<L>::new(texels, mapping.across);
            let edges = [0, 1].map(|axis| Edges::new(texels.area.size()[axis], mapping.across[axis]));
            let [mut u, mut v] = mapping.place(corner, texels.area.position());
            let mut target = block.first;
            for _ in 0..block.height {
                let ((u_enters, u_leaves), (v_enters, v_leaves)) = (edges[0].crossed(u), edges[1].crossed(v));
                let enters = later(later(u_enters, v_enters), 0.0);
                let leaves = earlier(earlier(u_leaves, v_leaves) + 1.001, block.width as f64);
                if enters < leaves {
                    let (start, end) = (enters.to_int_unchecked::<i32>(), leaves.to_int_unchecked::<i32>());
                    let width = (((end - start).max(1) as usize + L::COUNT - 1) & !(L::COUNT - 1)).min(block.width);
                    let start = (start as usize).min(block.width - width);
                    let row = Scanline::<L, BILINEAR> { sampler, u: u as u32, v: v as u32, start };
                    paint_row(target.add(start), width, row, painter);
                }
                (u, v) = (u + i64::from(mapping.down.x), v + i64::from(mapping.down.y));
                target = target.wrapping_add(block.stride);
            }
        },
    );
}

// Unlike `f64::max` and `min`, these have no NaN to look out for, and are one instruction.
#[inline(always)]
fn later(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn earlier(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// Two opposite edges of the picture, in the order in which a row crosses them.
#[derive(Clone, Copy)]
struct Edges {
    first: f64,
    second: f64,
    columns_a_unit: f64,
}

impl Edges {
    #[inline(always)]
    fn new(side: i32, step: i32) -> Self {
        // Half a unit off, so that no place is on an edge: a row that runs along them is then far in or far out.
        let (low, high) = (-0.5, f64::from(side << FRACTION_BITS) - 0.5);
        let (first, second) = if step < 0 { (high, low) } else { (low, high) };
        Self { first, second, columns_a_unit: if step == 0 { 1e9 } else { 1.0 / f64::from(step) } }
    }

    /// The columns at which a row that starts at `place` crosses them.
    #[inline(always)]
    fn crossed(self, place: i64) -> (f64, f64) {
        ((self.first - place as f64) * self.columns_a_unit, (self.second - place as f64) * self.columns_a_unit)
    }
}

/// Reads a picture at any places, never outside it.
#[derive(Clone, Copy)]
struct Sampler<L> {
    pixels: *const u32,
    last: L,
    steps: L,
    across: IVec2,
    /// How far each lane is from the first, in the picture.
    lane_u: L,
    lane_v: L,
}

impl<L: Lanes> Sampler<L> {
    #[inline(always)]
    unsafe fn new(Texels { pixels, stride, area, .. }: Texels, across: IVec2) -> Self {
        let last = area.size() - 1;
        let fits_in_halves = (0..=i32::from(i16::MAX)).contains(&(last.x | last.y | stride));
        assert!(fits_in_halves && ((last.y * stride + last.x) as usize) < pixels.len());
        Self {
            pixels: pixels.as_ptr(),
            last: L::splat((last.y << 16 | last.x) as u32),
            steps: L::splat((stride << 16 | 1) as u32),
            across,
            lane_u: L::from_fn(|lane| (across.x as u32).wrapping_mul(lane as u32)),
            lane_v: L::from_fn(|lane| (across.y as u32).wrapping_mul(lane as u32)),
        }
    }

    #[inline(always)]
    unsafe fn nearest(self, u: L, v: L) -> L {
        L::locate(u, v, self.last, self.steps).0.gather(self.pixels)
    }

    #[inline(always)]
    unsafe fn bilinear(self, u: L, v: L) -> L {
        let (back, forth) = (L::splat((-ONE / 2) as u32), L::splat((ONE / 2) as u32));
        let (left, right, top, bottom) = (u.offset(back), u.offset(forth), v.offset(back), v.offset(forth));
        let upper = mix(self.nearest(left, top), self.nearest(right, top), left.spread::<1>());
        let lower = mix(self.nearest(left, bottom), self.nearest(right, bottom), left.spread::<1>());
        mix(upper, lower, top.spread::<1>())
    }
}

#[inline(always)]
unsafe fn mix<L: Lanes>(a: L, b: L, weights: L) -> L {
    a.behind(weights).add(b.behind(weights.not()))
}

/// A row of the block from column `start` on. `u` and `v` are the place of its column 0, modulo 2³².
#[derive(Clone, Copy)]
struct Scanline<L, const BILINEAR: bool> {
    sampler: Sampler<L>,
    u: u32,
    v: u32,
    start: usize,
}

impl<L: Lanes, const BILINEAR: bool> Row<L> for Scanline<L, BILINEAR> {
    #[inline(always)]
    unsafe fn pixels(self, x: usize) -> L {
        let (sampler, column) = (self.sampler, self.start.wrapping_add(x) as u32);
        let u = L::splat(self.u.wrapping_add(column.wrapping_mul(sampler.across.x as u32))).offset(sampler.lane_u);
        let v = L::splat(self.v.wrapping_add(column.wrapping_mul(sampler.across.y as u32))).offset(sampler.lane_v);
        let inside = L::locate(u, v, sampler.last, sampler.steps).1;
        inside.and(if BILINEAR { sampler.bilinear(u, v) } else { sampler.nearest(u, v) })
    }
}
