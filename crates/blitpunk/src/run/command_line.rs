//! A program as a command: from its arguments to its exit status.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use blitpunk_content::{Error, Result};
use blitpunk_raster::Bitmap;
use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches};

use super::divergence::between_contents;
use super::flags::Flags;
use super::history::History;
use super::live::{Seat, Stage};
use super::session::{Driver, Session};
use super::storage::Storage;
use super::{Program, net};

/// What the platform layer supplies, so that this one depends on no device.
#[derive(Clone, Copy)]
pub(crate) struct Platform {
    /// Shows a stage in a window until it is over.
    pub(crate) show: fn(&mut dyn Stage, &Flags) -> Result,
    /// The saves and settings of the game with this name.
    pub(crate) storage: fn(&str) -> Storage,
}

impl Program {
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
            session.play_out()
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

    /// Adds to the error of a replay that has diverged what comparing it with the game's own content shows.
    fn explain(&self, error: Error, session: &mut Session) -> Error {
        let Driver::Replay(replay) = &session.driver else { return error };
        let has_diverged = replay.verify(&mut session.machine).is_err_and(|divergence| divergence == error);
        let compare =
            || between_contents([&self.config, &session.config], self.starter, replay, session.machine.ticks());
        has_diverged.then(compare).flatten().into_iter().fold(error, Error::and)
    }
}

fn save_screenshot(frame: &Bitmap, path: &Path) -> Result {
    let written = frame.to_png().map_err(std::io::Error::other).and_then(|png| std::fs::write(path, png));
    written.map_err(|cause| {
        Error::new(format!("cannot write the screenshot: {cause}")).in_file(&path.display().to_string())
    })
}
