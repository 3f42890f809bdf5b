//! The loops over a rectangle of the target.

use std::marker::PhantomData;

use super::{
    brushes::{Brush, Row},
    lanes::Lanes,
    painters::Painter,
};
use crate::{Region, render::Canvas};

/// A rectangle of a canvas, which has been checked to lie inside it and to have pixels.
pub(super) struct Block<'a> {
    pub(super) first: *mut u32,
    pub(super) stride: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    canvas: PhantomData<&'a mut [u32]>,
}

impl<'a> Block<'a> {
    #[inline(always)]
    pub(super) fn new(canvas: &'a mut Canvas, region: Region) -> Self {
        let [stride, width, height] = [canvas.region.width, region.width, region.height].map(|side| side as usize);
        let first = canvas.index(region.position());
        let pixels = &mut canvas.pixels[first..];
        assert!(!region.is_empty() && (height - 1) * stride + width <= pixels.len());
        Self { first: pixels.as_mut_ptr(), stride, width, height, canvas: PhantomData }
    }

    /// Paints the block from a brush that covers it, with the widest lanes that fit.
    #[inline(always)]
    pub(super) unsafe fn paint_inline<L: Lanes>(self, brush: impl Brush, painter: impl Painter) {
        if self.width >= L::COUNT {
            self.paint_rows::<L>(brush, painter);
        } else {
            self.paint::<L::Narrower>(brush, painter);
        }
    }

    /// The same in a function of its own, which keeps the loop that calls it small.
    #[inline]
    pub(super) unsafe fn paint<L: Lanes>(self, brush: impl Brush, painter: impl Painter) {
        if L::COUNT == 1 || self.width >= L::COUNT {
            L::enter(
                #[inline(always)]
                move || self.paint_rows::<L>(brush, painter),
            );
        } else {
            self.paint::<L::Narrower>(brush, painter);
        }
    }

    #[inline(always)]
    unsafe fn paint_rows<L: Lanes>(self, mut brush: impl Brush, painter: impl Painter) {
        let mut target = self.first;
        for _ in 0..self.height {
            paint_row::<L>(target, self.width, brush, painter);
            (target, brush) = (target.wrapping_add(self.stride), brush.down(1));
        }
    }
}

/// Paints `width` pixels, which must be at least one vector.
///
/// The last vector ends where the row does, so it may overlap the one before. Working it out first, from pixels that
/// are still untouched, makes the two agree there, and no row needs a scalar tail.
#[inline(always)]
pub(super) unsafe fn paint_row<L: Lanes>(target: *mut u32, width: usize, row: impl Row<L>, painter: impl Painter) {
    let last = width.unchecked_sub(L::COUNT);
    let ending = painter.paint(row.pixels(last), L::load(target.add(last)));
    let mut x = 0;
    while x < last {
        painter.paint(row.pixels(x), L::load(target.add(x))).store(target.add(x));
        x = x.unchecked_add(L::COUNT);
    }
    ending.store(target.add(last));
}
