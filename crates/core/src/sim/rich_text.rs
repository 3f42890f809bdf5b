//! Rich text once its markup is read: plain characters, and what is done to them.
//!
//! An icon or a key is one character, whatever it shows. So a place in the text, which is a count of characters, means
//! the same on every machine.

use std::cell::Cell;
use std::fmt::{self, Write};
use std::ops::Range;
use std::{iter, mem};

use blitpunk_content::markup::{self, Look, Reader, Token};
use blitpunk_content::{Font, Sheet};
use blitpunk_raster::Sprite;
use glam::IVec2;

use crate::sim::{Assets, Phrase, Piece, TextStyle, Typesetter};

/// What a key is measured as where its name may not be known. Few names are wider.
const ANY_KEY: &str = "Escape";

/// What only `draw` knows.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a> {
    /// Writes the name of the key that gives a player an action.
    pub(crate) key_name: &'a dyn Fn(usize, &str, &Font, &mut String),
    /// The clock of icons that move.
    pub(crate) millis: u64,
}

/// What is shown in place of one character.
pub(crate) enum Insert {
    Icon(Sprite),
    /// These bytes of [`Marked::key_names`].
    Key(Range<usize>),
}

/// A text and its markup, by byte offsets in order.
#[derive(Default)]
pub(crate) struct Marked {
    pub(crate) text: String,
    pub(crate) key_names: String,
    looks: Vec<(usize, Look)>,
    inserts: Vec<(usize, Insert)>,
    /// By how many characters come before each.
    pauses: Vec<(u32, f32)>,
    length: u32,
}

/// A phrase that is translated, read and set in a font.
pub(crate) struct RichText {
    pub(crate) marked: Marked,
    pub(crate) typesetter: Typesetter,
}

thread_local! {
    /// The memory of the last text, so that a steady frame allocates nothing.
    static SPARE: Cell<Marked> = Cell::default();
}

impl RichText {
    /// A phrase in the language of `assets`. It does not depend on the key bindings, so `update` may use it.
    pub(crate) fn new(assets: &Assets, phrase: Phrase, style: &TextStyle) -> RichText {
        RichText::read(assets, phrase, style, None)
    }

    pub(crate) fn read(assets: &Assets, phrase: Phrase, style: &TextStyle, showing: Option<Showing>) -> RichText {
        let mut typesetter = Typesetter::new(style, assets);
        typesetter.font = typesetter.font.with_slots();
        let (mut marked, mut reader) = (SPARE.take(), Reader::default());
        marked.text.reserve(1024);
        // If a value's `Display` fails, what was written until then is shown.
        _ = assets.translate(phrase).pieces(&mut |piece| match piece {
            Piece::Value(value) => write!(marked, "{value}"),
            Piece::Text(mut rest) => iter::from_fn(|| reader.next(&mut rest))
                .try_for_each(|token| marked.add(token, assets, &typesetter.font, showing)),
        });
        RichText { marked, typesetter }
    }

    /// How many characters [`TextStyle::reveal`] counts in it.
    pub(crate) fn len(&self) -> u32 {
        self.marked.length
    }

    /// Each pause in order: how many characters show while it lasts, and its seconds.
    pub(crate) fn pauses(&self) -> &[(u32, f32)] {
        &self.marked.pauses
    }

    /// The characters of each page of at most this many lines. `Screen::rich_page` draws one.
    pub(crate) fn pages(&self, lines: usize) -> impl Iterator<Item = Range<u32>> {
        let text = self.marked.text.as_str();
        let (mut pages, mut offset, mut count) = (self.typesetter.pages(text, lines), 0, 0);
        iter::from_fn(move || {
            let bytes = pages.next()?;
            let start = count + text[offset..bytes.start].chars().count() as u32;
            (offset, count) = (bytes.end, start + text[bytes].chars().count() as u32);
            Some(start..count)
        })
    }

    /// How many characters show after `seconds` of typing `speed` of them a second, with a wait at each pause.
    pub(crate) fn typed_after(&self, mut seconds: f32, speed: f32) -> u32 {
        for &(shown, pause) in self.pauses() {
            let reached = shown as f32 / speed;
            if seconds < reached {
                break;
            }
            if seconds < reached + pause {
                return shown;
            }
            seconds -= pause;
        }
        ((seconds * speed) as u32).min(self.len())
    }

    /// In the screen's pixels.
    pub(crate) fn size(&self) -> IVec2 {
        self.typesetter.size(&self.marked.text).saturating_mul(IVec2::splat(self.typesetter.scale))
    }
}

