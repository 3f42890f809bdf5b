use std::rc::Rc;

use super::Cue;

/// Something that `update` wants done outside the game. The runner decides whether and when: a tick can be run again
/// by a rollback or a self-check, and its effects must not happen twice.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Effect {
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
#[allow(missing_docs, reason = "the names say it all")]
pub enum Side {
    Host,
    Guest,
}

/// What the runner is asked to do with a slot.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum SlotChange {
    Write(Rc<str>),
    /// The slot stays as another copy of the game left it, and this text is kept beside it.
    WriteBeside(Rc<str>),
    /// As `Write`, if the game is closed before the slot next changes.
    WriteOnClosing(Rc<str>),
    Erase,
    SetAside,
    /// The slot stays as it is, and the player is told this.
    Warn(String),
}

impl Effect {
    pub(crate) fn cue(&self) -> Option<&Cue> {
        if let Effect::Play(cue) = self { Some(cue) } else { None }
    }
}
