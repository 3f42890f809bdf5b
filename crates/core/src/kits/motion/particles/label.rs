//! A few letters that float up and fade, such as the damage of a blow.

use std::fmt::{self, Display, Write};

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sim::{Align, TextStyle};

/// In ticks.
const LIFE: u8 = 45;
/// In pixels.
const RISE: f32 = 16.0;
const MOST_BYTES: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Label {
    text: Letters,
    pub(super) position: Vec2,
    style: TextStyle,
    age: u8,
}

impl Label {
    pub(super) fn new(text: &dyn Display, position: Vec2, mut style: TextStyle) -> Label {
        (style.align, style.vertical_align) = (Align::Center, Align::Center);
        Label { text: Letters::of(text), position, style, age: 0 }
    }

    /// Whether it is still there.
    pub(super) fn update(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        self.age < LIFE
    }

    /// It rises quickly, slows down, and fades in the last quarter of its life.
    pub(crate) fn look(&self) -> (&str, Vec2, TextStyle) {
        let left = 1.0 - f32::from(self.age) / f32::from(LIFE);
        let position = self.position - Vec2::Y * RISE * (1.0 - left * left * left);
        (self.text.as_str(), position, self.style.alpha(self.style.alpha * (4.0 * left).min(1.0)))
    }
}

/// Text that needs no allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Letters {
    bytes: [u8; MOST_BYTES],
    length: u8,
}

impl Letters {
    /// As much of the text as fits.
    fn of(text: &dyn Display) -> Letters {
        let mut letters = Letters::default();
        _ = write!(letters, "{text}");
        letters
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl Write for Letters {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = &mut self.bytes[self.length.into()..];
        let fits = text.floor_char_boundary(room.len());
        room[..fits].copy_from_slice(&text.as_bytes()[..fits]);
        self.length += fits as u8;
        if fits == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Serialize for Letters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Letters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Letters::of(&text))
    }
}
