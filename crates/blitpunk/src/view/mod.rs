//! All that `draw` touches. It reads the simulation and changes nothing in it.

mod backdrop;
mod cameras;
mod dialogue;
mod layers;
mod legend;
mod level;
mod light;
mod menu;
mod offscreen;
mod panel;
mod particles;
mod picture;
mod screen;
mod shapes;
mod sights;
mod text;
mod transition;
mod world;

pub use backdrop::Backdrop;
pub(crate) use legend::Legend;
pub use picture::Picture;
pub use screen::Screen;
pub(crate) use sights::Sights;
