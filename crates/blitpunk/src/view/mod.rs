//! All that `draw` touches. It reads the simulation and changes nothing in it.

mod backdrop;
mod cameras;
mod layers;
mod level;
mod light;
mod offscreen;
mod panel;
mod particles;
mod picture;
mod screen;
mod shapes;
mod text;
mod world;

pub use backdrop::Backdrop;
pub use picture::Picture;
pub use screen::Screen;
