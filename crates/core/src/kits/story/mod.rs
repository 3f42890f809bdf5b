//! Cutscenes, and the box that their words appear in.

mod cutscene;
mod dialogue;

pub use cutscene::{Cutscene, Finale, Flags, Stage, StageCommand};
pub use dialogue::{Dialogue, DialogueLine};
pub(crate) use dialogue::{DialogueTheme, Layout, OPTION_INDENT};
