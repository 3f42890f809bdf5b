//! A deterministic 2D pixel game engine that draws on the CPU.
//!
//! A [`Game`] is a pure function of its seed, its content and its players' input. [`run()`] plays one in a window, and a
//! [`Runner`] plays one in a test. Start with the [`prelude`].

/// In a browser standard error leads nowhere, so there the engine's warnings go to the console.
#[cfg(target_family = "wasm")]
macro_rules! eprintln {
    ($($message:tt)*) => { $crate::platform::warn(&format!($($message)*)) };
}

#[cfg(doctest)]
mod manual;
pub mod math;
mod platform;
pub mod prelude;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "a page has no files, network or tools"))]
mod run;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "a page has no tools"))]
mod sim;
mod view;

pub use blitpunk_content::{Animation, Element, Found, FromText, Playback, Query, Slice, Text, Xml};
pub use blitpunk_content::{Asset, Error, Files, Level, Levels, Result, Sheet, level};
#[doc(hidden)]
pub use blitpunk_macros::folder_contents;
pub use blitpunk_raster::{Bitmap, Blend, Color, Filter, Flip, Pen, Region, Shape, Sprite, Style};

pub use platform::{run, run_menu};
pub use run::{Config, Game, Launch, Pilot, Program, Replay, Runner, Snapshot, Summary};
pub use sim::{Action, Input, InputFrame, Key, MAX_PLAYERS};
pub use sim::{Actor, Body, Class, Context, Handle, Placed, World};
pub use sim::{Alarm, Cooldown, Ease, Follower, Lerp, Path, Sequence, StateMachine, Tween};
pub use sim::{Area, Collider, Handles, Hit, Hits, Pairs, Space};
pub use sim::{Assets, Data, Name, Random, RandomRange, Tags};
pub use sim::{Camera, Graphic, Next, Scenes, Setup, Tick};
pub use sim::{Compass, Emitter, Gradient, Part, Particles};
pub use sim::{Contacts, Memory, Platformer, Presses, Resident, Rooms, Trigger};
pub use sim::{Controls, Mover, Vehicle, Wander};
pub use sim::{Cutscene, Dialogue, Finale, Flags, Stage, StageCommand};
pub use sim::{Endless, Segment};
pub use sim::{FlowField, Nav, Reach, Route, Search, Trail, WallGrid};
pub use sim::{Menu, MenuItem, OldSave, Repeat, Save, TextField, Theme, Transition};
pub use sim::{Revision, Selector, Tilemap};
pub use view::Screen;
pub use view::{Backdrop, Picture};

pub use blitpunk_content::{Font, Glyph, PlacedGlyph, Sound, TextLine};
pub use blitpunk_content::{Script, Strings};
pub use run::{Mixer, Volumes};
pub use sim::{Cue, SoundLoop, TextStyle};

/// The [`Files`] of a folder beside the package's `Cargo.toml`, built into the program, in debug builds too.
///
/// Files and folders whose names start with a dot are left out. Cargo notices a changed file by itself. For it to
/// notice a new one, give the package a `build.rs` with `fn main() { println!("cargo::rerun-if-changed=assets"); }`.
#[macro_export]
macro_rules! embed {
    ($folder:literal) => {{
        static FILES: &[(&str, &[u8])] = $crate::folder_contents!($folder);
        $crate::Files::embedded(FILES)
    }};
}
