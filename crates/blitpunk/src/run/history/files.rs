//! Replays of what has already happened.

use std::path::{Path, PathBuf};

use blitpunk_content::{Error, Result};

use crate::run::replay::Recorder;
use crate::run::session::{Driver, Session};

impl Session {
    /// Starts a replay with the first so many ticks of the history.
    pub(super) fn write_inputs(&self, path: &Path, ticks: u32) -> Result<Recorder> {
        let mut recorder = Recorder::create(path, &self.config, &self.launch, &self.machine)?;
        self.history.iter().try_for_each(|history| recorder.copy(&history.journal, 0..ticks, !history.is_spliced))?;
        Ok(recorder)
    }

    /// A file of this name in the game's data folder.
    pub(super) fn data_file(&self, name: &str) -> Result<PathBuf> {
        let storage = self.history.as_ref().and_then(|history| history.storage.as_ref());
        storage.ok_or_else(|| Error::new("this run has no data folder"))?.file(name)
    }

    /// The first of `STEM-1.ENDING`, `STEM-2.ENDING` and so on that is free.
    pub(super) fn new_data_file(&self, stem: &str, ending: &str) -> Result<PathBuf> {
        let mut number = 1;
        loop {
            match self.data_file(&format!("{stem}-{number}.{ending}"))? {
                taken if taken.exists() => number += 1,
                free => return Ok(free),
            }
        }
    }

    /// What to tell someone who is given a replay of the history, if it may not play as the run did.
    pub(crate) fn replay_caveat(&self) -> &'static str {
        match &self.history {
            Some(history) if history.is_spliced => {
                ". The content or the code changed on the way, so it may go otherwise"
            }
            _ => "",
        }
    }

    /// Saves a replay from the start to the present tick, and says where.
    pub(crate) fn save_replay(&mut self) -> Result<PathBuf> {
        let path = self.new_data_file("run", "replay")?;
        let recorder = self.write_inputs(&path, self.machine.ticks())?;
        if self.history.as_ref().is_some_and(|history| !history.is_spliced) {
            recorder.finish(&mut self.machine)?;
        }
        Ok(path)
    }

    /// It has no last line, and holds the input of any tick that was under way, so playing it runs that tick again.
    fn save_panic(&self) -> Result<PathBuf> {
        let path = self.new_data_file("panic", "replay")?;
        self.write_inputs(&path, self.ticks_played().min(self.machine.ticks().saturating_add(1))).map(|_| path)
    }
}

/// A panic leaves a replay, unless one is being played already.
impl Drop for Session {
    fn drop(&mut self) {
        let has_folder = self.history.as_ref().is_some_and(|history| history.storage.is_some());
        if std::thread::panicking() && has_folder && !matches!(self.driver, Driver::Replay(_)) {
            match self.save_panic() {
                Ok(path) => {
                    eprintln!("note: to see this again, run with `--replay {}`{}", path.display(), self.replay_caveat())
                }
                Err(error) => eprintln!("{error}"),
            }
        }
    }
}
