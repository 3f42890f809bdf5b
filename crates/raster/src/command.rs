//! What a draw list records.

use std::{ops::Range, sync::Arc};

use glam::IVec2;

use crate::{Blend, Filter, Region, bins::Pages, image::Image, mapping::Mapping, pixel::Paint, sprite::Opacity};

/// One thing to draw. It is 16 bytes, because a frame may have very many: what does not fit is in the [`Store`].
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(crate) struct Command {
    /// The four halves of a [`Region`], counted from the corner of its bins' extent.
    bounds: u64,
    pub(crate) operation: Operation,
}

impl Command {
    /// Fills memory that is not in use.
    pub(crate) const NOTHING: Self = Self { bounds: 0, operation: Operation::Fill { pixel: 0, blend: Blend::Normal } };

    /// `bounds` is all that it may touch: not empty, already clipped, and counted from the corner of the extent.
    #[inline(always)]
    pub(crate) fn new(Region { x, y, width, height }: Region, operation: Operation) -> Self {
        let [x, y, width, height] = [x, y, width, height].map(|number| u64::from(number as u32));
        Self { bounds: x | y << 16 | width << 32 | height << 48, operation }
    }

    /// The bounds, if the extent's corner is at `origin`.
    #[inline(always)]
    pub(crate) fn bounds(&self, origin: IVec2) -> Region {
        let [x, y, width, height] = [0, 16, 32, 48].map(|shift| i32::from((self.bounds >> shift) as u16));
        Region::new(origin.x + x, origin.y + y, width, height)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operation {
    /// An image as it is. Its pixel at `corner` lands on the top left corner of the bounds.
    Blit {
        image: u16,
        corner: [u16; 2],
        opacity: Opacity,
    },
    Fill {
        pixel: u32,
        blend: Blend,
    },
    Picture(u32),
    Figure(u32),
}

/// A shape or a light.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    /// A range of [`Store::spans`], sorted and without overlaps.
    pub(crate) spans: Range<usize>,
    pub(crate) ink: Ink,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ink {
    Solid { pixel: u32, blend: Blend },
    Light(Light),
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

/// Enough of each that a small game's busiest frame, however late it comes, asks for no more.
const FIRST_ENTRIES: usize = 1024;

/// The commands of a list, and the data that they refer to by index.
#[derive(Debug)]
pub(crate) struct Store {
    pub(crate) pages: Pages,
    pub(crate) images: Images,
    pub(crate) pictures: Vec<Picture>,
    pub(crate) spans: Vec<Span>,
    pub(crate) figures: Vec<Figure>,
}

impl Default for Store {
    fn default() -> Self {
        Self {
            pages: Pages::default(),
            images: Images::default(),
            pictures: Vec::with_capacity(FIRST_ENTRIES),
            spans: Vec::new(),
            figures: Vec::new(),
        }
    }
}

impl Store {
    /// The spans of `figure` that are on the rows of `region`.
    pub(crate) fn spans_across(&self, figure: &Figure, region: Region) -> &[Span] {
        let spans = &self.spans[figure.spans.clone()];
        &spans[spans.partition_point(|span| span.y < region.y)..spans.partition_point(|span| span.y < region.bottom())]
    }

    pub(crate) fn clear(&mut self) {
        self.pages.clear();
        self.images.held.clear();
        self.pictures.clear();
        self.spans.clear();
        self.figures.clear();
    }
}

/// Keeps images alive until they are rendered, at about one change of a reference count for each image and not for
/// each sprite: those are atomic, and cost as much as a small blit.
#[derive(Debug)]
pub(crate) struct Images {
    held: Vec<Arc<Image>>,
    /// By a hash of its address, where in `held` an image probably is.
    guesses: Box<[u32; 1 << Self::HASH_BITS]>,
}

impl Images {
    const HASH_BITS: u32 = 11;

    #[inline]
    pub(crate) fn hold(&mut self, image: &Arc<Image>) -> u32 {
        let hash = (Arc::as_ptr(image).addr() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::HASH_BITS);
        let guess = &mut self.guesses[hash as usize];
        if !self.held.get(*guess as usize).is_some_and(|held| Arc::ptr_eq(held, image)) {
            *guess = self.held.len() as u32;
            self.held.push(image.clone());
        }
        *guess
    }

    /// By the indices that `hold` gave.
    #[inline]
    pub(crate) fn all(&self) -> &[Arc<Image>] {
        &self.held
    }
}

impl Default for Images {
    fn default() -> Self {
        Self { held: Vec::with_capacity(FIRST_ENTRIES), guesses: Box::new([0; _]) }
    }
}
