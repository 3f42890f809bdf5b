use std::ffi::OsString;
use std::path::PathBuf;

use blitpunk_content::Result;
use blitpunk_core::machine::Config;
use blitpunk_run::live::MAX_INPUT_DELAY;
use blitpunk_run::observers::{Film, Recorder, SelfCheck};
use blitpunk_run::options::RunOptions;
use blitpunk_run::session::Session;
use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches};

use crate::platform::file;

/// The command line that every game has.
#[derive(Clone, Debug, Default, clap::Parser)]
#[command(about = None, long_about = None)]
#[command(group = clap::ArgGroup::new("length").args(["ticks", "replay"]).multiple(true))]
pub(super) struct Arguments {
    /// Seed the random numbers. Without this a seed is chosen, and recorded
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Start straight in this mode, past the menus
    #[arg(long, value_name = "NAME")]
    pub(super) mode: Option<String>,
    /// Take the levels from this file in place of the game's own
    #[arg(long, value_name = "FILE")]
    pub(super) map: Option<String>,
    /// Start in this level
    #[arg(long, value_name = "NAME")]
    pub(super) level: Option<String>,
    /// Let the game's autopilot play
    #[arg(long)]
    pub(super) bot: bool,
    /// Run with no window, sound, pacing or saved data. Needs --ticks or --replay
    #[arg(long, requires = "length")]
    pub(super) headless: bool,
    /// Stop after this many ticks
    #[arg(long, value_name = "N")]
    pub(super) ticks: Option<u32>,
    /// Write a replay as play goes on
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
    /// Play a replay, which brings its own seed, mode, map and level
    #[arg(long, value_name = "FILE")]
    pub(super) replay: Option<String>,
    /// Save the last frame, at the game's own resolution
    #[arg(long, value_name = "FILE.png")]
    pub(super) screenshot: Option<PathBuf>,
    /// Save the whole run as an animated GIF, at the game's own resolution
    #[arg(long, value_name = "FILE.gif")]
    pub(super) gif: Option<PathBuf>,
    /// After each tick, run the last few again and compare the results
    #[arg(long)]
    pub(super) self_check: bool,
    /// Read content from this folder, and reload it when it changes
    #[arg(long, value_name = "DIR")]
    pub(super) assets: Option<PathBuf>,
    /// Go on from where the last --resume run stood, even after a rebuild
    #[arg(long, conflicts_with_all = ["record", "replay"])]
    pub(super) resume: bool,
    /// Fill the screen. F11 or Alt+Enter switches while playing
    #[arg(long)]
    pub(super) fullscreen: bool,
    /// Open the window at this many times the game's resolution
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=32))]
    pub(super) scale: Option<u32>,
    /// Play no sound
    #[arg(long)]
    pub(super) mute: bool,
    /// Play over a network, listening on this address and port
    #[arg(long, value_name = "ADDR", conflicts_with_all = ["replay", "resume"])]
    pub(super) listen: Option<String>,
    /// Another player's address. Repeat it in the order of their numbers; with none, wait for one to call
    #[arg(long, value_name = "ADDR", requires = "listen")]
    pub(super) peer: Vec<String>,
    /// Which player this is in the match, from 0
    #[arg(long, value_name = "N", requires = "listen")]
    pub(super) player: Option<usize>,
    /// Hold this player's input back by so many ticks, which makes rollbacks fewer and shorter
    #[arg(long, value_name = "N", requires = "listen", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_INPUT_DELAY)))]
    pub(super) input_delay: Option<u32>,
}

impl Arguments {
    /// The first word is the command's own name.
    pub(super) fn parse(config: &Config, words: Vec<OsString>) -> Result<Self, clap::Error> {
        let modes = PossibleValuesParser::new(config.modes.clone());
        let about = if config.about.is_empty() { &config.title } else { &config.about };
        let command = Arguments::command().about(about.clone()).mut_arg("mode", |mode| mode.value_parser(modes));
        Arguments::from_arg_matches(&command.try_get_matches_from(words)?)
    }

    /// Those that every platform has.
    pub(super) fn options(&self) -> RunOptions {
        let Arguments { seed, mode, map, level, bot, headless, ticks, fullscreen, mute, .. } = self.clone();
        RunOptions { seed, mode, map, level, bot, headless, ticks, fullscreen, mute }
    }

    /// Attaches the observers that these ask for.
    pub(super) fn attach_observers(&self, session: &mut Session) -> Result {
        if self.self_check {
            session.attach(SelfCheck::default())?;
        }
        self.record.iter().try_for_each(|path| session.attach(Recorder::new(file::output(path))))?;
        self.gif.iter().try_for_each(|path| session.attach(Film::new(file::output(path))))
    }
}
