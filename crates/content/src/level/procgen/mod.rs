//! What a game needs to make levels as it runs: empty levels and stamped rooms.

mod blank;
mod stamp;

pub use stamp::Stamped;
