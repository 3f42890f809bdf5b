//! Saved data as a game sees it: slots that are part of the snapshot. The runner copies changes to the disk.

mod format;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use blitpunk_content::{Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::format::OldSave;
use self::format::Unreadable;
pub(crate) use self::format::{MAX_SAVE_BYTES, encode_save};
use super::{Assets, Effect, Tick};

/// The text of each save, by its slot.
pub(crate) type Slots = BTreeMap<String, Rc<str>>;

/// A value that a game keeps between runs, with [`Tick::save`] and [`Tick::saved`].
///
/// ```
/// # use blitpunk::prelude::*;
/// #[derive(Serialize, Deserialize)]
/// struct Progress { level: u32 }
///
/// impl Save for Progress {}
/// ```
pub trait Save: Serialize + DeserializeOwned {
    /// Raise it when the type changes in a way that needs [`migrate`](Self::migrate).
    const VERSION: u32 = 1;

    /// Makes today's value from a save of an earlier version. By default it reads that as today's type.
    fn migrate(old: &OldSave) -> Result<Self> {
        old.read()
    }
}

/// The saves' part of a snapshot.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Saves {
    /// Shared, so that a snapshot does not copy it.
    pub(crate) slots: Rc<Slots>,
    /// What went wrong last, until the game takes it.
    pub(crate) error: Option<String>,
}

impl Saves {
    pub(crate) fn is_unused(&self) -> bool {
        self.slots.is_empty() && self.error.is_none()
    }

    /// The slot's value, with nothing done about a damaged one.
    pub(crate) fn peek<T: Save>(&self, slot: &str, assets: &Assets) -> Option<T> {
        format::decode(slot, self.slots.get(slot)?, assets).ok()
    }
}

/// What the runner is asked to do with a slot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SlotChange {
    Write(Rc<str>),
    Erase,
    SetAside,
    /// The slot stays as it is, and the player is told this.
    Warn(String),
}

impl Tick {
    /// The value in this slot, if there is one. It sees what [`save`](Self::save) put there, even on this tick.
    ///
    /// A save that cannot be read counts as none. It is kept, and [`take_save_error`](Self::take_save_error) says why.
    pub fn saved<T: Save>(&mut self, slot: &str) -> Option<T> {
        match format::decode(slot, self.timeline.saves.slots.get(slot)?, &self.assets) {
            Ok(value) => return Some(value),
            Err(Unreadable::Damaged(cause)) => self.set_aside(slot, &cause),
            // It stays in its place, for when the player goes back to that version.
            Err(Unreadable::Newer(cause)) => self.complain(slot, "cannot be read", &cause),
        }
        None
    }

    /// Keeps a value in this slot, which is any text of 1 to 64 bytes.
    ///
    /// If that fails, as on a full disk, the old save stays and [`take_save_error`](Self::take_save_error) says why.
    pub fn save<T: Save>(&mut self, slot: &str, value: &T) {
        // JSON has no NaN, for one, and a good save must not give way to one that will not load.
        let checked = encode_save(slot, value).and_then(|text| match format::decode::<T>(slot, &text, &self.assets) {
            Ok(_) => Ok(text),
            Err(fault) => Err(Error::new(format_args!("it would not load again: {}", fault.cause().message()))),
        });
        let text = match checked {
            Ok(text) => text,
            Err(cause) => return self.complain(slot, "cannot be written", &cause),
        };
        let old = self.timeline.saves.slots.get(slot).map(|old| format::decode::<T>(slot, old, &self.assets));
        if let Some(Err(fault)) = old {
            self.set_aside(slot, fault.cause());
        }
        Rc::make_mut(&mut self.timeline.saves.slots).insert(slot.to_owned(), text.clone());
        self.effects.push(Effect::Slot(slot.to_owned(), SlotChange::Write(text)));
    }

    /// Empties this slot for good.
    pub fn erase_save(&mut self, slot: &str) {
        self.empty_slot(slot, SlotChange::Erase);
    }

    /// The slots that hold a save, in order.
    pub fn save_slots(&self) -> impl Iterator<Item = &str> {
        self.timeline.saves.slots.keys().map(String::as_str)
    }

    /// A sentence for the player about the last save that could not be read or written. It is given once.
    ///
    /// A write that the disk refuses is known on the tick after it.
    pub fn take_save_error(&mut self) -> Option<String> {
        self.timeline.saves.error.take()
    }

    fn empty_slot(&mut self, slot: &str, change: SlotChange) {
        if Rc::make_mut(&mut self.timeline.saves.slots).remove(slot).is_some() {
            self.effects.push(Effect::Slot(slot.to_owned(), change));
        }
    }

    fn set_aside(&mut self, slot: &str, cause: &Error) {
        self.complain(slot, "cannot be read, and is kept aside", cause);
        self.empty_slot(slot, SlotChange::SetAside);
    }

    fn complain(&mut self, slot: &str, what: &str, cause: &Error) {
        let line = cause.line().map(|line| format!(" (line {line})")).unwrap_or_default();
        let message = format!("The save {slot:?} {what}: {}{line}", cause.message());
        self.effects.push(Effect::Slot(slot.to_owned(), SlotChange::Warn(message.clone())));
        self.timeline.saves.error = Some(message);
    }
}
