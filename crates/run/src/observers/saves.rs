use blitpunk_content::Result;
use blitpunk_core::Effect;
use blitpunk_core::machine::TickInput;

use crate::session::{Observer, Run};
use crate::storage::SlotStorage;

/// Writes the game's saves to a storage, and tells it of those that another copy writes there.
pub(super) struct SaveWriter {
    storage: SlotStorage,
    /// Why the storage refused a save, until the next tick is told.
    failure: Option<String>,
}

impl SaveWriter {
    pub(super) fn new(storage: SlotStorage) -> Self {
        SaveWriter { storage, failure: None }
    }
}

impl Observer for SaveWriter {
    fn begin(&mut self, run: &mut Run) -> Result {
        self.after_tick(run)
    }

    fn add_input(&mut self, input: &mut TickInput) {
        input.save_failure = self.failure.take();
        input.outside_saves = self.storage.outside_changes();
    }

    fn after_tick(&mut self, run: &mut Run) -> Result {
        for effect in run.machine.effects() {
            if let Effect::Slot(slot, change) = effect
                && let Err(message) = self.storage.change(slot, change)
            {
                self.failure = Some(message);
            }
        }
        Ok(())
    }
}
