//! For worlds that are made as the game runs: noise, connected regions, and fog. The maps themselves start at
//! [`Tilemap::blank`](crate::Tilemap::blank).

mod fog;
mod islands;
mod sight;
#[cfg(test)]
mod tests;

pub use fog::Fog;
pub use islands::Islands;

pub use crate::sim::Noise;
