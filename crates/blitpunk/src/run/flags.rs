use std::path::PathBuf;

use clap::Parser;

/// The command line that every game has.
#[derive(Clone, Debug, Default, Parser)]
#[command(about = None, long_about = None)]
#[command(group = clap::ArgGroup::new("length").args(["ticks", "replay"]).multiple(true))]
pub(crate) struct Flags {
    /// Seed the random numbers. Without this a seed is chosen, and recorded
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Start straight in this mode, past the menus
    #[arg(long, value_name = "NAME")]
    pub(crate) mode: Option<String>,
    /// Take the levels from this file in place of the game's own
    #[arg(long, value_name = "FILE")]
    pub(crate) map: Option<String>,
    /// Start in this level
    #[arg(long, value_name = "NAME")]
    pub(crate) level: Option<String>,
    /// Let the game's autopilot play
    #[arg(long)]
    pub(crate) bot: bool,
    /// Run with no window, sound, pacing or saved data. Needs --ticks or --replay
    #[arg(long, requires = "length")]
    pub(crate) headless: bool,
    /// Stop after this many ticks
    #[arg(long, value_name = "N")]
    pub(crate) ticks: Option<u32>,
    /// Write a replay as play goes on
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Play a replay, which brings its own seed, mode, map and level
    #[arg(long, value_name = "FILE")]
    pub(crate) replay: Option<String>,
    /// Save the last frame, at the game's own resolution
    #[arg(long, value_name = "FILE.png")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Save the whole run as an animated GIF, at the game's own resolution
    #[arg(long, value_name = "FILE.gif")]
    pub(crate) gif: Option<PathBuf>,
    /// After each tick, run the last few again and compare the results
    #[arg(long)]
    pub(crate) self_check: bool,
    /// Read content from this folder, and reload it when it changes
    #[arg(long, value_name = "DIR")]
    pub(crate) assets: Option<PathBuf>,
    /// Go on from where the last --resume run stood, even after a rebuild
    #[arg(long, conflicts_with_all = ["record", "replay"])]
    pub(crate) resume: bool,
    /// Fill the screen. F11 or Alt+Enter switches while playing
    #[arg(long)]
    pub(crate) fullscreen: bool,
    /// Open the window at this many times the game's resolution
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=32))]
    pub(crate) scale: Option<u32>,
    /// Play no sound
    #[arg(long)]
    pub(crate) mute: bool,
}
