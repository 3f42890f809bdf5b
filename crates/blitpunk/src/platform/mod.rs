//! Devices. Nothing else in the engine depends on them.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use std::ffi::OsString;
use std::process::ExitCode;

#[cfg(not(target_family = "wasm"))]
use desktop::{offer, play};
#[cfg(target_family = "wasm")]
pub(crate) use web::{entropy, warn};
#[cfg(target_family = "wasm")]
use web::{offer, play};

use crate::run::{Config, Game, Program};

/// Plays a game in a window, or as the flags on the command line say. Return the result from `main`.
///
/// In a browser it takes over the page and returns at once, while the game goes on.
pub fn run<G: Game>(config: Config) -> ExitCode {
    let wanted = if config.reads_flags { usize::MAX } else { 1 };
    Program::new::<G>(config).run(std::env::args_os().take(wanted))
}

/// Opens a window with this title and a menu of these games, each shown playing itself. The one that is chosen runs
/// in the same window, and the menu comes back when it quits. Return the result from `main`.
pub fn run_menu(title: &str, games: &[Program]) -> ExitCode {
    offer(title, games)
}

impl Program {
    /// As [`run`], with this command line. Its first word is the command's own name, which messages show.
    ///
    /// A process can open a window only once, and only on its main thread.
    pub fn run(&self, command_line: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        play(self, command_line.into_iter().map(Into::into).collect())
    }
}
