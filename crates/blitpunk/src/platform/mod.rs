//! Devices. Each is behind a Cargo feature, and nothing else in the engine depends on them.

#[cfg(feature = "audio")]
mod audio;
mod folder;
#[cfg(feature = "gamepad")]
mod gamepads;
#[cfg(feature = "window")]
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

#[cfg(feature = "window")]
use window::show;

use crate::run::flags::Flags;
use crate::run::live::Library;
use crate::run::{Config, Game, Platform, Program};

const PLATFORM: Platform = Platform { show, storage: folder::storage };

/// Plays a game in a window, or as the flags on the command line say. Return the result from `main`.
pub fn run<G: Game>(config: Config) -> ExitCode {
    let wanted = if config.reads_flags { usize::MAX } else { 1 };
    Program::new::<G>(config).run(std::env::args_os().take(wanted))
}

/// Opens a window with this title and a menu of these games, each shown playing itself. The one that is chosen runs
/// in the same window, and the menu comes back when it quits. Return the result from `main`.
pub fn run_menu(title: &str, games: &[Program]) -> ExitCode {
    let mut library = Library::new(title, games, PLATFORM.storage);
    let shown = show(&mut library, &Flags::default());
    library.stop();
    shown.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

impl Program {
    /// As [`run`], with this command line. Its first word is the command's own name, which messages show.
    ///
    /// A process can open a window only once, and only on its main thread.
    pub fn run(&self, command_line: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        self.run_on(PLATFORM, command_line.into_iter().map(Into::into).collect())
    }
}

#[cfg(not(feature = "window"))]
fn show(_: &mut dyn crate::run::live::Stage, _: &Flags) -> crate::Result {
    Err(crate::Error::new("this build has no window")
        .with_help("run with `--headless`, or build with the `window` feature"))
}
