//! DAME: its `.dam` projects, the files of its XML exporter, and files of templates.

pub(super) mod export;
mod map;
mod objects;
pub(super) mod project;
pub(super) mod templates;

use blitpunk_raster::{Color, Region};
use glam::{IVec2, Vec2};

use super::shelf;
use crate::Result;
use crate::level::{Layer, Level, Value};

/// Reads `0xRRGGBB`, with or without an alpha before it.
fn color(text: &str) -> Option<Color> {
    u32::from_str_radix(text.trim().strip_prefix("0x")?, 16).ok().map(|color| Color::hex(color & 0xff_ffff))
}

/// Makes a level of layers that are placed in DAME's one plane, with the corner of `area` as its origin.
fn level(name: &str, file: &str, area: Region, mut layers: Vec<Layer>) -> Result<Level> {
    let corner = area.position().as_vec2();
    for layer in &mut layers {
        if layer.tiles.is_some() || layer.image.is_some() {
            layer.offset -= corner;
        }
        layer.objects.iter_mut().for_each(|object| object.position -= corner);
    }
    let tile_size = layers.iter().find(|layer| layer.tiles.is_some()).map_or(IVec2::splat(16), |layer| layer.cell_size);
    let level = Level::new(name, file, shelf::level_size(area.size())?, tile_size);
    Ok(Level { position: area.position(), layers, ..level })
}

/// The pixels between two corners.
fn area_between(low: Vec2, high: Vec2) -> Region {
    let low = low.floor().as_ivec2();
    if low.as_vec2().cmpgt(high).any() {
        Region::default()
    } else {
        Region::at(low, high.ceil().as_ivec2().saturating_sub(low))
    }
}

fn text(value: &str) -> Value {
    Value::String(value.to_owned())
}
