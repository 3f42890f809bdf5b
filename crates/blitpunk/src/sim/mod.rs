//! All that `update` touches. Nothing here does I/O, reads a clock or draws.

mod alarm;
mod assets;
mod camera;
mod effect;
mod graphic;
mod input;
mod name;
mod path;
mod random;
mod scenes;
mod state_machine;
mod tags;
mod tick;
mod tilemap;
mod tween;

pub use alarm::{Alarm, Cooldown};
pub use assets::{Assets, Data};
pub use camera::Camera;
pub(crate) use effect::Effect;
pub use graphic::Graphic;
pub(crate) use input::Frames;
pub use input::{Action, Input, InputFrame, MAX_PLAYERS};
pub use name::Name;
pub use path::{Follower, Path};
pub use random::{Random, RandomRange};
pub use scenes::{Next, Scenes};
pub use state_machine::StateMachine;
pub use tags::Tags;
pub(crate) use tick::Timeline;
pub use tick::{Setup, Tick};
pub(crate) use tilemap::EditedLayer;
pub use tilemap::{Revision, Selector, Tilemap};
pub use tween::{Ease, Lerp, Sequence, Tween};
