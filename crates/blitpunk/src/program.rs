use std::ffi::OsString;
use std::process::ExitCode;

use blitpunk_core::Game;

use crate::config::Config;
use crate::platform::{self, Playable};

/// Plays a game in a window, or as the flags on the command line say. Return the result from `main`.
///
/// In a browser it takes over the page and returns at once, while the game goes on.
pub fn run<G: Game>(config: Config) -> ExitCode {
    let wanted = if config.inner.reads_flags { usize::MAX } else { 1 };
    Program::new::<G>(config).run(std::env::args_os().take(wanted))
}

/// Opens a window with this title and a menu of these games, each shown playing itself. The one that is chosen runs
/// in the same window, and the menu comes back when it quits. Return the result from `main`.
pub fn run_menu(title: &str, games: &[Program]) -> ExitCode {
    platform::offer(title, games.iter().map(|game| game.playable.in_menu()).collect())
}

/// A game with its config, ready to run. It has no type parameter, so one list can hold several games.
#[derive(Clone, Debug)]
pub struct Program {
    config: Config,
    pub(crate) playable: Playable,
}

impl Program {
    /// The game `G`.
    pub fn new<G: Game>(config: Config) -> Self {
        Program { playable: Playable::new::<G>(config.inner.clone(), config.network), config }
    }

    /// Its config.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// As [`run`], with this command line. Its first word is the command's own name, which messages show.
    ///
    /// A process can open a window only once, and only on its main thread.
    pub fn run(&self, command_line: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        platform::play(&self.playable, command_line.into_iter().map(Into::into).collect())
    }
}
