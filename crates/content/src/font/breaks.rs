//! Where a line may be wrapped.

/// Whether a line may end with the first letter of `pair`, and the next begin with the last. Only marks and what has no
/// picture lie between the two.
pub(super) fn may_break(pair: &str) -> bool {
    let mut characters = pair.chars();
    let (Some(after), Some(before)) = (characters.next_back(), characters.clone().next_back()) else { return false };
    if !is_spaced(after) || !characters.next().is_some_and(is_spaced) {
        let place = pair.len() - after.len_utf8();
        return unicode_linebreak::linebreaks(pair).any(|(index, _)| index == place);
    }
    // Narrower than Unicode's rules, which also break after `/` and `!`. Pages are in saves and replays, so it stays.
    match before {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        '-' | '–' => after.is_alphabetic(),
        '—' | '\u{200b}' => true,
        _ => before.is_whitespace(),
    }
}

/// Latin, Greek, Cyrillic, Armenian, Georgian and Korean, which wrap at spaces, and the signs that are used among them.
pub(super) fn is_spaced(character: char) -> bool {
    matches!(
        u32::from(character),
        ..0x590
            | 0x10a0..0x1200
            | 0x1ab0..0x1b00
            | 0x1c80..0x2e80
            | 0x3130..0x3190
            | 0xa640..0xa800
            | 0xab30..0xab70
            | 0xac00..0xf900
            | 0xfb00..0xfb1d
            | 0xfe00..0xfe10
            | 0xfe20..0xfe30
            | 0xfff0..0x20000
            | 0xe0000..
    )
}
