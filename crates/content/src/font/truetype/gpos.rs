//! Kerning from the `GPOS` table, which is where most fonts of today keep it.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// The most entries of any one list that are read, so that a damaged font cannot hold up a frame. Fonts have a few.
const MOST: usize = 256;

/// How much further apart two glyphs stand, in the font's units, or `None` if it has no such kerning for the script of
/// `letter`.
pub(super) fn kerning(face: &Face, letter: char, left: GlyphId, right: GlyphId) -> Option<i32> {
    let table = face.tables().gpos?;
    let scripts = [script_of(letter), b"DFLT", b"latn"];
    let language = scripts.iter().find_map(|name| table.scripts.find(Tag::from_bytes(name))?.default_language)?;
    let mut features = language.feature_indices.into_iter().take(MOST).filter_map(|index| table.features.get(index));
    let feature = features.find(|feature| feature.tag == Tag::from_bytes(b"kern"))?;
    let lookups = feature.lookup_indices.into_iter().take(MOST).filter_map(|index| table.lookups.get(index));
    // Lookups add up. In each, the first subtable that knows the pair has the last word.
    let amounts =
        lookups.filter_map(|lookup| lookup.subtables.into_iter().take(MOST).find_map(|it| amount(it, left, right)));
    Some(amounts.sum())
}

fn amount(subtable: PositioningSubtable, left: GlyphId, right: GlyphId) -> Option<i32> {
    let PositioningSubtable::Pair(pairs) = subtable else { return None };
    let row = pairs.coverage().get(left)?;
    let (first, second) = match pairs {
        PairAdjustment::Format1 { sets, .. } => sets.get(row)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => matrix.get((classes.0.get(left), classes.1.get(right)))?,
    };
    Some(i32::from(first.x_advance) + i32::from(second.x_placement))
}

fn script_of(letter: char) -> &'static [u8; 4] {
    match letter {
        '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => b"grek",
        '\u{400}'..='\u{52f}' => b"cyrl",
        '\u{530}'..='\u{58f}' => b"armn",
        '\u{10a0}'..='\u{10ff}' => b"geor",
        '\u{3040}'..='\u{30ff}' => b"kana",
        _ => b"latn",
    }
}
