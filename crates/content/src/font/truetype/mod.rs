//! TrueType and OpenType outlines, turned into glyphs as they are first asked for.
//!
//! `fontdue` is built without its `simd` feature, which adds coverage up in another order on x86 than elsewhere.

mod excerpt;
mod gpos;
#[cfg(feature = "shaping")]
mod shaper;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use blitpunk_raster::{Bitmap, Color};
use glam::ivec2;
use ttf_parser::{Face as Tables, GlyphId};

#[cfg(feature = "shaping")]
use super::Run;
use super::{Face, Font, Glyph, Outlines};
use crate::limits::{GLYPH_CACHE_PIXELS, GLYPH_SIDE};
use crate::{Error, Result};

/// The index of the glyph that stands for all that a font lacks. Many fonts leave it blank, so we draw our own.
const MISSING: u16 = 0;

/// What an entry of the cache counts as, in pixels, besides its picture.
const ENTRY: usize = 16;

self_cell::self_cell!(
    struct File {
        owner: Arc<Vec<u8>>,
        #[covariant]
        dependent: Tables,
    }
);

struct TrueType {
    file: File,
    /// The measures of a line and the `kern` table, with no glyphs.
    metrics: fontdue::Font,
    #[cfg(feature = "shaping")]
    shaper: shaper::Shaper,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    indices: BTreeMap<char, u16>,
    by_size_and_index: BTreeMap<(i32, u16), Glyph>,
    gpos_kerning: BTreeMap<(char, char), Option<i32>>,
    #[cfg(feature = "shaping")]
    runs_by_size: BTreeMap<i32, BTreeMap<String, Arc<Run>>>,
    pixels: usize,
}

pub(crate) fn read(bytes: Vec<u8>) -> Result<Font> {
    let invalid =
        |reason: &dyn std::fmt::Display| Error::new(format_args!("not a valid TrueType or OpenType font: {reason}"));
    let file = File::try_new(Arc::new(bytes), |bytes| Tables::parse(bytes, 0)).map_err(|reason| invalid(&reason))?;
    let outlines = Arc::new(TrueType {
        metrics: excerpt::metrics(file.borrow_dependent()).map_err(|reason| invalid(&reason))?,
        #[cfg(feature = "shaping")]
        shaper: shaper::Shaper::new(file.borrow_owner().clone()),
        file,
        cache: Mutex::default(),
    });
    Ok(Font::of(Face::Scalable { outlines, size: Font::DEFAULT_SIZE }))
}

impl Outlines for TrueType {
    fn line_height(&self, size: i32) -> i32 {
        self.metrics.horizontal_line_metrics(size as f32).map_or(size, |line| whole(line.new_line_size)).max(1)
    }

    fn baseline(&self, size: i32) -> i32 {
        self.metrics.horizontal_line_metrics(size as f32).map_or(size, |line| whole(line.ascent))
    }

    fn has(&self, character: char) -> bool {
        self.index(character, &mut self.cache()) != MISSING
    }

    fn kerning(&self, left: char, right: char, size: i32, reads_gpos: bool) -> i32 {
        let cache = &mut *self.cache();
        let [first, second] = [left, right].map(|character| self.index(character, cache));
        let modern = reads_gpos.then(|| {
            *cache.gpos_kerning.entry((left, right)).or_insert_with(|| {
                cache.pixels += ENTRY;
                gpos::kerning(self.file.borrow_dependent(), left.max(right), GlyphId(first), GlyphId(second))
            })
        });
        match modern.flatten() {
            Some(units) => self.pixels(units, size),
            None => self.metrics.horizontal_kern_indexed(first, second, size as f32).map_or(0, whole),
        }
    }

    fn glyph(&self, character: char, size: i32) -> Glyph {
        let cache = &mut *self.cache();
        self.glyph_at(self.index(character, cache), size, cache)
    }

    #[cfg(feature = "shaping")]
    fn shape(&self, text: &str, size: i32) -> Option<Arc<Run>> {
        self.run(text, size, &mut self.cache())
    }
}

impl TrueType {
    fn cache(&self) -> MutexGuard<'_, Cache> {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        // Text whose size is animated would fill the memory.
        if cache.pixels > GLYPH_CACHE_PIXELS {
            *cache = Cache::default();
        }
        cache
    }

    fn index(&self, character: char, cache: &mut Cache) -> u16 {
        *cache.indices.entry(character).or_insert_with(|| {
            cache.pixels += ENTRY;
            let tables = self.file.borrow_dependent();
            // Of any platform, and the last first: old pixel fonts have no map that says it is Unicode.
            let maps = tables
                .tables()
                .cmap
                .iter()
                .flat_map(|cmap| (0..cmap.subtables.len()).rev().map(|at| cmap.subtables.get(at)));
            let mut indices = maps.flatten().filter_map(|map| map.glyph_index(character.into()));
            indices.find(|index| (1..tables.number_of_glyphs()).contains(&index.0)).map_or(MISSING, |index| index.0)
        })
    }

    fn glyph_at(&self, index: u16, size: i32, cache: &mut Cache) -> Glyph {
        let glyph = cache.by_size_and_index.entry((size, index)).or_insert_with(|| {
            let drawn = self.rasterize(index, size);
            let glyph = drawn.unwrap_or_else(|| Glyph::missing(size * 7 / 10, self.baseline(size)));
            cache.pixels += glyph.halo.size().element_product() as usize;
            glyph
        });
        glyph.clone()
    }

    fn rasterize(&self, index: u16, size: i32) -> Option<Glyph> {
        let (tables, id) = (self.file.borrow_dependent(), Some(GlyphId(index)).filter(|_| index != MISSING)?);
        let alone = excerpt::glyph(tables, id)?;
        let metrics = alone.metrics_indexed(0, size as f32);
        if metrics.width.max(metrics.height) > GLYPH_SIDE as usize {
            return None;
        }
        let mut picture = Bitmap::new(ivec2(metrics.width as i32, metrics.height as i32));
        for (pixel, alpha) in picture.pixels_mut().iter_mut().zip(alone.rasterize_indexed(0, size as f32).1) {
            *pixel = Color::rgba(255, 255, 255, alpha).to_pixel();
        }
        let offset = ivec2(metrics.xmin, self.baseline(size) - metrics.ymin - picture.height());
        Some(Glyph::new(picture, offset, self.pixels(tables.glyph_hor_advance(id).unwrap_or(0).into(), size)))
    }

    /// A length in the font's own units.
    fn pixels(&self, units: i32, size: i32) -> i32 {
        whole(self.metrics.scale_factor(size as f32) * units as f32)
    }
}

/// Glyphs sit on whole pixels, so that one picture of each serves everywhere.
fn whole(length: f32) -> i32 {
    libm::roundf(length) as i32
}
