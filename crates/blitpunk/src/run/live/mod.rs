//! Play with a person at the controls: all that belongs to this machine and stays out of the snapshot. It touches no
//! device, so that any window can drive it, and so can a test.

mod console;
mod controls;
mod library;
#[cfg(not(target_family = "wasm"))]
mod lobby;
#[cfg_attr(target_family = "wasm", path = "offline.rs")]
mod online;
mod options;
mod pacer;
mod settings;
mod sideshow;
mod stick;
#[cfg(test)]
mod tests;

use blitpunk_content::Result;
use blitpunk_raster::Bitmap;
use glam::{IVec2, Vec2};

pub(crate) use self::console::Console;
pub(crate) use self::library::Library;
pub(crate) use self::pacer::Pacer;
pub(crate) use self::settings::{DEFAULT_INPUT_DELAY, MAX_INPUT_DELAY};
use super::session::Session;
use super::{Config, Mixer};
use crate::sim::Key;

/// One game in a window, with the tools around it if the build has them.
#[cfg(all(feature = "tools", not(target_family = "wasm")))]
pub(crate) type Seat = super::tools::Workbench;
#[cfg(any(not(feature = "tools"), target_family = "wasm"))]
pub(crate) type Seat = Console;

/// What a window shows: one game, or a menu of them.
pub(crate) trait Stage {
    /// The title, size and tick rate of what is showing now.
    fn config(&self) -> &Config;
    /// The run of the game that is showing, if one is.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page outlives its stage's run"))]
    fn session(&mut self) -> Option<&mut Session>;
    fn is_fullscreen(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Sends its sound here from now on.
    fn connect(&mut self, mixer: &Mixer);
    fn handle(&mut self, event: Event);
    fn tick(&mut self) -> Result;
    /// Says how many times its size the window shows it. It may then draw a picture that many times as large.
    fn set_scale(&mut self, _scale: i32) {}
    fn draw(&mut self) -> Result<&Bitmap>;
}

/// Something that a device did. Pads are numbered from 0 by their seats, and the keyboard and mouse count as pad 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event<'a> {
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
    Focus(bool),
    ToggleFullscreen,
}