impl Drop for RichText {
    fn drop(&mut self) {
        let mut marked = mem::take(&mut self.marked);
        marked.text.clear();
        marked.key_names.clear();
        marked.looks.clear();
        marked.inserts.clear();
        marked.pauses.clear();
        SPARE.set(Marked { length: 0, ..marked });
    }
}

impl Marked {
    fn add(&mut self, token: Token, assets: &Assets, font: &Font, showing: Option<Showing>) -> fmt::Result {
        match token {
            Token::Text(text) | Token::Unread(text) => return self.write_str(text),
            Token::Look(look) => self.looks.push((self.text.len(), look)),
            Token::Pause(seconds) => self.pauses.push((self.length, seconds)),
            Token::Icon { path, name, written } => {
                // A slip in a translation should not stop the game, as a missing picture elsewhere does.
                let sheet = assets.load::<Sheet>(path).ok();
                let at = |millis| markup::icon(sheet.as_ref()?, name, millis);
                let Some((first, now)) = at(0).zip(at(showing.map_or(0, |showing| showing.millis))) else {
                    return self.write_str(written);
                };
                self.insert(Insert::Icon(now), first.size().x);
            }
            Token::Key { action, player } => {
                let start = self.key_names.len();
                match showing {
                    Some(showing) => (showing.key_name)(player, action, font, &mut self.key_names),
                    None => self.key_names.push_str(ANY_KEY),
                }
                let width = font.lines(&self.key_names[start..], None).next().map_or(0, |line| line.width);
                self.insert(Insert::Key(start..self.key_names.len()), width);
            }
        }
        Ok(())
    }

    fn insert(&mut self, insert: Insert, width: i32) {
        self.inserts.push((self.text.len(), insert));
        self.text.push(Font::slot(width));
        self.length += 1;
    }

    pub(crate) fn look_at(&self, offset: usize) -> Look {
        let passed = &self.looks[..self.looks.partition_point(|&(start, _)| start <= offset)];
        passed.last().map_or(Look::default(), |&(_, look)| look)
    }

    pub(crate) fn insert_at(&self, offset: usize) -> Option<&Insert> {
        self.inserts.binary_search_by_key(&offset, |&(start, _)| start).ok().map(|index| &self.inserts[index].1)
    }

    /// The byte offset of the character with this many before it, or else of the end.
    pub(crate) fn offset_of(&self, character: u32) -> usize {
        self.text.char_indices().nth(character as usize).map_or(self.text.len(), |(offset, _)| offset)
    }
}

impl Write for Marked {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            // Or a player's name could keep room as an icon does.
            self.text.push(if Font::slot_width(character).is_some() { char::REPLACEMENT_CHARACTER } else { character });
            self.length += 1;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use blitpunk_content::Files;
    use blitpunk_raster::Bitmap;

    use super::*;
    use crate::sim::Tick;

    const PLAIN: TextStyle = TextStyle::new();

    fn tick() -> Tick {
        Tick::for_tests(Files::memory([("coin.png", Bitmap::new((20, 7)).to_png().unwrap())]))
    }

    #[test]
    fn tags_take_no_room_and_icons_and_keys_take_theirs() {
        let tick = tick();
        assert_eq!(tick.measure_rich("[wave]H[pause=1][color=red]H", PLAIN), tick.measure("HH", PLAIN));
        assert_eq!(tick.measure_rich("H[icon=coin.png]H", PLAIN.scale(2)).x, 2 * (6 + 21 + 5));
        assert_eq!(tick.measure_rich("[key=Jump]", PLAIN), tick.measure("Escape", PLAIN));
        assert_eq!(tick.measure_rich("H [icon=coin.png]", PLAIN.wrap(28)), IVec2::splat(20));
    }

    #[test]
    fn pages_and_pauses_count_an_icon_or_a_key_as_one_character() {
        let text = "é[pause=0.5] [icon=coin.png] [color=red]three\n[key=Up][pause=2]";
        let rich = RichText::new(&tick().assets, text.into(), &PLAIN.wrap(36));
        assert_eq!((rich.len(), rich.pauses()), (11, &[(1, 0.5), (11, 2.0)][..]));
        assert_eq!(rich.pages(1).collect::<Vec<_>>(), [0..3, 4..9, 10..11]);
        assert_eq!(rich.pages(2).collect::<Vec<_>>(), [0..9, 10..11]);
    }

    #[test]
    fn typing_waits_at_each_pause() {
        let rich = RichText::new(&tick().assets, "ab[pause=1]cd[pause=0.5]e".into(), &PLAIN);
        let typed = [0.0, 0.5, 1.0, 1.9, 2.5, 3.0, 3.9, 4.0, 99.0].map(|seconds| rich.typed_after(seconds, 2.0));
        assert_eq!(typed, [0, 1, 2, 2, 3, 4, 4, 5, 5]);
    }
}
