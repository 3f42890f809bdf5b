mod oracle;
mod queries;
mod sliding;
mod tile_shapes;

use blitpunk_content::Files;
use blitpunk_content::level::LevelOptions;
use blitpunk_raster::{Bitmap, Color};
use glam::{IVec2, Vec2};

use super::{Body, Handle, Space};
use crate::sim::{Collider, Tags, Tick, Tilemap};

crate::tags!(RED, BLUE);

/// An L in a picture of 9×6, so that no flip or turn of it looks like another.
fn ell() -> Bitmap {
    Bitmap::from_fn((9, 6), |at| if at.x < 2 || at.y > 3 { Color::WHITE } else { Color::CLEAR })
}

/// A tick whose content is `ell.png`, and a level in which each `#` of the rows is solid.
pub(super) fn stage(rows: &[&str], tile_size: i32) -> (Tick, Tilemap) {
    let row = |row: &&str| row.chars().map(|cell| if cell == '#' { "1" } else { "0" }).collect::<Vec<_>>().join(",");
    let csv = rows.iter().map(row).collect::<Vec<_>>().join("\n");
    let tiles = Bitmap::new(IVec2::new(2, 1) * tile_size).to_png().unwrap();
    let files = [("map.csv", csv.into_bytes()), ("tiles.png", tiles), ("ell.png", ell().to_png().unwrap())];
    let tick = Tick::for_tests(Files::memory(files));
    let options = LevelOptions::default().tileset("tiles.png").tile_size(tile_size);
    let map = Tilemap::load_with(&tick, "map.csv", options).unwrap();
    (tick, map.tag_tiles(0..=0, Tags::NONE).tag_tiles(1..=1, Tags::SOLID))
}

fn space_on(rows: &[&str], tile_size: i32) -> Space {
    let (tick, map) = stage(rows, tile_size);
    let mut space = Space::new(&tick);
    space.set_map(map);
    space
}

fn open_space() -> Space {
    Space::new(&stage(&["#"], 8).0)
}

fn add_box(space: &mut Space, position: Vec2, side: f32, tags: Tags) -> Handle {
    space.insert(Body::at(position).collider(Collider::sized(side, side)).tags(tags))
}

pub(super) fn position(space: &Space, entity: Handle) -> Vec2 {
    space.body(entity).unwrap().position
}
