//! Setting glyphs in a row, and breaking text into lines.

use std::borrow::Cow;
use std::iter;

use glam::{IVec2, ivec2};

use super::{Font, Glyph};

const SPACES_IN_A_TAB: i32 = 4;

/// One line of a text, as [`Font::lines`] breaks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextLine<'a> {
    /// The line, without the line break or the spaces at which it was wrapped.
    pub text: &'a str,
    /// The byte offset at which it starts in the whole text.
    pub start: usize,
    /// Its width in pixels.
    pub width: i32,
}

/// A glyph at its place in a line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlacedGlyph<'a> {
    /// What to draw.
    pub glyph: Cow<'a, Glyph>,
    /// Where its picture goes, from the top left corner of the line.
    pub position: IVec2,
    /// The byte offset of its character in the line.
    pub index: usize,
}

impl Font {
    /// Breaks `text` at each line feed, and wherever a line would grow wider than `wrap`: at a space or after a hyphen
    /// if it can, and otherwise inside the word. Empty text has no lines. Nothing is allocated.
    pub fn lines<'a>(&self, text: &'a str, wrap: Option<i32>) -> impl Iterator<Item = TextLine<'a>> + use<'a> {
        let font = self.clone();
        let mut start = 0;
        iter::from_fn(move || {
            let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
            let cut = font.first_cut(rest, wrap.unwrap_or(i32::MAX));
            let line = TextLine { text: rest[..cut.end].trim_end_matches('\r'), start, width: cut.width };
            start += cut.resume;
            Some(line)
        })
    }

    /// The glyphs of one line, kerned. White space and control characters have none.
    pub fn glyphs<'a>(&'a self, line: &'a str) -> impl Iterator<Item = PlacedGlyph<'a>> {
        let mut pen = Pen::new(self);
        line.char_indices().filter_map(move |(index, character)| {
            let (x, glyph) = pen.write(character)?;
            Some(PlacedGlyph { position: glyph.offset.saturating_add(ivec2(x, 0)), glyph, index })
        })
    }

    fn first_cut(&self, text: &str, wrap: i32) -> Cut {
        let mut pen = Pen::new(self);
        // Where the line would end if it were wrapped now, and the last good place for that.
        let mut inked = Cut { end: 0, resume: 0, width: 0 };
        let mut between_words = None;
        let mut previous = ' ';
        for (index, character) in text.char_indices() {
            if character == '\n' {
                return Cut { end: index, resume: index + 1, width: pen.reach.min(wrap).max(inked.width) };
            }
            if pen.write(character).is_some() {
                if inked.end > 0 {
                    inked.resume = index;
                    if may_break(previous, character) {
                        between_words = Some(inked);
                    }
                    if pen.reach > wrap {
                        return between_words.unwrap_or(inked);
                    }
                }
                (inked.end, inked.width) = (index + character.len_utf8(), pen.reach);
            }
            previous = character;
        }
        Cut { end: text.len(), resume: text.len(), width: pen.reach.min(wrap).max(inked.width) }
    }
}

/// Where a line ends and the next one starts, in bytes, and how wide it is.
#[derive(Clone, Copy)]
struct Cut {
    end: usize,
    resume: usize,
    width: i32,
}

fn may_break(before: char, after: char) -> bool {
    match before {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        '-' | '–' => after.is_alphabetic(),
        '—' | '\u{200b}' => true,
        _ => before.is_whitespace(),
    }
}

/// Control characters, the soft hyphen, joiners, direction marks, variation selectors and the byte order mark.
fn takes_no_room(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Moves along a line.
struct Pen<'a> {
    font: &'a Font,
    x: i32,
    /// The width of what is written so far.
    reach: i32,
    previous: Option<char>,
}

impl<'a> Pen<'a> {
    fn new(font: &'a Font) -> Self {
        Pen { font, x: 0, reach: 0, previous: None }
    }

    /// Moves past `character`, and gives its glyph with the place of the pen before it.
    fn write(&mut self, character: char) -> Option<(i32, Cow<'a, Glyph>)> {
        if character != '\t' && takes_no_room(character) {
            return None;
        }
        let kerning = self.previous.replace(character).map_or(0, |previous| self.font.kerning(previous, character));
        let x = self.x.saturating_add(kerning);
        if character.is_whitespace() {
            self.x = x.saturating_add(self.gap(character));
            self.reach = self.x;
            return None;
        }
        let glyph = self.font.glyph(character);
        self.x = x.saturating_add(glyph.advance);
        self.reach = self.reach.max(x.saturating_add(glyph.reach()));
        Some((x, glyph))
    }

    fn gap(&self, blank: char) -> i32 {
        // A space is the first font's, even one that has none, so that a fallback moves no word.
        let first = &self.font.faces[0];
        let space = || if first.has(' ') { first.glyph(' ').advance } else { first.line_height() / 3 };
        match blank {
            '\t' => SPACES_IN_A_TAB * space(),
            _ if blank != ' ' && self.font.has(blank) => self.font.glyph(blank).advance,
            _ => space(),
        }
    }
}
