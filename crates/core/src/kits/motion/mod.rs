//! What changes with time: timers, tweens, paths, state machines, particles and ghosts.

mod alarm;
mod ghost;
mod particles;
mod path;
mod state_machine;
mod tween;

pub use alarm::{Alarm, Cooldown};
pub use ghost::Ghost;
pub(crate) use particles::{Burst, Label};
pub use particles::{Emitter, Gradient, Particles};
pub use path::{Follower, Path};
pub use state_machine::StateMachine;
pub use tween::{Ease, Lerp, Sequence, Tween};
