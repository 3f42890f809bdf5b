//! Cutscenes, and the box that their words appear in.

mod cutscene;
mod dialogue;

pub use cutscene::{Cutscene, Finale, Flags, Stage, StageCommand};
pub(crate) use dialogue::{Content, DialogueTheme, Layout, OPTION_INDENT};
pub use dialogue::{Dialogue, DialogueLine};
