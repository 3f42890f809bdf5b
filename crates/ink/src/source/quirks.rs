//! Rewrites what Inky reads and the compiler would silently take for something else.

use super::Line;

/// Control characters that stand for `\[` and `\]` in the compiler, which ignores the backslash in an option.
const BRACKETS: [(&str, &str); 2] = [("\\[", "\u{81}"), ("\\]", "\u{82}")];

pub(super) fn hide_brackets(source: String) -> String {
    BRACKETS.into_iter().fold(source, |source, (escaped, stand_in)| source.replace(escaped, stand_in))
}

pub(super) fn restore_brackets(json: String) -> String {
    BRACKETS.into_iter().fold(json, |json, (escaped, stand_in)| json.replace(stand_in, &escaped[1..]))
}

/// Gives the logic of `- ~ gold++` and `- else: ~ return 1` a line of its own, or it would be shown as text.
pub(super) fn split_logic(lines: Vec<Line>) -> Vec<Line> {
    let (mut split, mut braces) = (Vec::new(), 0_usize);
    for mut line in lines {
        let at = line.code.find('~').filter(|&at| is_lead(line.code[..at].trim(), braces > 0));
        let [opened, closed] = ['{', '}'].map(|brace| line.code.matches(brace).count());
        braces = if line.header().is_some() { 0 } else { (braces + opened).saturating_sub(closed) };
        // With spaces for what stood before it, so that its columns stay right.
        let logic = at.map(|at| Line { code: " ".repeat(at) + &line.code.split_off(at), ..line.clone() });
        line.code.truncate(line.code.trim_end().len());
        split.extend([line].into_iter().chain(logic));
    }
    split
}

/// Whether this is all that starts a gather or a branch, with no text after it.
fn is_lead(start: &str, is_in_braces: bool) -> bool {
    let rest = start.trim_start_matches(['-', ' ', '\t']);
    let is_label = rest.starts_with('(') && rest.find(')') == Some(rest.len() - 1);
    let is_branch = is_in_braces && rest.ends_with(':') && !rest.contains('{');
    start.starts_with('-') && (rest.is_empty() || is_label || is_branch)
}
