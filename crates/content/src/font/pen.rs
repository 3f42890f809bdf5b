//! Setting glyphs in a row, in the order in which they are read.

use std::borrow::Cow;
use std::sync::LazyLock;

use blitpunk_raster::{Bitmap, Region};
use glam::{IVec2, ivec2};

use super::accents::{composed, dotless, is_above, is_mark};
use super::breaks::is_spaced;
#[cfg(feature = "shaping")]
use super::shaping::Cursor;
use super::{Font, Glyph};
use crate::limits::GLYPH_SIDE;

const SPACES_IN_A_TAB: i32 = 4;

/// The first of the characters that stand for slots. They are from the last plane for private use.
const SLOTS: u32 = 0x10_0000;

impl Font {
    /// The same font, in which each [`slot`](Self::slot) is an empty letter.
    #[doc(hidden)]
    #[must_use]
    pub fn with_slots(&self) -> Font {
        Font { has_slots: true, ..self.clone() }
    }

    /// The character that keeps this much room in a line for something that is not text.
    #[doc(hidden)]
    pub fn slot(width: i32) -> char {
        char::from_u32(SLOTS + width.clamp(0, GLYPH_SIDE) as u32).unwrap_or_default()
    }

    /// The room that a [`slot`](Self::slot) keeps.
    #[doc(hidden)]
    pub fn slot_width(character: char) -> Option<i32> {
        u32::from(character).checked_sub(SLOTS).map(|width| width as i32).filter(|&width| width <= GLYPH_SIDE)
    }
}

/// What a character adds to a line.
pub(super) struct Stroke<'a> {
    /// Whether it belongs to the letter before, so that no line may begin with it.
    pub(super) is_joined: bool,
    /// With the place of its picture.
    pub(super) glyph: Option<(Cow<'a, Glyph>, IVec2)>,
}

