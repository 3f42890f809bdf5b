//! Windows, macOS and Linux. Each device is behind a Cargo feature.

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
use crate::run::{Platform, Program};

const PLATFORM: Platform = Platform { show, storage: folder::storage };

pub(super) fn play(program: &Program, command_line: Vec<OsString>) -> ExitCode {
    program.run_on(PLATFORM, command_line)
}

pub(super) fn offer(title: &str, games: &[Program]) -> ExitCode {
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

#[cfg(not(feature = "window"))]
fn show(_: &mut dyn crate::run::live::Stage, _: &Flags) -> crate::Result {
    Err(crate::Error::new("this build has no window")
        .with_help("run with `--headless`, or build with the `window` feature"))
}
