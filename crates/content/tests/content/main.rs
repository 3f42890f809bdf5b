//! The readers, given files as editors write them and as people break them.

mod aseprite;
mod atlases;
mod checks;
mod dame;
mod files;
mod grids;
mod ldtk;
mod limits;
mod mutations;
mod ogmo;
#[cfg(feature = "mixing")]
mod seeking;
mod sheets;
mod support;
mod warnings;
