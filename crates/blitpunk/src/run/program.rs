use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use blitpunk_content::{Error, Files, Result};
use blitpunk_raster::Bitmap;
use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches};

use super::divergence::between_contents;
use super::flags::Flags;
use super::game::{Starter, starter};
use super::history::{History, Resume};
use super::live::{Seat, Stage};
use super::session::{Driver, Session};
use super::storage::Storage;
use super::{Config, Game, Launch, Replay, net};
use crate::sim::Frames;

/// What the platform layer supplies, so that this one depends on no device.
#[derive(Clone, Copy)]
pub(crate) struct Platform {
    /// Shows a stage in a window until it is over.
    pub(crate) show: fn(&mut dyn Stage, &Flags) -> Result,
    /// The saves and settings of the game with this name.
    pub(crate) storage: fn(&str) -> Storage,
}

/// A game with its config, ready to run. It has no type parameter, so one list can hold several games.
#[derive(Clone, Debug)]
pub struct Program {
    config: Config,
    starter: Starter,
}

impl Program {
    /// The game `G`.
    pub fn new<G: Game>(config: Config) -> Self {
        Program { config, starter: starter::<G>() }
    }

    /// Its config.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Does what the arguments say, prints any error, and gives the exit status. The first is the command's own name.
    pub(crate) fn run_on(&self, platform: Platform, arguments: Vec<OsString>) -> ExitCode {
        let flags = match self.parse(arguments) {
            Ok(flags) => flags,
            Err(usage) => {
                _ = usage.print();
                return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
            }
        };
        match self.play(platform, &flags) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                eprintln!("{error}");
                ExitCode::FAILURE
            }
        }
    }

    fn parse(&self, arguments: Vec<OsString>) -> Result<Flags, clap::Error> {
        let modes = PossibleValuesParser::new(self.config.modes.clone());
        let about = if self.config.about.is_empty() { &self.config.title } else { &self.config.about };
        let command = Flags::command().about(about.clone()).mut_arg("mode", |mode| mode.value_parser(modes));
        Flags::from_arg_matches(&command.try_get_matches_from(arguments)?)
    }

    fn play(&self, platform: Platform, flags: &Flags) -> Result {
        let mut session = self.start(flags, platform.storage)?;
        let played = if flags.headless && flags.listen.is_some() {
            session = net::play_headless(&session.config, self.starter, flags)?;
            Ok(())
        } else if flags.headless {
            session.history.get_or_insert_with(|| History::saving_to((platform.storage)(self.config.name())));
            play_headless(&mut session)
        } else {
            let mut console = Seat::new(session, flags, (platform.storage)(self.config.name()));
            let played = (platform.show)(&mut console, flags);
            session = console.into_session();
            played
        };
        let recorded = session.end_recording().and(session.end_film());
        played.map_err(|error| self.explain(error, &mut session)).and(recorded)?;
        session.keep_place()?;
        if let Some(path) = &flags.screenshot {
            save_screenshot(session.machine.draw()?, path)?;
        }
        if flags.headless || flags.ticks.is_some() {
            writeln!(std::io::stdout(), "{}", session.summary()?).map_err(Error::new)?;
        }
        Ok(())
    }

    pub(super) fn start(&self, flags: &Flags, storage: fn(&str) -> Storage) -> Result<Session> {
        let mut config = self.config.clone();
        if let Some(folder) = &flags.assets {
            if !folder.is_dir() {
                return Err(Error::new("`--assets` needs a folder").in_file(&folder.display().to_string()));
            }
            config.files = Files::folder(folder);
        }
        let mut session = match &flags.replay {
            Some(path) => Session::replaying(config, self.starter, open_replay(path, flags)?)?,
            None => {
                let saves = || (!flags.headless).then(|| storage(config.name()));
                let start = |launch| Session::start(config.clone(), self.starter, launch, saves());
                let mut session = match flags.resume {
                    true => Resume::session(start, self.launch(flags), flags, storage(config.name()))?,
                    false => start(self.launch(flags))?,
                };
                session.set_autopilot(flags.bot);
                session
            }
        };
        if !flags.headless {
            session.history.get_or_insert_with(|| History::saving_to(storage(self.config.name())));
        }
        // A network match starts a run of its own, and this one only waits behind it.
        if flags.listen.is_none() {
            flags.equip(&mut session)?;
        }
        Ok(session)
    }

    /// Adds to the error of a replay that has diverged what comparing it with the game's own content shows.
    fn explain(&self, error: Error, session: &mut Session) -> Error {
        let Driver::Replay(replay) = &session.driver else { return error };
        let has_diverged = replay.verify(&mut session.machine).is_err_and(|divergence| divergence == error);
        let compare =
            || between_contents([&self.config, &session.config], self.starter, replay, session.machine.ticks());
        has_diverged.then(compare).flatten().into_iter().fold(error, Error::and)
    }

    fn launch(&self, flags: &Flags) -> Launch {
        let skips_menus = flags.headless || flags.map.is_some() || flags.level.is_some();
        Launch {
            // 32 bits are short enough to type, and survive tools that read JSON numbers as doubles.
            seed: flags.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
            mode: flags.mode.clone().or_else(|| self.config.modes.first().filter(|_| skips_menus).cloned()),
            map: flags.map.clone(),
            level: flags.level.clone(),
            ..Launch::default()
        }
    }
}

fn open_replay(path: &str, flags: &Flags) -> Result<Replay> {
    let mut replay = Replay::open(path)?;
    let is_same_file =
        |other: &Path| other.canonicalize().is_ok_and(|other| Path::new(path).canonicalize().ok() == Some(other));
    if flags.record.as_deref().is_some_and(is_same_file) {
        return Err(Error::new("`--record` would overwrite the replay that is being played").in_file(path));
    }
    if replay.is_cut_short() {
        eprintln!("warning: {path} is cut short, so it ends after {} ticks", replay.ticks());
    }
    if let Some(map) = &flags.map {
        replay.find_map_at(map);
    }
    Ok(replay)
}

fn play_headless(session: &mut Session) -> Result {
    while !session.is_over() {
        session.step(&Frames::default())?;
    }
    Ok(())
}

fn save_screenshot(frame: &Bitmap, path: &Path) -> Result {
    let written = frame.to_png().map_err(std::io::Error::other).and_then(|png| std::fs::write(path, png));
    written.map_err(|cause| {
        Error::new(format!("cannot write the screenshot: {cause}")).in_file(&path.display().to_string())
    })
}
