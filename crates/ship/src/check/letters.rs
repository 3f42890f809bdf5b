//! Finds the letters of a table of languages that would be drawn as boxes.

use std::collections::BTreeSet;

use blitpunk_content::language::template::Kind;
use blitpunk_content::language::{Language, Row, Translations};
use blitpunk_content::{FileKind, Files, Findings, Font};

use super::placeholders::each_part;
use super::remark::{Remark, shown};

/// How many letters one message names.
const MOST_NAMED: usize = 12;

/// The fonts of a game's content. Its code may draw in any of them.
pub(super) struct Fonts<'a> {
    files: &'a Files,
    all: Vec<(&'a str, Font)>,
}

impl<'a> Fonts<'a> {
    pub(super) fn among(files: &'a Files, paths: &'a [String]) -> Self {
        let fonts = paths.iter().filter(|path| matches!(files.kind_of(path), Ok(Some(FileKind::Font))));
        Fonts { files, all: fonts.filter_map(|path| Some((path.as_str(), files.load::<Font>(path).ok()?))).collect() }
    }

    pub(super) fn check(&self, table: &Translations, rows: &[(&str, &Row)], index: usize, findings: &mut Findings) {
        let language = &table.languages()[index];
        let own = match self.of(language) {
            Ok(own) => own,
            Err(lost) => return findings.faults.extend(shown(&table.text, vec![lost])),
        };
        let cells = rows.iter().filter_map(|&(key, row)| match row.entry(index) {
            Some(entry) => Some((entry.text.as_str(), entry.offset)),
            None => (index == 0).then_some((key, row.offset)),
        });
        let heading = table.layout.headings[table.layout.languages[index]].1;
        let name = (!table.layout.is_for_one_language).then_some((language.name.as_str(), heading));
        let (mut seen, mut faults, mut warnings) = (BTreeSet::new(), Vec::new(), Vec::new());
        for (text, offset) in name.into_iter().chain(cells) {
            let mut lacking = Vec::new();
            each_part(text, 0, &mut |part, _| {
                let letters = part.written.chars().filter(|&letter| part.kind == Kind::Text && has_ink(letter));
                lacking
                    .extend(letters.filter(|&letter| seen.insert(letter) && !own.iter().any(|font| font.has(letter))));
            });
            let holder = |letter: char| self.all.iter().find(|(_, font)| font.has(letter)).map(|&(path, _)| path);
            let (elsewhere, nowhere): (Vec<char>, Vec<char>) = lacking.iter().partition(|&&it| holder(it).is_some());
            let (tag, is_plain) = (&language.tag, table.layout.is_for_one_language);
            if !nowhere.is_empty() {
                let help = match is_plain {
                    true => "add a font that has them to the game's content, and draw these texts in it".to_owned(),
                    false => format!("name a font that has them under `{tag}`, in a row `language.font`"),
                };
                faults.push(Remark::new(offset, format!("no font has {}", named(&nowhere))).with_help(help));
            }
            if let Some(path) = elsewhere.first().and_then(|&letter| holder(letter)).filter(|_| !is_plain) {
                let remark = Remark::new(offset, format!("no font of `{tag}` has {}", named(&elsewhere)));
                warnings.push(remark.with_help(format!("name `{path}` under `{tag}`, in a row `language.fallback`")));
            }
        }
        findings.faults.extend(shown(&table.text, faults));
        findings.warnings.extend(shown(&table.text, warnings));
    }

    /// The built-in font, and those that the table names for a language.
    fn of(&self, language: &Language) -> Result<Vec<Font>, Remark> {
        let named = language.fonts.values().flatten().chain(&language.fallbacks).map(|choice| {
            self.files.load::<Font>(&choice.path).map_err(|error| {
                let remark = Remark::new(choice.offset, format!("the font cannot be used: {}", error.message()));
                error.help().into_iter().fold(remark, Remark::with_help)
            })
        });
        named.chain([Ok(Font::default())]).collect()
    }
}

/// Spaces, and the signs that only steer joining, breaking or direction, need no glyph.
fn has_ink(letter: char) -> bool {
    let steers =
        matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    !(letter.is_whitespace() || letter.is_control() || steers || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}'))
}

fn named(letters: &[char]) -> String {
    let first: Vec<_> = letters.iter().take(MOST_NAMED).map(char::to_string).collect();
    format!("`{}`{}", first.join(" "), if letters.len() > MOST_NAMED { " and others" } else { "" })
}
