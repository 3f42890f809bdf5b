//! A deterministic 2D pixel game engine that draws on the CPU.
//!
//! A [`Game`] is a pure function of its seed, its content and its players' input. [`run()`] plays one in a window, and a
//! [`Runner`] plays one in a test. Start with the [`prelude`].
//!
//! All that these pages show is promised: a later release will not break a game that uses it. Items that are hidden
//! from them are for the engine's own crates and macros, and may change in any release.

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

pub use blitpunk_content::{Animation, Playback, Sheet, Slice};
pub use blitpunk_content::{Asset, Error, Files, Result, Script, Sound, Strings, level};
pub use blitpunk_content::{Element, Found, FromText, Text, Xml};
pub use blitpunk_content::{Font, Glyph, PlacedGlyph, TextLine};
#[doc(hidden)]
pub use blitpunk_content::{Format, Readers};
#[doc(hidden)]
pub use blitpunk_macros::{folder_contents, folder_formats};
pub use blitpunk_raster::{Bitmap, Blend, Color, Filter, Flip, Pen, Region, Shape, Sprite, Style};
pub use blitpunk_raster::{ImageError, ParseColorError};

pub use platform::{run, run_menu};
pub use run::{Config, Game, Launch, Mixer, Pilot, Program, Replay, Runner, Snapshot, Summary};
pub use sim::{Action, Input, InputFrame, Key, MAX_PLAYERS};
pub use sim::{Actor, Body, Class, Context, Handle, Placed, World};
pub use sim::{Alarm, Cooldown, Ease, Follower, Lerp, Path, Sequence, StateMachine, Tween};
pub use sim::{Area, Collider, Handles, Hit, Hits, Pairs, Space};
pub use sim::{Assets, Data, Name, Random, RandomRange, Tags};
pub use sim::{Camera, Graphic, Next, Scenes, Setup, Tick};
pub use sim::{Compass, Emitter, Gradient, Part, Particles};
pub use sim::{Contacts, Memory, Platformer, Presses, Resident, Rooms, Trigger};
pub use sim::{Controls, Mover, Vehicle, Wander};
pub use sim::{Cue, SoundLoop, TextStyle};
pub use sim::{Cutscene, Dialogue, Finale, Flags, Stage, StageCommand};
pub use sim::{Endless, Segment};
pub use sim::{FlowField, Nav, Reach, Route, Search, Trail, WallGrid};
pub use sim::{Menu, MenuItem, OldSave, Repeat, Save, TextField, Theme, Transition};
pub use sim::{Revision, Selector, Tilemap};
pub use view::{Backdrop, Picture, Screen};

/// The [`Files`] of a folder beside the package's `Cargo.toml`, built into the program, in debug builds too.
///
/// Files and folders whose names start with a dot are left out. Cargo notices a changed file by itself. For it to
/// notice a new one, give the package a `build.rs` with `fn main() { println!("cargo::rerun-if-changed=assets"); }`.
#[macro_export]
macro_rules! embed {
    ($folder:literal) => {{
        static FILES: &[(&str, &[u8])] = $crate::folder_contents!($folder);
        static READERS: $crate::Readers = {
            #[allow(unused_imports)]
            use $crate::Format;
            $crate::Readers::of($crate::folder_formats!($folder))
        };
        $crate::Files::embedded(FILES, &READERS)
    }};
}
