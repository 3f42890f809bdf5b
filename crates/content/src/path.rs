//! Paths of content: strings with `/` between their parts, the same on every platform.

/// Turns backslashes into `/`, and resolves `.` and `..` as far as they go.
///
/// ```
/// assert_eq!(blitpunk_content::path::normalize(r".\maps\..\art\hero.png"), "art/hero.png");
/// ```
pub fn normalize(path: &str) -> String {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    // Two separators start the name of a Windows share.
    let root = "/".repeat((path.len() - path.trim_start_matches(SEPARATORS).len()).min(2));
    let mut parts = Vec::new();
    for part in path.split(SEPARATORS) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    root + &parts.join("/")
}

/// The path that `name` means when the file at `file` mentions it.
///
/// ```
/// assert_eq!(blitpunk_content::path::beside("maps/one.tmx", "../art/tiles.png"), "art/tiles.png");
/// ```
pub fn beside(file: &str, name: &str) -> String {
    join(folder(file), name)
}

/// The path of `name` inside `folder`. An absolute `name` stands for itself.
pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || is_absolute(name) {
        return normalize(name);
    }
    normalize(&format!("{}/{name}", folder.trim_end_matches(['/', '\\'])))
}

/// All before the file's name, with its last separator. Empty for a bare name.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The file's name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What follows the last dot of the file's name, in lower case. Empty if there is no dot.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_ascii_lowercase())
}

/// Whether the path starts at a root or a Windows drive.
pub(crate) fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/' | b'\\', ..] | [b'a'..=b'z' | b'A'..=b'Z', b':', b'/' | b'\\', ..])
}
