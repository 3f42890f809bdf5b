//! Between ticks of music, and its beats and bars.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tempo {
    beats_a_minute: f32,
    pub(super) beats_in_a_bar: u32,
}

impl Tempo {
    pub(super) fn new(beats_a_minute: f32, beats_in_a_bar: u32) -> Tempo {
        let beats_a_minute = if beats_a_minute > 1.0 { beats_a_minute.min(1000.0) } else { 1.0 };
        Tempo { beats_a_minute, beats_in_a_bar: beats_in_a_bar.clamp(1, 64) }
    }

    pub(super) fn is_in_range(self) -> bool {
        self == Tempo::new(self.beats_a_minute, self.beats_in_a_bar)
    }

    pub(super) fn beats(self, time: f64, tick_rate: u32) -> f64 {
        time * f64::from(self.beats_a_minute) / (60.0 * f64::from(tick_rate))
    }

    /// When the first bar begins that is not before `time`.
    pub(super) fn next_bar(self, time: f64, tick_rate: u32) -> f64 {
        let beats_in_a_bar = f64::from(self.beats_in_a_bar);
        let beat = libm::ceil(self.beats(time, tick_rate) / beats_in_a_bar) * beats_in_a_bar;
        beat * 60.0 * f64::from(tick_rate) / f64::from(self.beats_a_minute)
    }
}
