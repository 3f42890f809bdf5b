use serde::{Deserialize, Serialize};

use crate::sim::{Action, Input, MAX_PLAYERS, Tick};

/// Whose input an interface takes, and how much of it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::kits::interface) struct Hands {
    /// With none, everyone's.
    pub(in crate::kits::interface) player: Option<usize>,
    pub(in crate::kits::interface) ignores_keys: bool,
}

impl Hands {
    pub(in crate::kits::interface) fn pressed(self, tick: &Tick, action: Action) -> bool {
        self.keys(tick).any(|input| input.pressed(action))
    }

    pub(super) fn held(self, tick: &Tick, action: Action) -> bool {
        self.keys(tick).any(|input| input.held(action))
    }

    pub(in crate::kits::interface) fn mouse(self, tick: &Tick) -> Input {
        tick.player(self.player.unwrap_or_else(|| tick.pointing_player()))
    }

    /// Only in a match is there more than one keyboard.
    pub(in crate::kits::interface) fn typist(self, tick: &Tick) -> Input {
        let mut heard = Hands { ignores_keys: false, ..self }.keys(tick);
        heard.find(|input| input.typed().next().is_some()).unwrap_or_default()
    }

    fn keys(self, tick: &Tick) -> impl Iterator<Item = Input> {
        let is_heard = move |&player: &usize| !self.ignores_keys && self.player.is_none_or(|only| only == player);
        (0..MAX_PLAYERS).filter(is_heard).map(|player| tick.player(player))
    }
}
