//! What lasts from one trip to the next, in every mode.

use blitpunk::prelude::*;

const SLOT: &str = "den";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Den {
    pub(super) amber: u32,
    pub(super) upgrades: Vec<Name>,
    pub(super) trips: u32,
    pub(super) wins: u32,
    pub(super) deepest: u32,
    /// Whether the elder has given her amber.
    pub(super) gifted: bool,
}

impl Save for Den {}

impl Den {
    pub(super) fn load(tick: &mut Tick) -> Den {
        tick.saved(SLOT).unwrap_or_default()
    }

    /// Reads the save again first, since another copy of the game may have changed it.
    pub(super) fn change(&mut self, tick: &mut Tick, change: impl FnOnce(&mut Den)) {
        *self = Den::load(tick);
        change(self);
        tick.save(SLOT, self);
    }

    /// The variables of `elder.ink`.
    pub(super) fn flags(&self) -> Flags {
        let mut flags = Flags::default();
        let numbers = [("amber", self.amber), ("trips", self.trips), ("wins", self.wins), ("deepest", self.deepest)];
        for (name, number) in numbers {
            flags.set_number(name, number);
        }
        flags.set("gifted", if self.gifted { "true" } else { "false" });
        flags
    }

    /// Keeps what the elder has just given.
    pub(super) fn take_gift(&mut self, flags: &Flags, tick: &mut Tick) {
        if flags.is_on("gifted") && !self.gifted {
            let gift = (flags.number("amber") as u32).saturating_sub(self.amber);
            self.change(tick, |den| {
                if !std::mem::replace(&mut den.gifted, true) {
                    den.amber = den.amber.saturating_add(gift);
                }
            });
            tick.play("sounds/amber.sfx");
        }
    }
}
