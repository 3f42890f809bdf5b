//! A line that every language shows on the same pages, in the same time.
//!
//! Each player of a match reads their own language and all press the same game on, so the longest language sets the
//! number of pages and the time that each takes.

use std::cell::Cell;
use std::fmt::Write;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::line::Wording;
use crate::sim::{Assets, TextStyle, Typesetter};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Spread {
    wording: Wording,
    pages: u32,
    /// Counted from 0.
    page: u32,
    /// The most characters that any language types on this page.
    length: u32,
}

/// What a box has room for.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) style: TextStyle,
    pub(crate) lines: u8,
}

/// One language's part of a page.
pub(crate) struct Page<'a> {
    pub(crate) text: &'a str,
    /// False if the language has too few lines to have one for this page, so that it keeps the last.
    is_new: bool,
}

impl Spread {
    /// On its first page.
    pub(super) fn new(wording: Wording, assets: &Assets, room: Room) -> Self {
        let mut spread = Spread { wording, pages: 1, page: 0, length: 0 };
        for language in assets.in_each_language() {
            let text = spread.wording.translated(&language).to_string();
            let lines = Typesetter::new(&room.style, &language).lines(&text).count() as u32;
            spread.pages = spread.pages.max(lines.div_ceil(room.lines.max(1).into()));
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
            self.read(&language, room, &mut |page| length = if page.is_new { page.text.chars().count() } else { 0 });
            self.length = self.length.max(length as u32);
        }
    }

    /// Shows `reader` this page in the language of `assets`. A steady frame allocates nothing.
    pub(crate) fn read(&self, assets: &Assets, room: Room, reader: &mut dyn FnMut(Page)) {
        thread_local!(static SPARE: Cell<String> = const { Cell::new(String::new()) });
        let mut text = SPARE.take();
        text.clear();
        _ = write!(text, "{}", self.wording.translated(assets));
        let typesetter = Typesetter::new(&room.style, assets);
        let (share, is_new) = self.share(typesetter.lines(&text).count(), room.lines);
        let mut lines = typesetter.lines(&text).skip(share.start).take(share.len());
        let span = lines.next().map(|first| {
            let last = lines.last().unwrap_or(first);
            first.start..last.start + last.text.len()
        });
        reader(Page { text: &text[span.unwrap_or_default()], is_new });
        SPARE.set(text);
    }

    /// How many characters of a page show once `typed` of the longest do. All languages finish together.
    pub(crate) fn shown(&self, page: &Page, typed: u32) -> u32 {
        if !page.is_new || typed >= self.length {
            return u32::MAX;
        }
        (page.text.chars().count() as u64 * u64::from(typed) / u64::from(self.length)) as u32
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
