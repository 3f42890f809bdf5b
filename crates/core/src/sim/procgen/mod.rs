//! What generated maps and fog are built on.

mod chunks;
mod noise;
mod packing;

pub(crate) use chunks::{Chunks, NOT_HASHED};
pub use noise::Noise;
pub(crate) use noise::scramble;
