//! How a line is paged and typed.

use super::Dialogue;
use super::layout::Layout;
use super::spread::Spread;
use crate::sim::{Name, Tick};

/// The theme's sound is played once in this many characters.
const CHARACTERS_A_SOUND: u32 = 3;

impl Dialogue {
    fn unread(&self) -> &str {
        self.text.get(self.page.end..).unwrap_or_default().trim_start()
    }

    /// How many characters there are to type on this page.
    pub(super) fn length(&self) -> usize {
        self.spread().map_or_else(|| self.page().chars().count(), |spread| spread.length() as usize)
    }

    pub(super) fn is_on_last_page(&self) -> bool {
        self.spread().map_or_else(|| self.unread().is_empty(), Spread::is_on_last_page)
    }

    /// Turns at least one, and at most so many. Says whether there was another.
    pub(super) fn turn_pages(&mut self, pages: u32, tick: &Tick) -> bool {
        let room = Layout::of(self, &tick.assets, tick.screen_size).text_room;
        match &mut self.spread {
            Some(spread) if spread.is_on_last_page() => return false,
            Some(spread) => spread.turn(pages, &tick.assets, room),
            None => {
                let rest = self.unread();
                let Some(page) = tick.pages(rest, room.style, room.lines.into()).next() else { return false };
                let start = self.text.len() - rest.len();
                self.page = start..start + page.len();
            }
        }
        self.typed = 0.0;
        true
    }

    /// How many characters have made a sound. None does in a pause of the game's first language.
    fn heard(&self, tick: &Tick) -> u32 {
        let mut heard = self.typed();
        if let Some(spread) = self.spread().filter(|_| self.is_rich() && self.theme().sound != Name::EMPTY) {
            let room = Layout::of(self, &tick.assets, tick.screen_size).text_room;
            spread.read(&tick.assets, room, self.typed(), &mut |page| heard = heard.min(page.shown));
        }
        heard
    }

    pub(super) fn type_on(&mut self, all: bool, tick: &mut Tick) {
        let (before, speed) = (self.heard(tick), self.theme().speed);
        let length = self.length() as f32;
        self.typed = if all || speed <= 0.0 { length } else { self.typed + speed / tick.rate as f32 };
        if before.div_ceil(CHARACTERS_A_SOUND) != self.heard(tick).div_ceil(CHARACTERS_A_SOUND) {
            let pitch = self.theme().speaker(self.speaker).and_then(|speaker| speaker.pitch);
            tick.play(self.theme().sound).pitch(pitch.unwrap_or(1.0));
        }
    }
}
