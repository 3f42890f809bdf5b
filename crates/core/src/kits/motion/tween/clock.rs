//! The timing that tweens and sequences share: delay, repeats and ping-pong.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clock {
    /// The ticks of one run from start to end.
    pub(super) length: u32,
    pub(super) delay: u32,
    /// `None` plays for ever.
    pub(super) plays: Option<u32>,
    pub(super) ping_pong: bool,
    elapsed: u64,
    finished: bool,
}

impl Clock {
    pub(super) fn new(length: u32) -> Self {
        Self { length, delay: 0, plays: Some(1), ping_pong: false, elapsed: 0, finished: false }
    }

    fn ticks_per_play(&self) -> u64 {
        u64::from(self.length) << u32::from(self.ping_pong)
    }

    fn ticks_for(&self, plays: u32) -> u64 {
        self.ticks_per_play().saturating_mul(plays.max(1).into()).saturating_add(self.delay.into())
    }

    /// The ticks from the beginning to the end. What takes no time ends, however often it repeats.
    pub(super) fn total(&self) -> u64 {
        match self.plays {
            None if self.length > 0 => u64::MAX,
            plays => self.ticks_for(plays.unwrap_or(1)),
        }
    }

    pub(super) fn update(&mut self) -> bool {
        if self.finished {
            return false;
        }
        self.seek(self.elapsed.saturating_add(1));
        self.finished = self.elapsed == self.total();
        self.finished
    }

    pub(super) fn seek(&mut self, elapsed: u64) {
        self.elapsed = elapsed.min(self.total());
    }

    /// How many ticks into a run it is, or `None` during the delay.
    pub(super) fn position(&self) -> Option<u64> {
        let played = self.elapsed.checked_sub(self.delay.into())?;
        if played == 0 || self.length == 0 {
            return Some(0);
        }
        // The tick between two plays shows the end of the first, so that the end is never skipped.
        let into_play = (played - 1) % self.ticks_per_play() + 1;
        Some(if into_play > self.length.into() { self.ticks_per_play() - into_play } else { into_play })
    }

    /// How far into a run it is, from 0 to 1.
    pub(super) fn fraction(&self) -> f32 {
        match self.position() {
            None => 0.0,
            Some(_) if self.length == 0 => f32::from(!self.ping_pong),
            Some(position) => position as f32 / self.length as f32,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished
    }

    pub(super) fn restart(&mut self) {
        (self.elapsed, self.finished) = (0, false);
    }

    pub(super) fn finish(&mut self) {
        (self.elapsed, self.finished) = (self.ticks_for(self.plays.unwrap_or(1)), true);
    }
}
