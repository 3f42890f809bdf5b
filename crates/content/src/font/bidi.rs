//! Lines that are shaped, or that have text from right to left.
//!
//! The pen sets a line in the order of reading, as it did to wrap it. Its letters are then dealt out again from left to
//! right, in the order that Unicode's bidirectional algorithm gives.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, ivec2};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::pen::Pen;
use super::shaping::needs_shaping;
use super::{Font, Glyph, PlacedGlyph};

/// How many bytes of lines are kept before the cache starts afresh.
const KEPT_BYTES: usize = 32 << 10;

/// Each is shown as the one beside it, when it is read from right to left.
const MIRRORED: [[char; 2]; 8] =
    [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»'], ['‹', '›'], ['≤', '≥'], ['⟨', '⟩']];

/// It has the length in bytes of a slot, and no direction of its own.
const NEUTRAL: char = '\u{1f0a0}';

pub(super) type Glyphs = Arc<[PlacedGlyph<'static>]>;

/// The algorithm allocates, so a steady frame takes its lines from here.
#[derive(Default)]
struct Kept {
    by_hash: BTreeMap<u64, Vec<(Font, String, Glyphs)>>,
    bytes: usize,
}

/// What moves as one: a letter with its marks, a cluster or a space.
struct Letter {
    left: i32,
    first_glyph: usize,
}

/// Whether the paragraph that `text` begins with is read from right to left, as its first letter says.
pub(super) fn is_right_to_left(text: &str) -> bool {
    let paragraph = text.chars().take_while(|&character| character != '\n');
    let mut classes = paragraph.filter(|&character| Font::slot_width(character).is_none()).map(bidi_class);
    classes
        .find(|class| matches!(class, BidiClass::L | BidiClass::R | BidiClass::AL))
        .is_some_and(|it| it != BidiClass::L)
}

/// The glyphs of a line in the order of reading, or `None` if the pen alone can place them.
pub(super) fn glyphs(font: &Font, line: &str, is_right_to_left: bool) -> Option<Glyphs> {
    thread_local!(static KEPT: RefCell<Kept> = RefCell::default());
    let turns = |character| matches!(character, '\u{61c}' | '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}');
    if !is_right_to_left && !line.chars().any(|character| needs_shaping(character) || turns(character)) {
        return None;
    }
    KEPT.with_borrow_mut(|kept| {
        if kept.bytes > KEPT_BYTES {
            *kept = Kept::default();
        }
        let alike = kept.by_hash.entry(xxh3_64_with_seed(line.as_bytes(), is_right_to_left.into())).or_default();
        if let Some((.., glyphs)) = alike.iter().find(|(own, text, _)| own.sets_as(font) && text == line) {
            return Some(glyphs.clone());
        }
        let glyphs = arranged(font, line, is_right_to_left);
        alike.push((font.clone(), line.to_owned(), glyphs.clone()));
        kept.bytes += line.len() + 1;
        Some(glyphs)
    })
}

fn arranged(font: &Font, line: &str, is_right_to_left: bool) -> Glyphs {
    let neutral: String = line.chars().map(|it| if Font::slot_width(it).is_some() { NEUTRAL } else { it }).collect();
    let direction = if is_right_to_left { Level::rtl() } else { Level::ltr() };
    let by_byte = ParagraphBidiInfo::new(&neutral, Some(direction)).reordered_levels(0..line.len());
    let (mut pen, mut start) = (Pen::new(font), 0);
    let (mut letters, mut levels, mut glyphs) = (Vec::new(), Vec::new(), Vec::new());
    for (index, character) in line.char_indices() {
        let (left, level) = (pen.x, by_byte[index]);
        let stroke = pen.write(if level.is_rtl() { mirrored(character) } else { character }, &line[index..]);
        if letters.is_empty() || !stroke.as_ref().is_some_and(|stroke| stroke.is_joined) {
            letters.push(Letter { left, first_glyph: glyphs.len() });
            levels.push(level);
            start = index;
        }
        let mut add = |glyph: &Glyph, position: IVec2| {
            glyphs.push(PlacedGlyph { glyph: Cow::Owned(glyph.clone()), position, index: start });
        };
        if let Some((glyph, position)) = stroke.and_then(|stroke| stroke.glyph) {
            add(&glyph, position);
        }
        if let Some((cursor, cluster)) = pen.word.as_ref().and_then(|(cursor, _)| Some((cursor, cursor.cluster()?))) {
            cluster.glyphs.iter().for_each(|(glyph, place)| add(glyph, place.saturating_add(ivec2(left, cursor.drop))));
        }
    }
    letters.push(Letter { left: pen.x, first_glyph: glyphs.len() });
    let mut x = 0i32;
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        let (letter, next) = (&letters[index], &letters[index + 1]);
        for placed in &mut glyphs[letter.first_glyph..next.first_glyph] {
            placed.position.x = placed.position.x.saturating_sub(letter.left).saturating_add(x);
        }
        x = x.saturating_add(next.left.saturating_sub(letter.left));
    }
    glyphs.into()
}

fn mirrored(character: char) -> char {
    let pair = MIRRORED.iter().find(|pair| pair.contains(&character));
    pair.map_or(character, |&[open, close]| if character == open { close } else { open })
}

impl Font {
    /// Whether both set every text alike.
    fn sets_as(&self, other: &Font) -> bool {
        let mut pairs = self.faces.iter().zip(&other.faces);
        (self.faces.len(), self.has_slots, self.reads_gpos) == (other.faces.len(), other.has_slots, other.reads_gpos)
            && pairs.all(|(one, other)| one.is(other) && one.size() == other.size())
    }
}
