//! Windows, macOS and Linux. Each device is behind a Cargo feature.

mod arguments;
#[cfg(feature = "speaker")]
mod audio;
mod command;
mod crash_replay;
#[cfg(feature = "debugger")]
mod debugger;
mod folder;
#[cfg(feature = "controllers")]
mod gamepads;
mod network;
mod resume;
mod start;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "windowing"), path = "no_window.rs")]
mod window;

pub(crate) use self::command::{offer, play};
pub(crate) use self::network::Network;
pub(crate) use self::start::Playable;
