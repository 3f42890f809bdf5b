//! A mode's save slots, and which of them was in play last.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Mode;
use super::any_round::AnyRound;
use crate::sim::{Name, Save, StoredPhrase, Tick};

const LAST_SLOT: &str = "last-slot";

/// For each mode that has several slots, the one that was last loaded or saved.
#[derive(Default, Serialize, Deserialize)]
struct LastSlots(BTreeMap<Name, Name>);

impl Save for LastSlots {}

/// Notes that this slot is in play, so that Continue offers it first in a later run.
pub(super) fn remember(mode: &Mode, slot: Name, tick: &mut Tick) {
    if mode.slots.len() < 2 {
        return;
    }
    let mut last: LastSlots = tick.saved(LAST_SLOT).unwrap_or_default();
    if last.0.insert(mode.name.into(), slot) != Some(slot) {
        tick.save(LAST_SLOT, &last);
    }
}

/// The slot to continue from, and its description: the one that was in play last, or else the first that holds a save.
pub(super) fn latest(mode: &Mode, round: &dyn AnyRound, tick: &mut Tick) -> Option<(Name, StoredPhrase)> {
    let last = tick.saved::<LastSlots>(LAST_SLOT).and_then(|last| last.0.get(&Name::new(mode.name)).copied());
    let last = mode.slots.iter().filter(|&&slot| last == Some(slot.into()));
    last.chain(mode.slots).find_map(|&slot| Some((slot.into(), round.describe(slot, tick)?)))
}
