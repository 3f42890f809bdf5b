//! The engine, used as a game uses it.

mod determinism;
mod replays;
mod walker;
