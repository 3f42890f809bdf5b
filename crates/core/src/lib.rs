//! A game's state, the rules that change it, and its picture and sound. Nothing here touches a device.
//!
//! This crate is a part of `blitpunk`, and a game does not name it. What is in [`api`] is promised there. The rest may
//! change in any release.

pub mod audio;
pub mod controls;
mod kits;
pub mod machine;
pub mod math;
mod sim;
mod view;

pub use self::api::*;
pub use self::sim::{Effect, Frames, MAX_SAVE_BYTES, RawFrame, Side, SlotChange, Slots, encode_save};
#[cfg(feature = "debugger")]
pub use self::sim::{content_sources, probe::keep_traces, reloaded_content};
pub use self::view::{Inspection, Prompts, Surface};

/// All that `blitpunk` exports from this crate.
pub mod api {
    pub use crate::controls::Key;
    pub use crate::kits::endless::{Endless, Segment};
    pub use crate::kits::interface::{Menu, MenuItem, Next, Repeat, Scenes, TextField, Transition};
    pub use crate::kits::motion::{Alarm, Cooldown, Ease, Follower, Lerp, Path, Sequence, StateMachine, Tween};
    pub use crate::kits::motion::{Emitter, Gradient, Particles};
    pub use crate::kits::navigation::{Controls, Mover, Vehicle, Wander};
    pub use crate::kits::navigation::{FlowField, Nav, Reach, Route, Search, Trail, WallGrid};
    pub use crate::kits::platforming::{Contacts, Platformer};
    pub use crate::kits::rooms::{Resident, Rooms, Trigger};
    pub use crate::kits::story::{Cutscene, Dialogue, Finale, Flags, Stage, StageCommand};
    pub use crate::machine::{Game, Pilot};
    pub use crate::sim::{Action, Input, InputFrame, MAX_PLAYERS, Presses};
    pub use crate::sim::{Actor, Body, Class, Context, Handle, Memory, Placed, World};
    pub use crate::sim::{Area, Collider, Handles, Hit, Hits, Pairs, Space};
    pub use crate::sim::{Assets, Data, Name, Random, RandomRange, Setup, Tags, Tick};
    pub use crate::sim::{Camera, Compass, Graphic, Part, TextStyle, Theme};
    pub use crate::sim::{Cue, OldSave, Save, SoundLoop};
    pub use crate::sim::{Revision, Selector, Tilemap};
    pub use crate::view::{Backdrop, Picture, Screen};
}
