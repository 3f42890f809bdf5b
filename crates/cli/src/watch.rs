//! Notices when a file that content was read from is saved.

use std::time::SystemTime;

use blitpunk::Files;

/// A file's time and length, or `None` while it is missing. Hashing a large map four times a second would be too slow.
type Mark = Option<(SystemTime, u64)>;

#[derive(Clone, Default)]
pub(crate) struct Watch(Vec<(String, Mark)>);

impl Watch {
    /// Watches all that was read from these files, or looked for in vain.
    pub(crate) fn of(files: &Files) -> Self {
        Self(files.reads().into_keys().map(|path| (path.clone(), mark(&path))).collect())
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.0.iter().any(|(path, seen)| mark(path) != *seen)
    }
}

fn mark(path: &str) -> Mark {
    let metadata = std::fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
