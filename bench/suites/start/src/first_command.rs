//! What a newcomer waits for: this repository's `cargo run --release`, from cold.

use std::path::Path;
use std::process::Command;

use crate::Result;
use crate::project::{REPOSITORY, processor_time, remove, run};

/// In seconds of processor time. With no display the games are built, and end at once.
pub fn measure() -> Result<f64> {
    let target = Path::new(REPOSITORY).join("bench/target/start/first-command.target");
    remove(&target)?;
    run(Command::new("cargo").args(["fetch", "--quiet"]).current_dir(REPOSITORY))?;
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--release"]).current_dir(REPOSITORY).env("CARGO_TARGET_DIR", &target);
    cargo.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    processor_time(|| {
        let messages = String::from_utf8(cargo.output()?.stderr)?;
        if messages.contains("there is no display") { Ok(()) } else { Err(messages.into()) }
    })
}
