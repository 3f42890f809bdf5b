//! Widgets and menus, and the scenes that a game moves between.
//!
//! A [`Ui`] and a [`Menu`] are both a list of `Node`s to the `focus`, which is all that reads their input.

mod focus;
mod line_edit;
mod menu;
mod node;
mod scenes;
mod transition;
mod ui;

pub use focus::Repeat;
pub(crate) use line_edit::text_start;
pub use menu::{Menu, MenuItem, TextField};
pub use node::Anchor;
pub(crate) use node::{INDENT, Kind, Node, Nodes, PADDING};
pub use scenes::{Next, Scenes};
pub(crate) use transition::Pattern;
pub use transition::Transition;
pub use ui::{Ui, Widget, Widgets};
