//! Puts a script's lines and options into the dialogue box.

use blitpunk_content::cutscene::{Choice, Speech, Words, each_placeholder};
use blitpunk_content::{Result, Script};

use super::{Cutscene, Flags};
use crate::kits::story::DialogueLine;
use crate::sim::{Name, Phrase, Tick};

impl Cutscene {
    pub(super) fn say(&mut self, speech: &Speech, script: &Script, tick: &Tick, flags: &Flags) {
        let line = self.line(&speech.words, script, tick, flags);
        self.dialogue.say_line(tick, &speech.speaker.text, line);
        if let Some(strings) = script.strings(self.language.as_str()) {
            self.dialogue.translate_title(strings);
        }
    }

    pub(super) fn ask(
        &mut self,
        prompt: Option<&Speech>,
        options: &[Choice],
        script: &Script,
        tick: &Tick,
        flags: &Flags,
    ) -> Result {
        let mut open = Vec::new();
        for (index, option) in options.iter().enumerate() {
            if flags.allow(&option.condition, script)? {
                open.push((self.line(&option.words, script, tick, flags), index));
            }
        }
        if !open.is_empty() {
            prompt.inspect(|prompt| self.say(prompt, script, tick, flags));
            self.dialogue.ask_lines(tick, open);
            self.asked = self.next_command;
        }
        Ok(())
    }

    fn line<'a>(&self, words: &'a Words, script: &'a Script, tick: &Tick, flags: &Flags) -> DialogueLine<'a> {
        let (text, key) = (script.words(words, self.language.as_str()), script.key_of(words, self.language.as_str()));
        let mut phrase = Phrase::new(text);
        // A translation may need a flag that the script's own text does not, to choose a gender, say.
        for language in tick.assets.in_each_language().filter(|_| script.has_values_in_text()) {
            for form in [text, key].map(|row| language.translate(Phrase::new(row)).to_string()) {
                each_placeholder(&form, &mut |flag| {
                    let flag = Name::new(flag);
                    phrase = phrase.with(flag.as_str(), flags.shown(flag));
                });
            }
        }
        DialogueLine::new(phrase).key(key)
    }
}
