//! Drives a game: the fixed step, input bindings, replays, snapshots and the command line.

#[cfg(not(target_family = "wasm"))]
mod command_line;
mod config;
mod divergence;
mod film;
pub(crate) mod flags;
mod game;
mod hash;
#[cfg_attr(not(feature = "tools"), allow(dead_code, reason = "most of it is worked by the tools' keys"))]
mod history;
mod launch;
#[cfg_attr(not(feature = "window"), allow(dead_code, unused_imports, reason = "only a window is played live"))]
pub(crate) mod live;
mod machine;
mod mixer;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only a window shows and sounds a match"))]
mod net;
mod pilot;
mod program;
mod replay;
mod runner;
mod self_check;
pub(crate) mod session;
pub(crate) mod storage;
mod stored;
#[cfg(all(feature = "tools", not(target_family = "wasm")))]
mod tools;

#[cfg(not(target_family = "wasm"))]
pub(crate) use command_line::Platform;
pub use config::Config;
pub use game::Game;
pub use launch::Launch;
pub use mixer::Mixer;
pub(crate) use mixer::Volumes;
pub use pilot::Pilot;
pub use program::Program;
pub use replay::Replay;
pub use runner::{Runner, Snapshot};
pub use session::Summary;

/// A page has no self-check, history, GIF or `--resume`. Asking this before each keeps their code out of it.
const IS_ON_THE_WEB: bool = cfg!(target_family = "wasm");
