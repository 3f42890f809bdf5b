use serde::{Deserialize, Serialize};

use super::Repeat;
use crate::sim::{Action, Tick};

/// What up and down turn the last character through.
const DIAL: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
const BACKSPACE: char = '\u{8}';
/// Letters and the space bar are bound to actions too. Those of fast typing trail the text by up to this many ticks.
const DEAF_TICKS: u32 = 8;

/// A line that the player types, such as a name. [`Screen::text_field`](crate::Screen::text_field) draws it.
///
/// With a pad, up and down turn the last character, right adds one and left takes one away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextField {
    text: String,
    most_characters: u32,
    repeat: Repeat,
    /// For how many more ticks actions mean nothing.
    deaf: u32,
}

impl TextField {
    /// An empty field that takes up to this many characters.
    pub fn new(most_characters: u32) -> Self {
        TextField { text: String::new(), most_characters, repeat: Repeat::default(), deaf: 0 }
    }

    /// With as much of this text in it as fits.
    #[must_use]
    pub fn holding(self, text: &str) -> Self {
        TextField { text: text.chars().take(self.most_characters as usize).collect(), ..self }
    }

    /// What has been typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Takes this tick's typing, and says whether the player has finished, with Enter or a pad's confirm button.
    pub fn update(&mut self, tick: &mut Tick) -> bool {
        let mut typed = tick.player(0).typed().peekable();
        let done = if typed.peek().is_some() {
            (self.repeat, self.deaf) = (Repeat::default(), DEAF_TICKS);
            typed.any(|character| self.take(character))
        } else if self.deaf > 0 {
            self.deaf -= 1;
            false
        } else {
            self.dial(tick);
            tick.pressed(Action::CONFIRM)
        };
        if done {
            tick.play(tick.theme.choose_sound);
        }
        done
    }

    /// Says whether the character ends the line.
    fn take(&mut self, character: char) -> bool {
        if character == BACKSPACE {
            self.text.pop();
        } else if !character.is_control() && self.text.chars().count() < self.most_characters as usize {
            self.text.push(character);
        }
        character == '\r'
    }

    fn dial(&mut self, tick: &Tick) {
        let step = self.repeat.update(tick);
        if step.x != 0 {
            self.take(if step.x > 0 { 'A' } else { BACKSPACE });
        } else if step.y != 0 {
            let place = self.text.pop().and_then(|last| DIAL.find(last.to_ascii_uppercase()));
            let place = place.map_or(0, |place| (place as i32 + step.y).rem_euclid(DIAL.len() as i32));
            self.take(DIAL.as_bytes()[place as usize].into());
        }
    }
}
