//! All that `draw` touches. It reads the simulation and changes nothing in it.

mod level;
mod screen;
mod text;
mod world;

pub use screen::Screen;
