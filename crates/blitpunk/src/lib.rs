//! A deterministic 2D pixel game engine that draws on the CPU.

#[cfg(doctest)]
mod manual;
pub mod math;
mod sim;

pub use blitpunk_content::{Asset, Error, Files, Result};
pub use blitpunk_raster::{Bitmap, Color, Region, Sprite};

pub use sim::{Assets, Data, Name, Random, RandomRange, Tags};
