use std::collections::BTreeMap;

use blitpunk_content::Result;

use crate::run::machine::Machine;
use crate::sim::Frames;

/// All that came into a run from outside, tick by tick, and state hashes along the way.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    /// Each stretch of unchanged input, with the number of the tick after its last.
    pub(super) stretches: Vec<(Frames, u32)>,
    /// The state hash after so many ticks.
    pub(crate) hashes: BTreeMap<u32, u64>,
    /// What the game was told of a failed save, before the tick with this number.
    pub(crate) save_failures: BTreeMap<u32, String>,
}

impl Journal {
    /// How many ticks it holds.
    pub(crate) fn ticks(&self) -> u32 {
        self.stretches.last().map_or(0, |&(_, end)| end)
    }

    /// The input of the tick with this number.
    pub(crate) fn frames(&self, tick: u32) -> Option<Frames> {
        self.stretches.get(self.stretch_of(tick)).map(|&(frames, _)| frames)
    }

    fn stretch_of(&self, tick: u32) -> usize {
        self.stretches.partition_point(|&(_, end)| end <= tick)
    }

    /// Adds a tick.
    pub(crate) fn push(&mut self, frames: &Frames) {
        let after = self.ticks().saturating_add(1);
        match self.stretches.last_mut() {
            Some((last, end)) if last == frames => *end = after,
            _ => self.stretches.push((*frames, after)),
        }
    }

    /// Makes it this many ticks long. Any that it lacked have no input.
    pub(crate) fn resize(&mut self, ticks: u32) {
        let last = self.frames(ticks).unwrap_or_default();
        self.stretches.truncate(self.stretch_of(ticks));
        if self.ticks() < ticks {
            self.stretches.push((last, ticks));
        }
        self.hashes.retain(|&tick, _| tick <= ticks);
        self.save_failures.retain(|&tick, _| tick < ticks);
    }

    /// Runs the machine's next tick as it was run before. None of its effects happen.
    pub(crate) fn play(&self, machine: &mut Machine) -> Result {
        if let Some(message) = self.save_failures.get(&machine.ticks()) {
            machine.fail_save(message.clone());
        }
        machine.advance(&self.frames(machine.ticks()).unwrap_or_default())
    }
}
