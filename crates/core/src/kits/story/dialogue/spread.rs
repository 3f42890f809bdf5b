//! A line that every language shows on the same pages, in the same time.
//!
//! Each player of a match reads their own language and all press the same game on, so the longest language sets the
//! number of pages and the time that each takes.

use std::cell::Cell;
use std::fmt::Write;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::line::Wording;
use crate::sim::{Assets, RichText, TextStyle, Typesetter};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub(crate) wording: Wording,
    pages: u32,
    /// Counted from 0.
    page: u32,
    /// The most that any language types on this page.
    length: u32,
}

/// What a box has room for, and how it reads its text.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) style: TextStyle,
    pub(crate) lines: u8,
    pub(crate) is_rich: bool,
    /// Characters a second, by which a pause counts as so many of them.
    pub(crate) speed: f32,
}

/// One language's part of a page.
pub(crate) struct Page<'a> {
    pub(crate) content: Content<'a>,
    /// How many characters show.
    pub(crate) shown: u32,
    /// How many there are to type, with the pauses. None are if the language has too few lines to have one for this
    /// page, and keeps the last.
    length: u32,
}

pub(crate) enum Content<'a> {
    Plain(&'a str),
    /// These characters of the whole.
    Rich(Range<u32>),
}

impl Spread {
    /// On its first page.
    pub(super) fn new(wording: Wording, assets: &Assets, room: Room) -> Self {
        let mut spread = Spread { wording, pages: 1, page: 0, length: 0 };
        for language in assets.in_each_language() {
            let lines = match room.is_rich {
                true => RichText::new(&language, spread.wording.phrase(&language), &room.style).pages(1).count(),
                false => {
                    Typesetter::new(&room.style, &language).lines(&spread.wording.letters(&language, false)).count()
                }
            };
            spread.pages = spread.pages.max((lines as u32).div_ceil(room.lines.max(1).into()));
        }
        spread.open_at(0, assets, room);
        spread
    }

    pub(super) fn length(&self) -> u32 {
        self.length
    }

    pub(super) fn is_on_last_page(&self) -> bool {
        self.page >= self.pages.saturating_sub(1)
    }

    /// Turns so many pages, as far as there are any.
    pub(super) fn turn(&mut self, pages: u32, assets: &Assets, room: Room) {
        self.open_at(self.page.saturating_add(pages).min(self.pages.saturating_sub(1)), assets, room);
    }

    fn open_at(&mut self, page: u32, assets: &Assets, room: Room) {
        (self.page, self.length) = (page, 0);
        for language in assets.in_each_language() {
            let mut length = 0;
            self.read(&language, room, 0, &mut |page| length = page.length);
            self.length = self.length.max(length);
        }
    }

    /// Shows `reader` this page in the language of `assets`, as it is once so much of the longest has been typed. A
    /// steady frame allocates nothing.
    pub(crate) fn read(&self, assets: &Assets, room: Room, typed: u32, reader: &mut dyn FnMut(Page)) {
        if room.is_rich {
            return reader(self.rich_page(assets, room, typed));
        }
        thread_local!(static SPARE: Cell<String> = const { Cell::new(String::new()) });
        let mut text = SPARE.take();
        text.clear();
        _ = write!(text, "{}", self.wording.translated(assets));
        let typesetter = Typesetter::new(&room.style, assets);
        let (share, is_new) = self.share(typesetter.lines(&text).count(), room.lines);
        let lines = typesetter.lines(&text).skip(share.start).take(share.len());
        let span = lines.map(|line| line.start..line.start + line.text.len()).reduce(|all, line| all.start..line.end);
        let page = &text[span.unwrap_or_default()];
        let length = if is_new { page.chars().count() as u32 } else { 0 };
        reader(Page { content: Content::Plain(page), shown: self.progress(length, typed), length });
        SPARE.set(text);
    }

    fn rich_page(&self, assets: &Assets, room: Room, typed: u32) -> Page<'static> {
        let rich = RichText::new(assets, self.wording.phrase(assets), &room.style);
        let (share, is_new) = self.share(rich.pages(1).count(), room.lines);
        let span = rich.pages(1).skip(share.start).take(share.len()).reduce(|all, line| all.start..line.end);
        let span = span.unwrap_or_default();
        let pauses = rich.pauses().iter().filter(|(before, _)| (span.start..=span.end).contains(before));
        let pauses = pauses.map(|&(before, seconds)| (before - span.start, (seconds * room.speed) as u32));
        let length = pauses.clone().fold(span.end - span.start, |length, (_, pause)| length.saturating_add(pause));
        let length = if is_new { length } else { 0 };
        let wait = |shown: u32, (before, pause): (u32, u32)| shown.saturating_sub(pause).max(before.min(shown));
        Page { shown: pauses.fold(self.progress(length, typed), wait), content: Content::Rich(span), length }
    }

    /// How much of a page of this length is typed. All languages finish together.
    fn progress(&self, length: u32, typed: u32) -> u32 {
        if length == 0 || typed >= self.length {
            return u32::MAX;
        }
        (u64::from(length) * u64::from(typed) / u64::from(self.length)) as u32
    }

    /// Which of so many lines are on this page, and whether they are new.
    fn share(&self, lines: usize, on_a_page: u8) -> (Range<usize>, bool) {
        let (lines, pages, page) = (lines as u64, u64::from(self.pages.max(1)), u64::from(self.page));
        let full = u64::from(on_a_page.max(1));
        // A language that needs every page fills them as it would alone. Any other is shared out evenly.
        let start = |page: u64| match lines.div_ceil(full) == pages {
            true => (page * full).min(lines) as usize,
            false => (page * lines).div_ceil(pages).min(lines) as usize,
        };
        let (first, end) = (start(page), start(page + 1));
        if first < end { (first..end, true) } else { (end.saturating_sub(1)..end, false) }
    }
}
