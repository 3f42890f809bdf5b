//! Typing a line, with a keyboard or a gamepad.

use serde::{Deserialize, Serialize};

use super::focus::{Hands, Repeat};
use crate::sim::{Action, Input, Tick};

/// What up and down turn a character through.
const DIAL: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
const BACKSPACE: char = '\u{8}';
/// Letters and the space bar are bound to actions too. Those of fast typing trail the text by up to this many ticks.
pub(super) const DEAF_TICKS: u32 = 8;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct LineEdit {
    /// In bytes.
    pub(super) cursor: usize,
    pub(super) repeat: Repeat,
    /// For how many more ticks actions mean nothing.
    pub(super) deaf: u32,
    /// Whether up or down came after the last typing. Right then adds a character and left takes one away.
    pub(super) is_dialling: bool,
}

impl LineEdit {
    pub(super) fn at_end() -> Self {
        // Not `usize::MAX`, which would be another state in a browser.
        LineEdit { cursor: u32::MAX as usize, ..LineEdit::default() }
    }

    /// Says whether the player has finished.
    pub(super) fn update(
        &mut self,
        text: &mut String,
        most_characters: usize,
        typist: Input,
        hands: Hands,
        tick: &mut Tick,
    ) -> bool {
        // The game may have changed the text.
        self.cursor = text.floor_char_boundary(self.cursor);
        let mut typed = typist.typed().peekable();
        let done = if typed.peek().is_some() {
            *self = LineEdit { cursor: self.cursor, deaf: DEAF_TICKS, ..LineEdit::default() };
            typed.any(|character| self.take(character, text, most_characters))
        } else if self.deaf > 0 {
            self.deaf -= 1;
            false
        } else {
            self.steer(text, most_characters, hands, tick);
            hands.pressed(tick, Action::CONFIRM)
        };
        if done {
            tick.play(tick.theme.choose_sound);
        }
        done
    }

    /// Says whether the character ends the line.
    fn take(&mut self, character: char, text: &mut String, most_characters: usize) -> bool {
        if character == BACKSPACE {
            self.delete(text);
        } else if !character.is_control() && text.chars().count() < most_characters {
            text.insert(self.cursor, character);
            self.cursor += character.len_utf8();
        }
        character == '\r'
    }

    fn delete(&mut self, text: &mut String) -> Option<char> {
        self.cursor = text.floor_char_boundary(self.cursor.checked_sub(1)?);
        Some(text.remove(self.cursor))
    }

    fn steer(&mut self, text: &mut String, most_characters: usize, hands: Hands, tick: &Tick) {
        let step = self.repeat.follow(tick, hands);
        match (step.x, self.is_dialling) {
            (0, _) if step.y != 0 => {
                let place = self.delete(text).and_then(|last| DIAL.find(last.to_ascii_uppercase()));
                let place = place.map_or(0, |place| (place as i32 + step.y).rem_euclid(DIAL.len() as i32));
                self.take(DIAL.as_bytes()[place as usize].into(), text, most_characters);
                self.is_dialling = true;
            }
            (0, _) => {}
            (way, true) => _ = self.take(if way > 0 { 'A' } else { BACKSPACE }, text, most_characters),
            (1.., false) => self.cursor = text.ceil_char_boundary(self.cursor + 1),
            (_, false) => self.cursor = text.floor_char_boundary(self.cursor.saturating_sub(1)),
        }
    }
}

/// How far from the left of a field's inside its text starts. It slides left to keep the cursor in sight.
pub(crate) fn text_start(inside_width: i32, width_before_cursor: i32) -> i32 {
    (inside_width - width_before_cursor - 4).min(2)
}
