//! The games that come with the blitpunk engine. They use its public API only.
//!
//! They are here to be played, read and copied from. Nothing in this crate is promised to stay as it is.

pub mod arcade;
pub mod burrow;
pub mod hollow;
pub mod rocks;
pub mod skyway;
pub mod starfall;
pub mod tactics;
pub mod tanks;

use blitpunk::Program;
use blitpunk::front_end::FrontEnd;

/// Every game, in the order of the menu.
pub fn all() -> Vec<Program> {
    vec![
        // One a line.
        Program::new::<FrontEnd<tanks::Tanks>>(tanks::config()),
        Program::new::<FrontEnd<rocks::Rocks>>(rocks::config()),
        Program::new::<FrontEnd<skyway::Skyway>>(skyway::config()),
        Program::new::<FrontEnd<starfall::Starfall>>(starfall::config()),
        Program::new::<FrontEnd<tactics::Tactics>>(tactics::config()),
        Program::new::<FrontEnd<hollow::Hollow>>(hollow::config()),
        Program::new::<FrontEnd<burrow::Burrow>>(burrow::config()),
    ]
}
