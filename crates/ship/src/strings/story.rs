//! The texts of cutscenes and of the dialogue box's themes.

use blitpunk_content::{FileKind, Files, Result, Script, Text, Xml, path};

use super::Wanted;

/// The texts of a file, with the file, if it is a script or a theme. A script with tables of its own has none.
pub(crate) fn story_texts(files: &Files, file: &str) -> Result<Option<(Text, Vec<Wanted>)>> {
    if path::extension(file) != "xml" {
        return Ok(None);
    }
    let text = files.text(file)?;
    let mut wanted = match files.kind_of(file)? {
        Some(FileKind::Cutscenes) => lines(&files.load::<Script>(file)?, files, path::file_name(file)),
        _ => speakers(&text)?.into_iter().map(|(_, name)| name).collect(),
    };
    wanted.retain(|text| text.key.contains(char::is_alphabetic));
    Ok(Some((text, wanted)))
}

fn lines(script: &Script, files: &Files, file: &str) -> Vec<Wanted> {
    if script.languages().next().is_some() {
        return Vec::new();
    }
    let theme = script.theme().and_then(|theme| speakers(&files.text(theme).ok()?).ok());
    let mut wanted = Vec::new();
    for (key, text, offset, speaker) in script.spoken() {
        // With no theme of its own it may be given one in code, and then its speakers' ids are never shown.
        if theme.as_ref().is_some_and(|theme| theme.iter().all(|(id, _)| id != speaker)) {
            wanted.push(Wanted { key: speaker.to_owned(), text: None, note: format!("{file}: a speaker"), offset });
        }
        let note = if speaker.is_empty() { file.to_owned() } else { format!("{file}: said by {speaker}") };
        let text = text.map(str::trim).filter(|&text| text != key).map(str::to_owned);
        wanted.push(Wanted { key: key.to_owned(), text, note, offset });
    }
    wanted
}

/// The id and the name of each speaker of a theme.
fn speakers(text: &Text) -> Result<Vec<(String, Wanted)>> {
    let xml = Xml::parse(text)?;
    let speakers = xml.root().children_named("speaker").filter(|_| xml.root().name() == "dialogue");
    let named = speakers.filter_map(|speaker| {
        let id = speaker.attribute("id")?;
        let key = speaker.attribute("name").unwrap_or(id).trim().to_owned();
        let offset = speaker.markup().as_ptr().addr().saturating_sub(text.as_str().as_ptr().addr());
        let note = format!("{}: a speaker", path::file_name(text.path()));
        Some((id.to_owned(), Wanted { key, text: None, note, offset }))
    });
    Ok(named.collect())
}
