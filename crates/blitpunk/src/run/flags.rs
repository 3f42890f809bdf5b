use std::path::PathBuf;

use blitpunk_content::Result;

use super::session::Session;

/// The command line that every game has.
#[derive(Clone, Debug, Default, clap::Parser)]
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
    /// Play over a network, listening on this address and port
    #[arg(long, value_name = "ADDR", conflicts_with_all = ["replay", "resume"])]
    pub(crate) listen: Option<String>,
    /// Another player's address. Repeat it in the order of their numbers; with none, wait for one to call
    #[arg(long, value_name = "ADDR", requires = "listen")]
    pub(crate) peer: Vec<String>,
    /// Which player this is in the match, from 0
    #[arg(long, value_name = "N", requires = "listen")]
    pub(crate) player: Option<usize>,
    /// Hold this player's input back by so many ticks, which makes rollbacks fewer and shorter
    #[arg(long, value_name = "N", requires = "listen", value_parser = clap::value_parser!(u32).range(..=i64::from(super::live::MAX_INPUT_DELAY)))]
    pub(crate) input_delay: Option<u32>,
}

impl Flags {
    /// Sets a new session to stop, check and record as these say.
    pub(crate) fn equip(&self, session: &mut Session) -> Result {
        if let Some(ticks) = self.ticks {
            session.stop_after(session.machine.ticks().saturating_add(ticks));
        }
        if super::IS_ON_THE_WEB {
            return Ok(());
        }
        if self.self_check {
            session.check_each_tick();
        }
        if let Some(path) = &self.record {
            session.record(path)?;
        }
        if let Some(path) = &self.gif {
            session.film(path)?;
        }
        Ok(())
    }
}
