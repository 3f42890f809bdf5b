//! The `blitpunk` command, run as a user runs it.

mod display;
mod content;
mod like_tiled;
mod play;
mod random_maps;
mod window;
