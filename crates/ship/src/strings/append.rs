//! Writes rows as the rest of their table is written.

use blitpunk_content::language::{KEY_PREFIX, Translations};
use blitpunk_content::{Error, Files, Result};

use super::Wanted;

const NOTE_HEADINGS: [&str; 6] = ["note", "notes", "comment", "comments", "context", "description"];

/// It has a byte order mark, without which Excel does not take a file for UTF-8.
pub(super) fn new_table(languages: &[String]) -> Result<Vec<u8>> {
    for language in languages {
        let alone = Files::memory([("table.csv", format!("key,{language}"))]).load::<Translations>("table.csv");
        if alone.is_err() {
            let error = Error::new(format_args!("the language `{language}` is not known"));
            return Err(error.with_help("add its column to the table by hand, with its name in a row `language.name`"));
        }
    }
    Ok(format!("\u{feff}key,{},notes\n", languages.join(",")).into_bytes())
}

/// The file with these rows after its own. Each comes with whether it is the engine's, and so in English.
pub(super) fn with_rows(mut file: Vec<u8>, table: &Translations, rows: &[(Wanted, bool)]) -> Vec<u8> {
    let layout = &table.layout;
    let notes = layout.headings.iter().position(|(heading, _)| NOTE_HEADINGS.contains(&&*heading.to_lowercase()));
    // In a game that was written in another language, an empty English cell would show that language.
    let english = table.find("en").filter(|&language| language > 0);
    let line_end = match (file.contains(&b'\r'), file.contains(&b'\n')) {
        (true, true) => "\r\n",
        (true, false) => "\r",
        (false, _) => "\n",
    };
    let mut added = if table.text.as_str().ends_with(['\n', '\r']) { "" } else { line_end }.to_owned();
    for (wanted, is_english) in rows {
        let mut cells = vec![""; layout.headings.len()];
        let (language, text) = match english.filter(|_| *is_english && !wanted.key.starts_with(KEY_PREFIX)) {
            Some(english) => (english, Some(&wanted.key)),
            None => (0, wanted.text.as_ref()),
        };
        notes.into_iter().for_each(|column| cells[column] = &wanted.note);
        cells[layout.keys] = &wanted.key;
        // With no column of keys, this takes the key's place.
        text.into_iter().for_each(|text| cells[layout.languages[language]] = text);
        let quoted: Vec<_> = cells.into_iter().map(quoted).collect();
        added = added + &quoted.join(&layout.separator.to_string()) + line_end;
    }
    match file[..] {
        [0xff, 0xfe, ..] => file.extend(added.encode_utf16().flat_map(u16::to_le_bytes)),
        [0xfe, 0xff, ..] => file.extend(added.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => file.extend(added.bytes()),
    }
    file
}

/// Any separator is quoted, whichever the file has, since the reader tells that by counting them.
fn quoted(cell: &str) -> String {
    let is_plain = !cell.contains([',', ';', '\t', '"', '\n', '\r']);
    if is_plain { cell.to_owned() } else { format!("\"{}\"", cell.replace('"', "\"\"")) }
}
