//! The games, played through the engine's public API.

mod music;
