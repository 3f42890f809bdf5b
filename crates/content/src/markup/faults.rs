//! What `check` says of markup that would be shown as text.

use super::{COLORS, DEEPEST, LONGEST_PAUSE, Reader, Token, icon, name_and_value, paint};
use crate::{Error, Files, Sheet, did_you_mean};

const TAGS: [&str; 9] = ["color", "/color", "wave", "/wave", "shake", "/shake", "pause", "icon", "key"];

/// Each fault in the markup of `text`, with the byte offset of its tag. The errors name no file. Icons are sought in
/// `files`, if there are any.
///
/// Brackets that look like no tag, such as `[Enter]`, are no fault, so any text can be checked, rich or not.
pub fn faults(text: &str, files: Option<&Files>) -> Vec<(usize, Error)> {
    let (mut reader, mut rest, mut faults) = (Reader::default(), text, Vec::new());
    let mut sheets = std::collections::BTreeMap::new();
    loop {
        let offset = text.len() - rest.len();
        let fault = match (reader.next(&mut rest), files) {
            (None, _) => return faults,
            (Some(Token::Unread(written)), _) => explain(written),
            (Some(Token::Icon { path, name, written }), Some(files)) => {
                match sheets.entry(path).or_insert_with(|| files.load::<Sheet>(path)) {
                    Ok(sheet) => missing_icon(sheet, name, written),
                    Err(error) => Some(Error::new(format_args!("`{written}` has no picture: {}", error.message()))),
                }
            }
            _ => None,
        };
        faults.extend(fault.map(|fault| (offset, fault)));
    }
}

fn missing_icon(sheet: &Sheet, name: &str, written: &str) -> Option<Error> {
    icon(sheet, name, 0).is_none().then(|| {
        let animations = sheet.animations().iter().map(|animation| animation.name());
        let known = animations.chain(sheet.slices().iter().map(|slice| slice.name.as_str()));
        Error::new(format_args!("`{written}` names no animation, frame or slice of its sheet")).suggesting(name, known)
    })
}

fn explain(written: &str) -> Option<Error> {
    let (name, value) = name_and_value(written);
    let fault = |reason: &str| Error::new(format_args!("`{written}` {reason}"));
    Some(match (name, value) {
        _ if !TAGS.contains(&name) => {
            // `[Save]` is a letter from `[wave]`, and `[Pause]` is a key.
            let is_word = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
            let is_slip = name.starts_with(char::is_lowercase) && did_you_mean(name, TAGS).is_some();
            let is_like_a_tag = name.strip_prefix('/').map_or(value.is_some() && is_word(name), is_word);
            return (is_slip || is_like_a_tag).then(|| fault("is not a tag").suggesting(name, TAGS));
        }
        _ if !written.ends_with(']') => fault("has no `]`").with_help("write `[[` for a bracket that is text"),
        (_, Some(value)) if value.contains('{') => fault("has a placeholder, and a value is never read as markup"),
        ("color", Some(value)) if paint(value).is_some() => fault(&format!("is inside {DEEPEST} other colours")),
        ("color", Some(value)) => {
            fault("has neither a colour's name nor `#rrggbb`").suggesting(value, COLORS.map(|it| it.0))
        }
        ("color", None) => fault("needs a colour, as in `[color=gold]`"),
        ("pause", _) => fault(&format!("needs seconds from 0 to {LONGEST_PAUSE}, as in `[pause=0.5]`")),
        ("icon", _) => fault("needs a picture, as in `[icon=items.png#coin]`"),
        ("key", _) => fault("needs an action and perhaps a player, as in `[key=Jump]` or `[key=Jump,1]`"),
        (_, Some(_)) => fault("takes no value"),
        (_, None) => fault("closes a tag that is not open"),
    })
}
