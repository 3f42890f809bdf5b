//! Devices. Each is behind a Cargo feature, and nothing else in the engine depends on them.

#[cfg(feature = "audio")]
mod audio;
#[cfg(feature = "window")]
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

#[cfg(feature = "window")]
use window::play;

use crate::run::{Config, Game, Program};

/// Plays a game in a window, or as the flags on the command line say. Return the result from `main`.
pub fn run<G: Game>(config: Config) -> ExitCode {
    let wanted = if config.reads_flags { usize::MAX } else { 1 };
    Program::new::<G>(config).run(std::env::args_os().take(wanted))
}

impl Program {
    /// As [`run`], with this command line. Its first word is the command's own name, which messages show.
    ///
    /// A process can open a window only once, and only on its main thread.
    pub fn run(&self, command_line: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        self.run_on(play, command_line.into_iter().map(Into::into).collect())
    }
}

#[cfg(not(feature = "window"))]
fn play(_: &mut crate::run::session::Session, _: &crate::run::flags::Flags) -> crate::Result {
    Err(crate::Error::new("this build has no window")
        .with_help("run with `--headless`, or build with the `window` feature"))
}
