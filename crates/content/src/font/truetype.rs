//! TrueType and OpenType outlines, turned into glyphs as they are first asked for.
//!
//! `fontdue` is built without its `simd` feature, which adds coverage up in another order on x86 than elsewhere.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use blitpunk_raster::{Bitmap, Color};
use fontdue::FontSettings;
use glam::ivec2;

use super::{Face, Font, Glyph, Outlines};
use crate::limits::{GLYPH_CACHE_PIXELS, GLYPH_SIDE};
use crate::{Error, Result};

/// The index of the glyph that stands for all that a font lacks. Many fonts leave it blank, so we draw our own.
const MISSING: u16 = 0;

struct TrueType {
    outlines: fontdue::Font,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    by_size_and_index: BTreeMap<(i32, u16), Glyph>,
    pixels: usize,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Font> {
    let settings = FontSettings { load_substitutions: false, ..FontSettings::default() };
    let outlines = fontdue::Font::from_bytes(bytes, settings)
        .map_err(|reason| Error::new(format_args!("not a valid TrueType or OpenType font: {reason}")))?;
    let outlines = Arc::new(TrueType { outlines, cache: Mutex::default() });
    Ok(Font::of(Face::Scalable { outlines, size: Font::DEFAULT_SIZE }))
}

impl Outlines for TrueType {
    fn line_height(&self, size: i32) -> i32 {
        self.outlines.horizontal_line_metrics(size as f32).map_or(size, |line| whole(line.new_line_size)).max(1)
    }

    fn baseline(&self, size: i32) -> i32 {
        self.outlines.horizontal_line_metrics(size as f32).map_or(size, |line| whole(line.ascent))
    }

    fn has(&self, character: char) -> bool {
        self.outlines.has_glyph(character)
    }

    fn kerning(&self, left: char, right: char, size: i32) -> i32 {
        self.outlines.horizontal_kern(left, right, size as f32).map_or(0, whole)
    }

    fn glyph(&self, character: char, size: i32) -> Glyph {
        let index = self.outlines.lookup_glyph_index(character);
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(glyph) = cache.by_size_and_index.get(&(size, index)) {
            return glyph.clone();
        }
        // Text whose size is animated would fill the memory.
        if cache.pixels > GLYPH_CACHE_PIXELS {
            *cache = Cache::default();
        }
        let glyph = self.rasterize(index, size);
        cache.pixels += glyph.halo.size().element_product() as usize;
        cache.by_size_and_index.insert((size, index), glyph.clone());
        glyph
    }
}

impl TrueType {
    fn rasterize(&self, index: u16, size: i32) -> Glyph {
        let baseline = self.baseline(size);
        let drawable = |index| {
            let metrics = self.outlines.metrics_indexed(index, size as f32);
            metrics.width.max(metrics.height) <= GLYPH_SIDE as usize
        };
        if index == MISSING || !drawable(index) {
            return Glyph::missing(size * 7 / 10, baseline);
        }
        let (metrics, coverage) = self.outlines.rasterize_indexed(index, size as f32);
        let mut picture = Bitmap::new(ivec2(metrics.width as i32, metrics.height as i32));
        for (pixel, alpha) in picture.pixels_mut().iter_mut().zip(coverage) {
            *pixel = Color::rgba(255, 255, 255, alpha).to_pixel();
        }
        let offset = ivec2(metrics.xmin, baseline - metrics.ymin - picture.height());
        Glyph::new(picture, offset, whole(metrics.advance_width))
    }
}

/// Glyphs sit on whole pixels, so that one picture of each serves everywhere.
fn whole(length: f32) -> i32 {
    libm::roundf(length) as i32
}
