//! Windows, macOS and Linux. Each device is behind a Cargo feature.

mod arguments;
#[cfg(feature = "audio")]
mod audio;
mod command;
mod crash_replay;
mod folder;
#[cfg(feature = "gamepad")]
mod gamepads;
mod network;
mod resume;
mod start;
#[cfg(test)]
mod tests;
#[cfg(feature = "tools")]
mod tools;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

pub(crate) use self::command::{offer, play};
pub(crate) use self::network::Network;
pub(crate) use self::start::Playable;
