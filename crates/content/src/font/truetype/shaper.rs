//! Asks HarfRust which glyphs a word has, and where. It works in the font's units, which are whole numbers.

use std::sync::{Arc, OnceLock};

use glam::ivec2;
use harfrust::{Buffer, ShapeOptions, ShaperFont};

use super::{Cache, ENTRY, TrueType};
use crate::font::run::{Cluster, Run};

pub(super) struct Shaper {
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Read when it is first needed, which for most fonts is never.
    font: OnceLock<Option<harfrust::Font>>,
}

impl Shaper {
    pub(super) fn new(bytes: Arc<Vec<u8>>) -> Self {
        Shaper { bytes, font: OnceLock::new() }
    }

    fn shape(&self, text: &str) -> Option<Buffer> {
        let font = self.font.get_or_init(|| harfrust::Font::new(self.bytes.clone(), 0)).as_ref()?;
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).ok().map(|()| buffer)
    }
}

impl TrueType {
    pub(super) fn run(&self, text: &str, size: i32, cache: &mut Cache) -> Option<Arc<Run>> {
        if let Some(run) = cache.runs_by_size.get(&size).and_then(|runs| runs.get(text)) {
            return Some(run.clone());
        }
        let buffer = self.shaper.shape(text)?;
        let (mut clusters, mut pen) = (Vec::<Cluster>::new(), 0i32);
        // They come from left to right, whichever way the script is read.
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = info.cluster as usize;
            if clusters.last().is_none_or(|last| last.start != start) {
                clusters.push(Cluster { start, advance: 0, glyphs: Vec::new() });
                pen = 0;
            }
            let (cluster, glyph) = (clusters.last_mut()?, self.glyph_at(info.glyph_id as u16, size, cache));
            let shift =
                [pen.saturating_add(place.x_offset), place.y_offset.saturating_neg()].map(|it| self.pixels(it, size));
            let position = glyph.offset.saturating_add(ivec2(shift[0], shift[1]));
            cluster.glyphs.push((glyph, position));
            pen = pen.saturating_add(place.x_advance);
            cluster.advance = self.pixels(pen, size);
        }
        clusters.sort_by_key(|cluster| cluster.start);
        cache.pixels += 4 * ENTRY * (buffer.len() + 1);
        let run = Arc::new(Run { length: text.len(), clusters });
        cache.runs_by_size.entry(size).or_default().insert(text.to_owned(), run.clone());
        Some(run)
    }
}
