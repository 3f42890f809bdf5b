//! The games, played through the engine's public API.

mod allocations;
mod burrow;
mod hollow;
mod keys;
mod music;
mod released_saves;
mod rocks;
mod skyway;
mod starfall;
mod support;
mod tactics;
mod tactics_in_russian;
mod tanks;
mod tapper;
