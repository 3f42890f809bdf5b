//! All that `update` touches. Nothing here does I/O, reads a clock or draws.

mod assets;
mod camera;
mod effect;
mod graphic;
mod input;
mod name;
mod random;
mod scenes;
mod tags;
mod tick;
mod tilemap;

pub use assets::{Assets, Data};
pub use camera::Camera;
pub(crate) use effect::Effect;
pub use graphic::Graphic;
pub(crate) use input::Frames;
pub use input::{Action, Input, InputFrame, MAX_PLAYERS};
pub use name::Name;
pub use random::{Random, RandomRange};
pub use scenes::{Next, Scenes};
pub use tags::Tags;
pub(crate) use tick::Timeline;
pub use tick::{Setup, Tick};
pub(crate) use tilemap::EditedLayer;
pub use tilemap::{Revision, Selector, Tilemap};
