//! The Ink add-on, as a game uses it.

mod edits;
#[path = "../../examples/ferry.rs"]
#[allow(dead_code, reason = "its `main` is not called")]
mod example;
mod faults;
mod language;
mod playing;
mod sameness;
mod staging;
mod support;
