use std::path::PathBuf;

use blitpunk_content::Result;
use blitpunk_net::MatchReplay;
use blitpunk_run::session::Session;

use crate::platform::desktop::arguments::Arguments;
use crate::platform::desktop::failure;

/// The replay of a match: the file of `--record`, or else a temporary one.
pub(crate) struct ReplayFile {
    arguments: Arguments,
    /// It is removed in the end.
    temporary: Option<PathBuf>,
}

impl ReplayFile {
    pub(in crate::platform::desktop) fn new(arguments: Arguments) -> Self {
        ReplayFile { arguments, temporary: None }
    }
}

impl MatchReplay for ReplayFile {
    fn begin(&mut self, session: &mut Session, name: &str) -> Result {
        if self.arguments.record.is_none() {
            self.temporary = Some(std::env::temp_dir().join(format!("{name}.replay")));
            self.arguments.record.clone_from(&self.temporary);
        }
        failure::set_match_replay(self.arguments.record.clone());
        self.arguments.attach_observers(session)
    }

    fn keep(&mut self) -> String {
        self.temporary = None;
        self.arguments.record.clone().unwrap_or_default().display().to_string()
    }
}

impl Drop for ReplayFile {
    fn drop(&mut self) {
        failure::set_match_replay(None);
        if std::thread::panicking() {
            self.arguments.record.take().into_iter().for_each(|path| failure::note_replay(path, ""));
        } else if let Some(path) = &self.temporary {
            _ = std::fs::remove_file(path);
        }
    }
}
