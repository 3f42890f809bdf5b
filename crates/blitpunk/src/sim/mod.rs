//! All that `update` touches. Nothing here does I/O, reads a clock or draws.

mod assets;
mod name;
mod random;
mod tags;

pub use assets::{Assets, Data};
pub use name::Name;
pub use random::{Random, RandomRange};
pub use tags::Tags;
