//! The games that come with the blitpunk engine. They use its public API only.

use blitpunk::Program;

/// Every game, in the order of the menu.
pub fn all() -> Vec<Program> {
    Vec::new()
}
