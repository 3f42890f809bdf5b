//! `bench/run levels [--json] [SCENE...]`: loads a TMX map of three layers of random tiles from disk.
//!
//! Our time includes decoding and cutting the tileset's picture, which the peer does not open.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use base64::Engine;
use blitpunk_content::{Files, Levels};
use blitpunk_raster::{Bitmap, Color};
use glam::ivec2;
use harness::{Race, Suite};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDE: usize = 1000;
const LAYERS: usize = 3;
const TILES: u32 = 256;

fn main() -> ExitCode {
    let mut suite = Suite::from_args();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let picture = Bitmap::from_fn((256, 256), |at| Color::rgb(at.x as u8, at.y as u8, 0));
    std::fs::write(folder.path().join("tiles.png"), picture.to_png().expect("a PNG")).expect("room on the disk");
    let mut random = fastrand::Rng::with_seed(1);
    let layers = [(); LAYERS].map(|()| (0..SIDE * SIDE).map(|_| random.u32(0..=TILES)).collect::<Vec<_>>());

    for (scene, encode) in [("load-csv", csv as fn(&[u32]) -> String), ("load-zlib", zlib)] {
        if !suite.includes(scene) {
            continue;
        }
        let file = folder.path().join("map.tmx");
        std::fs::write(&file, map(layers.iter().map(|ids| encode(ids)))).expect("room on the disk");
        let outcome = Race::new(scene, || ours(&file)).peer("tiled", || peer(&file)).run();
        let outcome = outcome.figure("ours_mb", peak_megabytes(|| ours(&file)));
        let outcome = outcome.figure("tiled_mb", peak_megabytes(|| peer(&file)));
        suite.report(outcome.wrong(wrong_cells(&layers, &ours(&file))).target(1.5));
    }
    suite.finish()
}

fn ours(file: &Path) -> Levels {
    Files::disk().load(&file.to_string_lossy()).expect("the map loads")
}

fn peer(file: &Path) -> tiled::Map {
    tiled::Loader::new().load_tmx_map(file).expect("the map loads")
}

/// The most heap that loading holds at once.
fn peak_megabytes<T>(load: impl FnOnce() -> T) -> f64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    drop(load());
    (HEAP.peak_usage() - before) as f64 / 1e6
}

fn wrong_cells(layers: &[Vec<u32>], loaded: &Levels) -> usize {
    let wrong = layers.iter().enumerate().flat_map(|(layer, ids)| {
        let grid = loaded.first().layers[layer].tiles.as_ref().expect("a tile layer");
        let index_at = |cell: usize| grid.get(ivec2((cell % SIDE) as i32, (cell / SIDE) as i32)).index();
        ids.iter().enumerate().filter(move |&(cell, id)| index_at(cell) != id.checked_sub(1))
    });
    wrong.count()
}

fn map(layers: impl Iterator<Item = String>) -> String {
    let size = format!(r#"width="{SIDE}" height="{SIDE}""#);
    let layers: String = layers.map(|data| format!(" <layer name=\"layer\" {size}>\n  {data}\n </layer>\n")).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16" infinite="0">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="{TILES}" columns="16">
  <image source="tiles.png" width="256" height="256"/>
 </tileset>
{layers}</map>"#
    )
}

fn csv(ids: &[u32]) -> String {
    let rows = ids.chunks(SIDE).map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    format!("<data encoding=\"csv\">\n{}\n</data>", rows.collect::<Vec<_>>().join(",\n"))
}

fn zlib(ids: &[u32]) -> String {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(&ids.iter().flat_map(|id| id.to_le_bytes()).collect::<Vec<_>>()).expect("room in memory");
    let text = base64::prelude::BASE64_STANDARD.encode(encoder.finish().expect("room in memory"));
    format!("<data encoding=\"base64\" compression=\"zlib\">\n   {text}\n  </data>")
}
