//! `--resume`: the state is kept on disk, so that the next build can go on from it.

use std::path::Path;
use std::{fs, io};

use blitpunk_content::{Error, Result};
use serde::{Deserialize, Serialize};

use super::History;
use crate::run::flags::Flags;
use crate::run::machine::State;
use crate::run::replay::{Journal, Recorder};
use crate::run::session::Session;
use crate::run::storage::Storage;
use crate::run::stored;
use crate::run::{Launch, Replay};
use crate::sim::Timeline;

const STATE_FILE: &str = "resume.state";
const INPUTS_FILE: &str = "resume.replay";

/// The start of the state's file, which is MessagePack. The game's own value follows it.
#[derive(Serialize, Deserialize)]
struct Place {
    launch: Launch,
    timeline: Timeline,
}

/// What a session needs to keep its place.
#[derive(Default)]
pub(crate) struct Resume {
    /// The file of inputs, and how many ticks it holds. It is only added to, for as long as the past stays the same.
    inputs: Option<(Recorder, u32)>,
    /// How the run began, for the log.
    news: Option<String>,
}

impl Resume {
    pub(super) fn forget_inputs(&mut self) {
        self.inputs = None;
    }

    /// The session where the last `--resume` run stood, or else a new one from `launch`.
    pub(crate) fn session(
        start: impl Fn(Launch) -> Result<Session>,
        launch: Launch,
        flags: &Flags,
        storage: Storage,
    ) -> Result<Session> {
        let file = storage.file(STATE_FILE)?;
        let resumed = match fs::read(&file) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Err(Error::new("there is no run to resume")),
            bytes => read(&bytes.map_err(|cause| failure(&file, &cause))?, flags, &start),
        };
        let (mut session, news, is_spliced) = match resumed {
            Ok(session) => {
                let news = format!("resumed at tick {}", session.machine.ticks());
                (session, news, true)
            }
            Err(why) => {
                // Content that no run can start on fails here, and so leaves the old state for when it is mended.
                let session = start(launch)?;
                _ = fs::rename(&file, file.with_extension("old"));
                (session, format!("starting afresh: {}", why.message()), false)
            }
        };
        eprintln!("note: {news}");
        let mut journal =
            if is_spliced { old_inputs(&storage, &session).unwrap_or_default() } else { Journal::default() };
        journal.resize(session.machine.ticks());
        let resume = Some(Resume { inputs: None, news: Some(news) });
        session.history = Some(History { journal, is_spliced, resume, ..History::saving_to(storage) });
        Ok(session)
    }
}

fn read(mut bytes: &[u8], flags: &Flags, start: impl Fn(Launch) -> Result<Session>) -> Result<Session> {
    let Place { launch, mut timeline } = stored::from_bytes(&mut bytes)
        .map_err(|cause| Error::new(format_args!("the old state cannot be read: {cause}")))?;
    let names = [(&flags.mode, &launch.mode), (&flags.map, &launch.map), (&flags.level, &launch.level)];
    if flags.seed.is_some_and(|seed| seed != launch.seed)
        || names.iter().any(|(now, then)| now.is_some() && now != then)
    {
        return Err(Error::new("the last run had another seed, mode, map or level"));
    }
    let unfit = |error: Error| Error::new(format_args!("the old state no longer fits: {}", error.message()));
    let mut session = start(Launch { saves: Default::default(), ..launch.clone() }).map_err(unfit)?;
    if !flags.headless {
        // Other runs may have saved since, and this one must not write older progress over theirs.
        timeline.saves.slots = session.machine.saves().slots.clone();
    }
    let assets = session.machine.assets().clone();
    let state = session.machine.rebuild(timeline, bytes, &assets).map_err(unfit)?;
    session.machine.restore(state);
    session.launch = launch;
    Ok(session)
}

fn old_inputs(storage: &Storage, session: &Session) -> Result<Journal> {
    let replay = Replay::open(&storage.file(INPUTS_FILE)?.to_string_lossy())?;
    replay.fit(&session.config).map(|replay| replay.journal)
}

fn failure(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("`--resume` cannot use its file: {cause}")).in_file(&path.display().to_string())
}

impl Session {
    fn resume(&mut self) -> Option<&mut Resume> {
        self.history.as_mut()?.resume.as_mut()
    }

    /// Whether `--resume` went on or started afresh, once.
    pub(crate) fn take_resume_news(&mut self) -> Option<String> {
        self.resume()?.news.take()
    }

    /// Under `--resume`, writes down where the run stands. A rebuild often kills the process, so this is done each
    /// second as well as at the end.
    pub(crate) fn keep_place(&mut self) -> Result {
        let Some(inputs) = self.resume().map(|resume| resume.inputs.take()) else { return Ok(()) };
        let (mut recorder, written) = match inputs {
            Some(inputs) => inputs,
            None => (self.write_inputs(&self.data_file(INPUTS_FILE)?, 0)?, 0),
        };
        let played = self.ticks_played();
        self.history.iter().try_for_each(|history| recorder.copy(&history.journal, written..played, false))?;
        if let Some(resume) = self.resume() {
            resume.inputs = Some((recorder, played));
        }

        let State { timeline, game } = self.machine.snapshot();
        let mut bytes = stored::to_bytes(&Place { launch: self.launch.clone(), timeline }).map_err(Error::new)?;
        bytes.extend(game.to_bytes()?);
        let file = self.data_file(STATE_FILE)?;
        let draft = file.with_extension("draft");
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &file)).map_err(|cause| failure(&file, &cause))
    }
}
