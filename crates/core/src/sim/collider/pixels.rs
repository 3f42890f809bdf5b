//! Pixel masks. No mask is kept: the few pixels in question are drawn when they are asked about, by the same code that
//! draws the screen, so what collides is exactly what is seen.

use std::cell::RefCell;

use blitpunk_raster::{Bitmap, Color, DrawList, Filter, Region, Sprite, Style};
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::math::{Rect, floor};

/// Pixels are looked at in squares of this side, so that a row of one is a `u64`.
const BLOCK: i32 = 64;
/// Keeps a huge scale from becoming a long loop: no more than this many pixels a side are looked at.
const MAX_SIDE: i32 = Bitmap::MAX_SIDE / 4;

thread_local! {
    static SCRATCH: RefCell<(DrawList, Bitmap)> = RefCell::new((DrawList::new(), Bitmap::new(IVec2::splat(BLOCK))));
}

/// A picture as it is drawn in the world.
#[derive(Clone, Debug)]
pub(crate) struct Pixels {
    sprite: Sprite,
    style: Style,
    position: IVec2,
}

impl Pixels {
    /// Only the style's geometry matters: a faded or tinted body collides like any other.
    pub(crate) fn new(sprite: Sprite, style: &Style, position: Vec2) -> Self {
        let style = style.alpha(1.0).tint(Color::WHITE).blend(Default::default()).filter(Filter::Nearest);
        Pixels { sprite, style, position: floor(position) }
    }

    pub(super) fn bounds(&self) -> Rect {
        let (size, transform) = (self.sprite.size().as_vec2(), self.style.transform(self.sprite.size()));
        let size = if self.style.flip.diagonal { Vec2::splat(size.max_element()) } else { size };
        let corners = [Vec2::ZERO, vec2(size.x, 0.0), vec2(0.0, size.y), size].map(|at| transform.transform_point2(at));
        let (min, max) = corners.iter().fold((corners[0], corners[0]), |(min, max), &at| (min.min(at), max.max(at)));
        Rect { min: floor(min).as_vec2(), max: -floor(-max).as_vec2() }.grown(1.0).moved(self.position.as_vec2())
    }

    /// Calls `test` on each horizontal run of pixels that overlaps `area`, until it says yes.
    pub(super) fn any_run(&self, area: Rect, test: &mut dyn FnMut(Rect) -> bool) -> bool {
        blocks(self.bounds(), area).any(|block| {
            self.rows(block).into_iter().zip(block.y..block.bottom()).any(|(mut row, y)| {
                while row != 0 {
                    let start = row.trailing_zeros();
                    let length = (row >> start).trailing_ones();
                    let run = Rect::from(Region::new(block.x + start as i32, y, length as i32, 1));
                    if run.overlaps(area) && test(run) {
                        return true;
                    }
                    row &= u64::MAX.unbounded_shl(start + length);
                }
                false
            })
        })
    }

    pub(super) fn overlaps(&self, other: &Pixels) -> bool {
        blocks(self.bounds(), other.bounds())
            .any(|block| self.rows(block).into_iter().zip(other.rows(block)).any(|(ours, theirs)| ours & theirs != 0))
    }

    /// Bit x of row y is the pixel at x, y from the block's corner.
    fn rows(&self, block: Region) -> [u64; BLOCK as usize] {
        SCRATCH.with_borrow_mut(|(list, bitmap)| {
            bitmap.reset(block.size(), Color::CLEAR);
            list.draw(&self.sprite, self.position.saturating_sub(block.position()).as_vec2(), &self.style);
            list.render(bitmap);
            list.clear();
            let mut rows = [0; BLOCK as usize];
            for (row, pixels) in rows.iter_mut().zip(bitmap.pixels().chunks_exact(block.width as usize)) {
                // The top bit of a pixel is the top bit of its alpha.
                *row = pixels.iter().rev().fold(0, |row, pixel| row << 1 | u64::from(pixel >> 31));
            }
            rows
        })
    }
}

/// Squares that cover the pixels which both rectangles touch.
fn blocks(one: Rect, other: Rect) -> impl Iterator<Item = Region> {
    let first = floor(one.min.max(other.min));
    let size = (-floor(-one.max.min(other.max)).max(-IVec2::MAX)).saturating_sub(first).min(IVec2::splat(MAX_SIDE));
    let shared = Region::at(first, size).intersect(Region::EVERYWHERE);
    let steps = |start: i32, length: i32| (start..start + length).step_by(BLOCK as usize);
    let corners =
        steps(shared.y, shared.height).flat_map(move |y| steps(shared.x, shared.width).map(move |x| ivec2(x, y)));
    corners.map(move |corner| Region::at(corner, IVec2::splat(BLOCK)).intersect(shared))
}
