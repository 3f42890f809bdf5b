//! All that a script says, for the tools that put it in a table of languages.

use super::{Deed, Script};

impl Script {
    /// The key, any text and the offset of each line and option, with the id of whoever says it.
    #[doc(hidden)]
    pub fn spoken(&self) -> Vec<(&str, Option<&str>, usize, &str)> {
        let mut spoken = Vec::new();
        for command in self.commands() {
            let options = if let Deed::Choose { options, .. } = &command.deed { &options[..] } else { &[] };
            let line = command.deed.speech().map(|speech| (&speech.words, speech.speaker.text.as_str()));
            for (words, speaker) in line.into_iter().chain(options.iter().map(|option| (&option.words, ""))) {
                spoken.push((words.key(), words.text.as_deref(), words.offset, speaker));
            }
        }
        spoken
    }
}
