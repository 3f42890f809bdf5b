//! The `blitpunk` command.

mod level_file;
mod play;
mod render;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Plays the games that come with the blitpunk engine, and renders and checks content.
#[derive(Parser)]
#[command(name = "blitpunk", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game
    Play(play::Play),
    /// Draw a level into a PNG, as its editor would
    Render(render::Render),
}

fn main() -> ExitCode {
    match Arguments::parse().command {
        None => play::first_game(),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Render(render)) => report(render.run()),
    }
}

fn report(result: blitpunk::Result) -> ExitCode {
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
