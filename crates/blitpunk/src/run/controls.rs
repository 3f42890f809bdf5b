//! Turns device events, which come at any time, into one input frame a player and tick.

use std::collections::{BTreeSet, VecDeque};

use glam::IVec2;

use super::Key;
use super::bindings::{Binding, Bindings};
use crate::sim::{Frames, InputFrame, MAX_PLAYERS};

/// Presses of one action that can wait for a tick. More than this only pile up in a stall, and would be stale.
const MAX_WAITING_PRESSES: u8 = 3;
/// Typed characters that can wait for a tick.
const MAX_WAITING_TEXT: usize = 256;

/// A key, with the player whose pad it is on. The keyboard and the mouse count as pad 0.
type Source = (usize, Key);

pub(crate) struct Controls {
    bindings: Bindings,
    down: BTreeSet<Source>,
    /// For each player and action, the presses that no tick has seen yet.
    waiting: [[u8; u64::BITS as usize]; MAX_PLAYERS],
    last: Frames,
    pointer: IVec2,
    wheel: f32,
    text: VecDeque<char>,
}

fn source(binding: Binding) -> Source {
    (if binding.key.is_on_pad() { binding.player } else { 0 }, binding.key)
}

impl Controls {
    pub(crate) fn new(bindings: Bindings) -> Self {
        Controls {
            bindings,
            down: BTreeSet::new(),
            waiting: [[0; _]; _],
            last: Frames::default(),
            pointer: IVec2::ZERO,
            wheel: 0.0,
            text: VecDeque::new(),
        }
    }

    /// A key of the keyboard or the mouse (`pad` 0), or of that player's pad, went down or came up.
    pub(crate) fn key(&mut self, pad: usize, key: Key, down: bool) {
        let before = self.held();
        if down {
            self.down.insert((pad, key));
        } else {
            self.down.remove(&(pad, key));
        }
        for ((waiting, now), before) in
            self.waiting.iter_mut().zip(Self::held_of(&self.bindings, &self.down)).zip(before)
        {
            for (bit, presses) in waiting.iter_mut().enumerate() {
                if (now & !before) >> bit & 1 == 1 {
                    *presses = (*presses + 1).min(MAX_WAITING_PRESSES);
                }
            }
        }
    }

    pub(crate) fn point(&mut self, pixel: IVec2) {
        self.pointer = pixel;
    }

    pub(crate) fn scroll(&mut self, notches: f32) {
        self.wheel += notches;
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        let wanted = text.chars().filter(|&character| !character.is_control() || matches!(character, '\u{8}' | '\r'));
        self.text.extend(wanted.take(MAX_WAITING_TEXT - self.text.len()));
    }

    /// A window that has lost focus hears of no more releases, so everything is let go now.
    pub(crate) fn release_all(&mut self) {
        self.down.clear();
    }

    /// The input for the next tick.
    pub(crate) fn next_frames(&mut self) -> Frames {
        let mut frames = Frames::default();
        for (player, mut held) in self.held().into_iter().enumerate() {
            for (bit, presses) in self.waiting[player].iter_mut().enumerate().filter(|(_, presses)| **presses > 0) {
                // A press is seen as up on one tick and down on the next, so one that was down is first let go.
                if self.last[player].held >> bit & 1 == 1 {
                    held &= !(1 << bit);
                } else {
                    held |= 1 << bit;
                    *presses -= 1;
                }
            }
            frames[player] = InputFrame { held, ..InputFrame::NONE };
        }
        let notches = self.wheel as i8;
        self.wheel -= f32::from(notches);
        frames[0] = frames[0].point(self.pointer).scroll(notches).typing(std::iter::from_fn(|| self.text.pop_front()));
        self.last = frames;
        frames
    }

    fn held(&self) -> [u64; MAX_PLAYERS] {
        Self::held_of(&self.bindings, &self.down)
    }

    fn held_of(bindings: &Bindings, down: &BTreeSet<Source>) -> [u64; MAX_PLAYERS] {
        let mut held = [0; MAX_PLAYERS];
        for binding in bindings.iter().filter(|&binding| down.contains(&source(binding))) {
            held[binding.player] |= binding.action.mask();
        }
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Action, Input};

    fn controls() -> Controls {
        Controls::new(Bindings::default())
    }

    fn left_over(controls: &mut Controls, ticks: usize) -> String {
        (0..ticks).map(|_| if controls.next_frames()[0].holds(Action::LEFT) { '#' } else { '.' }).collect()
    }

    fn tap(controls: &mut Controls, key: Key) {
        controls.key(0, key, true);
        controls.key(0, key, false);
    }

    #[test]
    fn a_tap_shorter_than_a_tick_counts_once() {
        let mut controls = controls();
        tap(&mut controls, Key::Left);
        assert_eq!(left_over(&mut controls, 4), "#...");
    }

    #[test]
    fn two_taps_within_a_tick_count_twice() {
        let mut controls = controls();
        tap(&mut controls, Key::Left);
        tap(&mut controls, Key::Left);
        assert_eq!(left_over(&mut controls, 5), "#.#..");
    }

    #[test]
    fn a_key_held_when_focus_is_lost_is_released() {
        let mut controls = controls();
        controls.key(0, Key::Left, true);
        assert_eq!(left_over(&mut controls, 2), "##");
        controls.release_all();
        assert_eq!(left_over(&mut controls, 2), "..");
    }

    #[test]
    fn key_repeat_and_a_second_key_of_one_action_are_no_new_press() {
        let mut controls = controls();
        controls.key(0, Key::Left, true);
        assert_eq!(left_over(&mut controls, 1), "#");
        controls.key(0, Key::Left, true);
        tap(&mut controls, Key::A);
        assert_eq!(left_over(&mut controls, 3), "###");
    }

    #[test]
    fn each_pad_moves_its_own_player() {
        let mut controls = controls();
        controls.key(2, Key::PadLeft, true);
        assert_eq!(controls.next_frames().map(|frame| frame.holds(Action::LEFT)), [false, false, true, false]);
    }

    #[test]
    fn fast_typing_and_slow_scrolling_lose_nothing() {
        let mut controls = controls();
        controls.type_text("Zoë\u{1b} & co");
        let (mut text, mut notches) = (String::new(), 0);
        for _ in 0..4 {
            controls.scroll(0.25);
            let input = Input { now: controls.next_frames()[0], before: InputFrame::NONE };
            text.extend(input.typed());
            notches += input.wheel();
        }
        assert_eq!((text.as_str(), notches), ("Zoë & co", 1));
    }
}
