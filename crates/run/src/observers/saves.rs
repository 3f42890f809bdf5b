use blitpunk_content::Result;
use blitpunk_core::Effect;
use blitpunk_core::machine::TickInput;

use crate::session::{Observer, Run};
use crate::storage::Storage;

/// Writes the game's saves to a storage.
pub(super) struct SaveWriter {
    storage: Storage,
    /// Why the storage refused a save, until the next tick is told.
    failure: Option<String>,
}

impl SaveWriter {
    pub(super) fn new(storage: Storage) -> Self {
        SaveWriter { storage, failure: None }
    }
}

impl Observer for SaveWriter {
    fn begin(&mut self, run: &mut Run) -> Result {
        self.after_tick(run)
    }

    fn add_input(&mut self, input: &mut TickInput) {
        input.save_failure = self.failure.take();
    }

    fn after_tick(&mut self, run: &mut Run) -> Result {
        for effect in run.machine.effects() {
            if let Effect::Slot(slot, change) = effect
                && let Err(message) = self.storage.change_slot(slot, change)
            {
                self.failure = Some(message);
            }
        }
        Ok(())
    }
}
