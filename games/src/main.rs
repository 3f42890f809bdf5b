//! The seven games behind one menu. `blitpunk web` in this folder builds them into one page.

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(not(target_family = "wasm"))]
    if let Some(cargo) = std::env::var_os("CARGO").filter(|_| std::env::args_os().len() > 1) {
        return hand_on(&cargo);
    }
    blitpunk::run_menu("blitpunk", &blitpunk_games::all())
}

/// `cargo run -- ARGUMENTS` in a checkout means the `blitpunk` command, which is built only when it is wanted.
#[cfg(not(target_family = "wasm"))]
fn hand_on(cargo: &std::ffi::OsStr) -> ExitCode {
    let mut cargo = std::process::Command::new(cargo);
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    cargo.args(["run", "--profile", profile, "--package", "blitpunk-cli", "--"]).args(std::env::args_os().skip(1));
    let status = cargo.status().inspect_err(|cause| eprintln!("error: cannot run `cargo`: {cause}"));
    status.ok().and_then(|status| status.code()).map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8))
}
