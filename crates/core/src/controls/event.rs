use glam::{IVec2, Vec2};

use super::Key;

/// Something that a device did. Pads are numbered from 0 by their seats, and the keyboard and mouse count as pad 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    Key {
        pad: usize,
        key: Key,
        down: bool,
    },
    /// As the device reports it, with y down and no dead zone.
    Stick {
        pad: usize,
        stick: usize,
        position: Vec2,
    },
    Plugged {
        pad: usize,
        plugged: bool,
    },
    Pointer(IVec2),
    Wheel(f32),
    Text(&'a str),
    /// Whether the events that follow come from a finger, on the picture or on the buttons that stand for a pad.
    Touch(bool),
    Focus(bool),
    ToggleFullscreen,
}
