//! The games that come with the blitpunk engine. They use its public API only.

pub mod tanks;

pub mod arcade;

use blitpunk::Program;

/// Every game, in the order of the menu.
pub fn all() -> Vec<Program> {
    vec![Program::new::<tanks::Tanks>(tanks::config())]
}
