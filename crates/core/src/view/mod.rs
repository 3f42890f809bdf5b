//! All that `draw` touches. It reads the simulation and changes nothing in it.

mod backdrop;
mod cameras;
mod dialogue;
#[cfg(feature = "effects")]
pub mod effects;
#[cfg(feature = "procgen")]
mod fog;
mod interface;
mod language;
mod layers;
mod level;
mod light;
mod panel;
mod particles;
mod picture;
mod rich_text;
mod screen;
mod shapes;
mod text;
#[cfg(feature = "debugger")]
mod tracer;
mod transition;
mod world;

pub use backdrop::Backdrop;
pub use picture::Picture;
pub(crate) use screen::Phase;
pub use screen::{Cursor, Inspection, PlayerName, Prompts, Screen, Surface, Switches, Viewing, WindowHints};
