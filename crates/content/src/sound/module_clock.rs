//! Runs a module's rows with no sound, and counts the frames that they would have taken.

use xmrsplayer::prelude::XmrsPlayer;

use super::MADE_RATE;

/// Times are counted as the player counts them, in so many parts of a frame.
const FRAME: u64 = 1 << 16;

/// With no sound, a note does not move through its sample. So the last stretch is really played, and a note that
/// began before it has had time to end.
const PLAYED: u64 = 2 * MADE_RATE as u64 * FRAME;

const TICKS_IN_A_STEP: usize = 8;

pub(super) struct Clock {
    target: u64,
    /// When the player's next tick is due.
    time: u64,
    /// The number of the last time round the song, and when that began.
    round: (usize, u64),
}

impl Clock {
    pub(super) fn toward(frame: u64) -> Clock {
        Clock { target: frame.saturating_mul(FRAME), time: 0, round: (0, 0) }
    }

    /// Runs a few ticks. Once the rest must be played, it gives how many frames that is.
    pub(super) fn step(&mut self, player: &mut XmrsPlayer) -> Option<u64> {
        if self.time == 0 && self.target <= 2 * PLAYED {
            return Some(self.target / FRAME);
        }
        for _ in 0..TICKS_IN_A_STEP {
            let began = self.time;
            if !player.advance_trace_tick() {
                return Some(0);
            }
            // A tick lasts 2.5 seconds divided by the module's "beats a minute".
            let length = u64::from(MADE_RATE) * FRAME * 5 / 2 / player.get_bpm().max(1) as u64;
            if self.is_best_stop(began, length) {
                // Running a tick also takes its first frame.
                return Some((self.target / FRAME).saturating_sub(began.div_ceil(FRAME) + 1));
            }
            self.time += length;
            self.skip_rounds(player.get_loop_count(), began);
        }
        None
    }

    /// The player forgets what part of a frame was left over, so it is best to stop at the tick that leaves the least.
    fn is_best_stop(&self, began: u64, length: u64) -> bool {
        let left_over = |time: u64| time.wrapping_neg() % FRAME;
        let ticks = std::iter::successors(Some(began), |time| time.checked_add(length.max(FRAME)));
        let mut later = ticks.take_while(|&time| time < self.target.saturating_sub(PLAYED));
        self.target.saturating_sub(began) <= 2 * PLAYED && later.all(|time| left_over(time) >= left_over(began))
    }

    /// The first time round may have an intro. Every later one is as long as the second.
    fn skip_rounds(&mut self, round: usize, began: u64) {
        if round != self.round.0 {
            let length = (began - self.round.1).max(1);
            let rounds = if self.round.0 > 0 { self.target.saturating_sub(self.time + 2 * PLAYED) / length } else { 0 };
            self.time += rounds * length;
            self.round = (round, began + rounds * length);
        }
    }
}
