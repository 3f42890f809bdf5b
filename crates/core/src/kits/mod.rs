//! What some kinds of game need, built on the kernel. Like it, all of this is state that `update` changes.

pub(crate) mod endless;
pub(crate) mod interface;
pub(crate) mod motion;
pub(crate) mod navigation;
pub(crate) mod platforming;
#[cfg(feature = "procgen")]
pub mod procgen;
pub(crate) mod rooms;
#[cfg(feature = "physics")]
pub(crate) mod rope;
pub(crate) mod story;
