use std::ffi::OsString;
use std::path::PathBuf;

use blitpunk_content::Result;
use blitpunk_core::machine::Config;
use blitpunk_run::live::MAX_INPUT_DELAY;
use blitpunk_run::observers::{Film, Recorder, SelfCheck};
use blitpunk_run::options::RunOptions;
use blitpunk_run::session::Session;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgGroup, Command, value_parser};

use crate::platform::file;

/// The command line that every game has.
#[derive(Clone, Debug, Default)]
#[cfg_attr(blitpunk_lean, allow(dead_code, reason = "a build with no network play still has its flags"))]
pub(super) struct Arguments {
    pub(super) seed: Option<u64>,
    pub(super) mode: Option<String>,
    pub(super) map: Option<String>,
    pub(super) level: Option<String>,
    pub(super) bot: bool,
    pub(super) headless: bool,
    pub(super) ticks: Option<u32>,
    pub(super) record: Option<PathBuf>,
    pub(super) replay: Option<String>,
    pub(super) screenshot: Option<PathBuf>,
    pub(super) gif: Option<PathBuf>,
    pub(super) self_check: bool,
    pub(super) assets: Option<PathBuf>,
    pub(super) resume: bool,
    pub(super) fullscreen: bool,
    #[cfg(feature = "windowing")]
    pub(super) scale: Option<u32>,
    pub(super) mute: bool,
    pub(super) listen: Option<String>,
    pub(super) peer: Vec<String>,
    pub(super) player: Option<usize>,
    pub(super) input_delay: Option<u32>,
}

/// It is written out, since deriving it would have every game build clap's macros.
fn command(config: &Config) -> Command {
    let switch = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let text = |name, value, help| Arg::new(name).long(name).help(help).value_name(value);
    let path = |name, value, help| text(name, value, help).value_parser(value_parser!(PathBuf));
    let number = |name, help| text(name, "N", help);
    let flags = [
        number("seed", "Seed the random numbers. Without this a seed is chosen, and recorded")
            .value_parser(value_parser!(u64)),
        text("mode", "NAME", "Start straight in this mode, past the menus")
            .value_parser(PossibleValuesParser::new(config.modes.clone())),
        text("map", "FILE", "Take the levels from this file in place of the game's own"),
        text("level", "NAME", "Start in this level"),
        switch("bot", "Let the game's autopilot play"),
        switch("headless", "Run with no window, sound, pacing or saved data. Needs --ticks or --replay")
            .requires("length"),
        number("ticks", "Stop after this many ticks").value_parser(value_parser!(u32)),
        path("record", "FILE", "Write a replay as play goes on"),
        text("replay", "FILE", "Play a replay, which brings its own seed, mode, map and level"),
        path("screenshot", "FILE.png", "Save the last frame, at the game's own resolution"),
        path("gif", "FILE.gif", "Save the whole run as an animated GIF, at the game's own resolution"),
        switch("self-check", "After each tick, run the last few again and compare the results"),
        path("assets", "DIR", "Read content from this folder, and reload it when it changes"),
        switch("resume", "Go on from where the last --resume run stood, even after a rebuild")
            .conflicts_with_all(["record", "replay"]),
        switch("fullscreen", "Fill the screen. F11 or Alt+Enter switches while playing"),
        number("scale", "Open the window at this many times the game's resolution")
            .value_parser(value_parser!(u32).range(1..=32)),
        switch("mute", "Play no sound"),
        text("listen", "ADDR", "Play over a network, listening on this address and port")
            .conflicts_with_all(["replay", "resume"]),
        text(
            "peer",
            "ADDR",
            "Another player's address. Repeat it in the order of their numbers; with none, wait for one to call",
        )
        .action(ArgAction::Append)
        .requires("listen"),
        number("player", "Which player this is in the match, from 0")
            .value_parser(value_parser!(usize))
            .requires("listen"),
        number(
            "input-delay",
            "Hold this player's input back by so many ticks, which makes rollbacks fewer and shorter",
        )
        .value_parser(value_parser!(u32).range(..=i64::from(MAX_INPUT_DELAY)))
        .requires("listen"),
    ];
    Command::new("blitpunk")
        .about(if config.about.is_empty() { &config.title } else { &config.about })
        .args(flags)
        .group(ArgGroup::new("length").args(["ticks", "replay"]).multiple(true))
}

impl Arguments {
    /// The first word is the command's own name.
    pub(super) fn parse(config: &Config, words: Vec<OsString>) -> Result<Self, clap::Error> {
        let mut given = command(config).try_get_matches_from(words)?;
        Ok(Arguments {
            seed: given.remove_one("seed"),
            mode: given.remove_one("mode"),
            map: given.remove_one("map"),
            level: given.remove_one("level"),
            bot: given.get_flag("bot"),
            headless: given.get_flag("headless"),
            ticks: given.remove_one("ticks"),
            record: given.remove_one("record"),
            replay: given.remove_one("replay"),
            screenshot: given.remove_one("screenshot"),
            gif: given.remove_one("gif"),
            self_check: given.get_flag("self-check"),
            assets: given.remove_one("assets"),
            resume: given.get_flag("resume"),
            fullscreen: given.get_flag("fullscreen"),
            #[cfg(feature = "windowing")]
            scale: given.remove_one("scale"),
            mute: given.get_flag("mute"),
            listen: given.remove_one("listen"),
            player: given.remove_one("player"),
            input_delay: given.remove_one("input-delay"),
            peer: given.remove_many("peer").into_iter().flatten().collect(),
        })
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
