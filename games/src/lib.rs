//! The games that come with the blitpunk engine. They use its public API only.
//!
//! They are here to be played, read and copied from. Nothing in this crate is promised to stay as it is.

pub mod arcade;
pub mod hollow;
pub mod rocks;
pub mod skyway;
pub mod starfall;
pub mod tactics;
pub mod tanks;

use blitpunk::Program;

use self::arcade::Arcade;

/// Every game, in the order of the menu.
pub fn all() -> Vec<Program> {
    vec![
        // One a line.
        Program::new::<Arcade<tanks::Tanks>>(tanks::config()),
        Program::new::<Arcade<rocks::Rocks>>(rocks::config()),
        Program::new::<Arcade<skyway::Skyway>>(skyway::config()),
        Program::new::<Arcade<starfall::Starfall>>(starfall::config()),
        Program::new::<Arcade<tactics::Tactics>>(tactics::config()),
        Program::new::<Arcade<hollow::Hollow>>(hollow::config()),
    ]
}
