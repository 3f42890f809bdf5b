//! The CPU blitter of the blitpunk game engine.

mod bitmap;
mod codec;
mod color;
mod pixel;
mod region;
mod sprite;

pub use bitmap::Bitmap;
pub use codec::ImageError;
pub use color::{Color, ParseColorError};
pub use region::Region;
pub use sprite::Sprite;
