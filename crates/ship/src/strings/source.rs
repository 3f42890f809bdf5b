//! Finds the texts in a game's code.

use blitpunk_content::{Text, path};

use super::Wanted;

/// What stands before a text that is translated as it is drawn.
const CALLS: &[&str] = &[
    "translate(",
    "rich_text(",
    "Phrase::new(",
    "measure_phrase(",
    "MenuItem::new(",
    ".item(",
    ".about(",
    ".label(",
    ".button(",
    ".toggle(",
    ".slider(",
    ".choice(",
    ".tooltip(",
];

/// The literals that a file of Rust hands straight to the engine to translate.
pub(super) fn translated_in(source: &Text) -> Vec<Wanted> {
    let is_translated = |offset: usize| CALLS.iter().any(|call| source.as_str()[..offset].trim_end().ends_with(call));
    let found = literals(source.as_str()).into_iter();
    let shown = found.filter(|(offset, text)| is_translated(*offset) && text.contains(char::is_alphabetic));
    let note = path::file_name(source.path());
    shown
        .map(|(offset, text)| Wanted { key: text.trim().to_owned(), text: None, note: note.to_owned(), offset })
        .collect()
}

/// The offset and the value of each string literal that is outside comments.
pub(super) fn literals(source: &str) -> Vec<(usize, String)> {
    let (mut found, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let offset = source.len() - rest.len();
        let after = |end: &str| rest.split_once(end).map_or("", |(_, after)| after);
        rest = match first {
            '/' if rest.starts_with("//") => after("\n"),
            '/' if rest.starts_with("/*") => after("*/"),
            '\'' => ["'\"'", "'\\\"'"].iter().find_map(|quote| rest.strip_prefix(quote)).unwrap_or(&rest[1..]),
            '"' | 'r' => match if first == '"' { Some(unescaped(&rest[1..])) } else { raw(&rest[1..]) } {
                Some((text, after)) => {
                    found.push((offset, text));
                    after
                }
                None => &rest[1..],
            },
            _ => &rest[first.len_utf8()..],
        };
    }
    found
}

/// The raw literal whose `r` came before `rest`, and what follows it.
fn raw(rest: &str) -> Option<(String, &str)> {
    let (hashes, quoted) = rest.split_at(rest.len() - rest.trim_start_matches('#').len());
    let inside = quoted.strip_prefix('"')?;
    let (text, after) = inside.split_once(&format!("\"{hashes}")).unwrap_or((inside, ""));
    Some((text.to_owned(), after))
}

/// The literal whose opening quote came before `rest`, and what follows it.
fn unescaped(rest: &str) -> (String, &str) {
    let (mut text, mut signs) = (String::new(), rest.chars());
    while let Some(sign) = signs.next().filter(|&sign| sign != '"') {
        match (sign == '\\').then(|| signs.next()).flatten() {
            None => text.push(sign),
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('\n') => signs = signs.as_str().trim_start().chars(),
            Some('u') => {
                let digits: String = signs.by_ref().skip(1).take_while(|&digit| digit != '}').collect();
                text.extend(u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32));
            }
            Some(other) => text.push(other),
        }
    }
    (text, signs.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_literals_that_are_translated_are_found_however_they_are_written() {
        let code = r###"
            // screen.translate("Old")
            let quote = ('"', '\"', "sprites/hero.png");
            screen.text(screen.translate("Say \"hi\"\u{2026}\nand \
                go"), at);
            Phrase::new(
                r#"{n} "coins""#,
            ).with("n", 3)"###;
        let keys: Vec<_> = translated_in(&Text::new("main.rs", code)).into_iter().map(|text| text.key).collect();
        assert_eq!(keys, ["Say \"hi\"…\nand go", "{n} \"coins\""]);
    }
}
