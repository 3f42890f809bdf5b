//! Menus, and the scenes that a game moves between.

mod menu;
mod scenes;
mod transition;

pub(crate) use menu::slider_track;
pub use menu::{Menu, MenuItem, Repeat, TextField};
pub use scenes::{Next, Scenes};
pub(crate) use transition::Pattern;
pub use transition::Transition;
