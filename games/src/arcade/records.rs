use std::collections::BTreeMap;

use blitpunk::prelude::*;

const SLOT: &str = "best";

/// The best score in each mode, kept between runs.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Records(BTreeMap<Name, u32>);

impl Save for Records {}

impl Records {
    pub(super) fn load(tick: &mut Tick) -> Self {
        tick.saved(SLOT).unwrap_or_default()
    }

    pub(super) fn best(&self, mode: Name) -> u32 {
        self.0.get(&mode).copied().unwrap_or(0)
    }

    /// Saves the score if it is the mode's best.
    pub(super) fn enter(&mut self, mode: Name, score: u32, tick: &mut Tick) {
        if score > self.best(mode) {
            self.0.insert(mode, score);
            tick.save(SLOT, self);
        }
    }
}
