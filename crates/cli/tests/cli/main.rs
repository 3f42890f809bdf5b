//! The `blitpunk` command, run as a user runs it.

mod like_tiled;
mod random_maps;
