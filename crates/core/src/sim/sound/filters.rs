//! What is done to the sum of a group's sounds.

use serde::Serialize;

use crate::sim::Name;
use crate::sim::checked::{Checked, deserialize_checked, require};

/// In hertz. A low-pass that is at the highest does nothing.
pub(crate) const LOWEST_CUTOFF: f32 = 20.0;
pub(crate) const HIGHEST_CUTOFF: f32 = 20_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Filters {
    pub(crate) group: Name,
    pub(crate) cutoff: f32,
    /// The ticks that the cutoff takes to change.
    pub(crate) fade: u32,
    pub(crate) echo_seconds: f32,
    pub(crate) echo_volume: f32,
    /// The group that it makes way for, and its volume meanwhile.
    pub(crate) under: Name,
    pub(crate) ducked_volume: f32,
}

impl Filters {
    pub(crate) fn none(group: Name) -> Filters {
        let (cutoff, under) = (HIGHEST_CUTOFF, Name::EMPTY);
        Filters { group, cutoff, fade: 0, echo_seconds: 0.01, echo_volume: 0.0, under, ducked_volume: 1.0 }
    }

    /// What is not a number is taken to mean no change to the sound.
    pub(crate) fn in_range(self) -> Filters {
        let within = |value: f32, low, high, otherwise| if value.is_nan() { otherwise } else { value.clamp(low, high) };
        Filters {
            cutoff: within(self.cutoff, LOWEST_CUTOFF, HIGHEST_CUTOFF, HIGHEST_CUTOFF),
            echo_seconds: within(self.echo_seconds, 0.01, 2.0, 0.01),
            echo_volume: within(self.echo_volume, 0.0, 0.9, 0.0),
            ducked_volume: within(self.ducked_volume, 0.0, 1.0, 1.0),
            ..self
        }
    }

    fn check(&self) -> Checked {
        require(*self == self.in_range(), "a group's low-pass, echo or ducking is out of range")
    }
}

deserialize_checked!(Filters {
    group: Name,
    cutoff: f32,
    fade: u32,
    echo_seconds: f32,
    echo_volume: f32,
    under: Name,
    ducked_volume: f32
});