/// Moves along a line.
pub(super) struct Pen<'a> {
    font: &'a Font,
    pub(super) x: i32,
    /// The width of what is written so far.
    pub(super) reach: i32,
    previous: Option<char>,
    /// The box around the last letter, grown up and down by its marks.
    letter: Option<Region>,
    /// Whether the next character is a mark that the last glyph already shows.
    has_drawn_mark: bool,
    /// If the last character is in a shaped word: its place there, which has its glyphs, and that character.
    #[cfg(feature = "shaping")]
    pub(super) word: Option<(Cursor, char)>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(font: &'a Font) -> Self {
        Pen {
            font,
            x: 0,
            reach: 0,
            previous: None,
            letter: None,
            has_drawn_mark: false,
            #[cfg(feature = "shaping")]
            word: None,
        }
    }

    /// Moves past `character`, with which `rest` begins. White space and control characters make no stroke.
    pub(super) fn write(&mut self, mut character: char, rest: &str) -> Option<Stroke<'a>> {
        #[cfg(feature = "shaping")]
        if let Some(stroke) = self.shaped(character, rest) {
            return Some(stroke);
        }
        if character != '\t' && takes_no_room(character) {
            return None;
        }
        if let Some(letter) = self.letter.filter(|_| is_mark(character)) {
            let glyph =
                if std::mem::take(&mut self.has_drawn_mark) { None } else { Some(self.mark(character, letter)) };
            return Some(Stroke { is_joined: true, glyph });
        }
        if let Some(width) = Font::slot_width(character).filter(|_| self.font.has_slots) {
            return Some(self.slot(width));
        }
        if let Some(mark) = rest.chars().nth(1).filter(|&next| is_mark(next)) {
            character = self.under(mark, character);
        }
        let kerning = self.previous.replace(character).map_or(0, |previous| self.font.kerning(previous, character));
        let x = self.x.saturating_add(kerning);
        if character.is_whitespace() {
            self.x = x.saturating_add(self.gap(character));
            (self.reach, self.letter) = (self.x, None);
            return None;
        }
        let glyph = self.font.glyph(character);
        let position = glyph.offset.saturating_add(ivec2(x, 0));
        self.x = x.saturating_add(glyph.advance);
        self.reach = self.reach.max(x.saturating_add(glyph.reach()));
        self.letter = Some(Region::at(position, glyph.sprite.size()));
        Some(Stroke { is_joined: glyph.advance == 0 && !is_spaced(character), glyph: Some((glyph, position)) })
    }

    #[cfg(feature = "shaping")]
    fn shaped(&mut self, character: char, rest: &str) -> Option<Stroke<'a>> {
        let within = self.word.take().and_then(|(cursor, last)| cursor.after(last));
        let cursor = within.or_else(|| Cursor::at_word(self.font, rest))?;
        let advance = cursor.cluster().map_or(0, |cluster| cluster.advance);
        self.x = self.x.saturating_add(advance);
        (self.reach, self.previous, self.letter) = (self.reach.max(self.x), None, None);
        self.word = Some((cursor, character));
        Some(Stroke { is_joined: advance == 0, glyph: None })
    }

    /// What to draw for a letter that has a mark. The type designer's own drawing of the two is the best.
    fn under(&mut self, mark: char, letter: char) -> char {
        let face = self.font.face_for(letter);
        let whole = composed(letter, mark).filter(|&whole| face.has(whole));
        self.has_drawn_mark = whole.is_some();
        whole.or(Some(dotless(letter)).filter(|&bare| is_above(mark) && face.has(bare))).unwrap_or(letter)
    }

    /// Puts a mark in the middle of its letter, and moves it up or down until it is clear.
    fn mark(&mut self, mark: char, letter: Region) -> (Cow<'a, Glyph>, IVec2) {
        let glyph = self.font.glyph(mark);
        let (size, baseline) = (glyph.sprite.size(), self.font.baseline());
        let is_at_the_right = matches!(mark, '\u{315}' | '\u{31b}' | '\u{328}');
        let spare = letter.width - size.x;
        let x = letter.x.saturating_add(if is_at_the_right { spare } else { (spare + 1).div_euclid(2) });
        let bottom = letter.y + letter.height;
        let y = match glyph.offset.y {
            y if is_above(mark) => y.min(letter.y - (baseline / 24).max(1) - size.y),
            y if y >= baseline - 1 && bottom > baseline + 1 => y.max(bottom),
            y => y,
        };
        // A pile of marks stops growing, so that no text can carry a number out of range.
        let [top, bottom] = [letter.y.min(y), bottom.max(y + size.y)].map(|y| y.clamp(-4 * GLYPH_SIDE, 4 * GLYPH_SIDE));
        self.letter = Some(Region { y: top, height: bottom - top, ..letter });
        (glyph, ivec2(x, y))
    }

    fn slot(&mut self, width: i32) -> Stroke<'a> {
        static EMPTY: LazyLock<Glyph> = LazyLock::new(|| Glyph::new(Bitmap::default(), IVec2::ZERO, 0));
        let position = ivec2(self.x, 0);
        self.reach = self.reach.max(self.x.saturating_add(width));
        (self.x, self.previous, self.letter) = (self.x.saturating_add(width + 1), None, None);
        Stroke { is_joined: false, glyph: Some((Cow::Borrowed(&EMPTY), position)) }
    }

    fn gap(&self, blank: char) -> i32 {
        let first = self.font.face_for(' ');
        let space = || if first.has(' ') { first.glyph(' ').advance } else { first.line_height() / 3 };
        match blank {
            '\t' => SPACES_IN_A_TAB * space(),
            _ if blank != ' ' && self.font.has(blank) => self.font.glyph(blank).advance,
            _ => space(),
        }
    }
}

/// Control characters, the soft hyphen, joiners, direction marks, variation selectors and the byte order mark.
fn takes_no_room(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
        || matches!(character, '\u{34f}' | '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
