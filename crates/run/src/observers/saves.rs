use std::collections::BTreeMap;

use blitpunk_content::Result;
use blitpunk_core::machine::TickInput;
use blitpunk_core::{Effect, SlotChange};

use crate::session::{Change, Observer, Run};
use crate::storage::SlotStorage;

/// Writes the game's saves to a storage, and tells it of those that another copy writes there.
pub(super) struct SaveWriter {
    storage: SlotStorage,
    /// Why the storage refused a save, until the next tick is told.
    failure: Option<String>,
    on_closing: BTreeMap<String, SlotChange>,
}

impl SaveWriter {
    pub(super) fn new(storage: SlotStorage) -> Self {
        SaveWriter { storage, failure: None, on_closing: BTreeMap::new() }
    }

    fn write(&mut self, slot: &str, change: &SlotChange) {
        if let Err(message) = self.storage.change(slot, change) {
            self.failure = Some(message);
        }
    }
}

impl Observer for SaveWriter {
    fn begin(&mut self, run: &mut Run) -> Result {
        self.after_tick(run)
    }

    fn add_input(&mut self, input: &mut TickInput) {
        input.save_failure = self.failure.take();
        input.outside_saves = self.storage.outside_changes();
        input.outside_saves.iter().for_each(|(slot, _)| _ = self.on_closing.remove(slot));
    }

    fn after_tick(&mut self, run: &mut Run) -> Result {
        for effect in run.machine.effects() {
            let Effect::Slot(slot, change) = effect else { continue };
            if let SlotChange::WriteOnClosing(_) = change {
                self.on_closing.insert(slot.clone(), change.clone());
            } else {
                self.on_closing.remove(slot);
                self.write(slot, change);
            }
        }
        Ok(())
    }

    fn changed(&mut self, run: &mut Run, change: Change) -> Result {
        if change == Change::Closing { self.finish(run) } else { Ok(()) }
    }

    fn finish(&mut self, _: &mut Run) -> Result {
        std::mem::take(&mut self.on_closing).iter().for_each(|(slot, change)| self.write(slot, change));
        Ok(())
    }
}
