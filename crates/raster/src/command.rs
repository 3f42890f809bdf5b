//! What a draw list records.

use std::{ops::Range, sync::Arc};

use glam::IVec2;

use crate::{Bitmap, Blend, Filter, Region, mapping::Mapping, pixel::Paint, sprite::Opacity};

/// One thing to draw. It is small, because a frame may have very many: what does not fit is in the [`Store`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Command {
    /// All that it may touch. Never empty, and already clipped.
    pub(crate) bounds: Region,
    pub(crate) operation: Operation,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operation {
    /// An image as it is. Its pixel number `first` lands on the top left corner of the bounds.
    Blit {
        image: u32,
        first: u32,
        opacity: Opacity,
    },
    Picture(u32),
    Fill {
        pixel: u32,
        blend: Blend,
    },
    Shape {
        spans: Spans,
        pixel: u32,
        blend: Blend,
    },
    Light {
        spans: Spans,
        light: u32,
    },
}

/// A sprite or a layer, in any style.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub(crate) source: Source,
    pub(crate) mapping: Mapping,
    pub(crate) filter: Filter,
    pub(crate) paint: Paint,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Sprite { image: u32, region: Region, opacity: Opacity },
    Layer(usize),
}

/// The pixels of row `y` from `left` up to, but not including, `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(crate) y: i32,
    pub(crate) left: i32,
    pub(crate) right: i32,
}

impl Span {
    pub(crate) fn region(self) -> Region {
        Region::new(self.left, self.y, self.right - self.left, 1)
    }
}

/// A range of [`Store::spans`], sorted and without overlaps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spans {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Spans {
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Light {
    pub(crate) center: IVec2,
    pub(crate) inverse_square_radius: f32,
    pub(crate) pixel: u32,
}

impl Light {
    /// How strongly it shines on the pixel at `offset` from its centre.
    #[inline(always)]
    pub(crate) fn level(&self, offset: IVec2) -> u8 {
        /// Adding this leaves a rounded integer in the low bits, which vectorises where a cast does not.
        const ROUNDER: f32 = (1 << 23) as f32;
        let (x, y) = (offset.x as f32 + 0.5, offset.y as f32 + 0.5);
        let nearness = (1.0 - (x * x + y * y) * self.inverse_square_radius).max(0.0);
        (nearness * nearness * 255.0 + ROUNDER).to_bits() as u8
    }

    pub(crate) fn paint(&self) -> Paint {
        Paint { tint: self.pixel, blend: Blend::Add, ..Paint::PLAIN }
    }
}

/// The data that commands refer to by index.
#[derive(Debug, Default)]
pub(crate) struct Store {
    pub(crate) images: Images,
    pub(crate) pictures: Vec<Picture>,
    pub(crate) spans: Vec<Span>,
    pub(crate) lights: Vec<Light>,
}

impl Store {
    pub(crate) fn clear(&mut self) {
        self.images.held.clear();
        self.pictures.clear();
        self.spans.clear();
        self.lights.clear();
    }
}

/// Keeps images alive until they are rendered, at about one change of a reference count for each image and not for
/// each sprite: those are atomic, and cost as much as a small blit.
#[derive(Debug)]
pub(crate) struct Images {
    held: Vec<Arc<Bitmap>>,
    /// By a hash of its address, where in `held` an image probably is.
    guesses: Box<[u32; 1 << Self::HASH_BITS]>,
}

impl Images {
    const HASH_BITS: u32 = 11;

    #[inline]
    pub(crate) fn hold(&mut self, image: &Arc<Bitmap>) -> u32 {
        let hash = (Arc::as_ptr(image).addr() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::HASH_BITS);
        let guess = &mut self.guesses[hash as usize];
        if !self.held.get(*guess as usize).is_some_and(|held| Arc::ptr_eq(held, image)) {
            *guess = self.held.len() as u32;
            self.held.push(image.clone());
        }
        *guess
    }

    #[inline]
    pub(crate) fn get(&self, index: u32) -> &Bitmap {
        &self.held[index as usize]
    }
}

impl Default for Images {
    fn default() -> Self {
        Self { held: Vec::new(), guesses: Box::new([0; _]) }
    }
}
