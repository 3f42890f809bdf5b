use super::{Cue, SlotChange};

/// Something that `update` wants done outside the game. The runner decides whether and when: a tick can be run again
/// by a rollback or a self-check, and its effects must not happen twice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Play(Cue),
    Slot(String, SlotChange),
    Log(String),
    OpenOptions,
    OpenLobby(Side),
    Quit,
    Warn(String),
}

/// Which side of a network match a player sets up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Host,
    Guest,
}

impl Effect {
    pub(crate) fn cue(&self) -> Option<&Cue> {
        if let Effect::Play(cue) = self { Some(cue) } else { None }
    }
}
