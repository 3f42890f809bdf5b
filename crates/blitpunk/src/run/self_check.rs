use std::collections::VecDeque;

use blitpunk_content::{Error, Result};

use super::divergence::in_which_field;
use super::machine::{Machine, State};
use crate::sim::Frames;

/// How many ticks are run again after each tick.
const DEPTH: usize = 3;
/// How many ticks apart the snapshot also goes through bytes, and a frame is drawn.
const STORE_EVERY: u32 = 16;

/// Proves as a game runs that its future depends on its snapshot and its input alone.
#[derive(Default)]
pub(crate) struct SelfCheck {
    /// The last few ticks: the state before each, and its input.
    recent: VecDeque<(State, Frames)>,
}

impl SelfCheck {
    /// Call it before a tick, with that tick's input.
    pub(crate) fn remember(&mut self, machine: &Machine, frames: &Frames) {
        if self.recent.len() == DEPTH {
            self.recent.pop_front();
        }
        self.recent.push_back((machine.snapshot(), *frames));
    }

    /// Call it when the game has jumped to another time.
    pub(crate) fn forget(&mut self) {
        self.recent.clear();
    }

    /// Call it after a tick, once its effects are dealt with. It leaves the state as it found it.
    pub(crate) fn verify(&self, machine: &mut Machine) -> Result {
        let Some((oldest, _)) = self.recent.front() else { return Ok(()) };
        let (tick, expected) = (machine.ticks(), machine.hash()?);
        let stored = tick.is_multiple_of(STORE_EVERY);
        if stored {
            // Some faults, such as a misspelt animation, show only when they are drawn.
            machine.draw()?;
        }
        let original = machine.restore(if stored { machine.through_bytes(oldest)? } else { oldest.clone() });
        let again =
            self.recent.iter().try_for_each(|(_, frames)| machine.advance(frames)).and_then(|()| machine.hash());
        let second = machine.restore(original);
        if again? == expected {
            return Ok(());
        }
        let (source, help) = if stored {
            ("a stored snapshot", "look for a field that serde skips, as well as for state outside the game's value")
        } else {
            ("a snapshot", "look for state outside the game's value: a static, an `Rc<Cell>`, a clock, a `HashMap`")
        };
        let message = format!(
            "self-check failed at tick {tick}: running again from {source} of tick {} gave another state{}",
            oldest.ticks(),
            in_which_field(&machine.snapshot(), &second)
        );
        Err(Error::new(message).with_help(help))
    }
}
