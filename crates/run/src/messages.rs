//! Warnings and notes for whoever runs the game.

use std::fmt::Display;
use std::sync::OnceLock;

static DESTINATION: OnceLock<fn(&str)> = OnceLock::new();

/// For a platform where standard error leads nowhere.
pub fn redirect(print: fn(&str)) {
    _ = DESTINATION.set(print);
}

pub fn print(message: impl Display) {
    match DESTINATION.get() {
        Some(print) => print(&message.to_string()),
        None => eprintln!("{message}"),
    }
}

pub fn warn(message: impl Display) {
    print(format_args!("warning: {message}"));
}
