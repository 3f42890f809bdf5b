//! Drives a game: the fixed step, input bindings, replays, snapshots and the command line.

mod bindings;
mod config;
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only a window has devices"))]
pub(crate) mod controls;
pub(crate) mod flags;
mod game;
mod hash;
pub(crate) mod key;
mod launch;
mod machine;
mod mixer;
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only a window is paced"))]
pub(crate) mod pacer;
mod pilot;
mod program;
mod replay;
mod runner;
mod self_check;
pub(crate) mod session;

pub use config::Config;
pub use game::Game;
pub use key::Key;
pub use launch::Launch;
pub use mixer::{Mixer, Volumes};
pub use pilot::Pilot;
pub use program::Program;
pub use replay::Replay;
pub use runner::{Runner, Snapshot};
pub use session::Summary;
