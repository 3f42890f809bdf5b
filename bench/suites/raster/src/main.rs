//! The blitter beside SDL3, pixman and tiny-skia.

use std::process::ExitCode;

fn main() -> ExitCode {
    harness::Suite::from_args().finish()
}
