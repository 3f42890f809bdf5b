//! The `blitpunk` command.

mod play;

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
}

fn main() -> ExitCode {
    match Arguments::parse().command {
        None => play::first_game(),
        Some(Command::Play(play)) => play.run(),
    }
}
