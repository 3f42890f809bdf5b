//! `blitpunk render` beside the editors' own pictures.

use std::path::Path;
use std::process::Command;

use blitpunk::Bitmap;

use crate::random_maps;

const BLITPUNK: &str = env!("CARGO_BIN_EXE_blitpunk");
/// Each translucent layer may round differently.
const CHANNEL_SLACK: u8 = 4;

fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    let output = command.args(arguments).current_dir(folder).env("QT_QPA_PLATFORM", "offscreen").output().unwrap();
    assert!(output.status.success(), "{program} in {}: {output:?}", folder.display());
}

/// The share of the painted pixels of `expected` that differ in `actual`; all of them if the size does.
fn difference(folder: &Path, expected: &str, actual: &str) -> f64 {
    let [expected, actual] =
        [expected, actual].map(|name| Bitmap::from_png(&std::fs::read(folder.join(name)).unwrap()).unwrap());
    if expected.size() != actual.size() {
        return 1.0;
    }
    let differs = |(one, other): &(&u32, &u32)| {
        one.to_le_bytes().into_iter().zip(other.to_le_bytes()).any(|(one, other)| one.abs_diff(other) > CHANNEL_SLACK)
    };
    let wrong = expected.pixels().iter().zip(actual.pixels()).filter(differs).count();
    wrong as f64 / expected.pixels().iter().filter(|&&pixel| pixel != 0).count().max(1) as f64
}

/// `RANDOM_MAPS=1000` tries more. The folder of a map that differs is kept.
#[test]
#[ignore = "needs Tiled and its tmxrasterizer"]
fn random_maps_of_every_orientation_look_as_tiled_draws_them() {
    let count = std::env::var("RANDOM_MAPS").map_or(120, |count| count.parse().unwrap());
    let mut faults = Vec::new();
    for seed in 0..count {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path();
        let allowed = if random_maps::write(folder, seed) { 0.0 } else { 0.02 };
        run(folder, "tmxrasterizer", &["--no-smoothing", "map.tmx", "tiled.png"]);
        let file = if seed % 5 == 0 { "map.json" } else { "map.tmx" };
        if file != "map.tmx" {
            run(folder, "tiled", &["--export-map", "json", "map.tmx", file]);
        }
        run(folder, BLITPUNK, &["render", file, "-o", "ours.png"]);
        let share = difference(folder, "tiled.png", "ours.png");
        if share > allowed {
            faults.push(format!(
                "seed {seed}: {:.2}% differ in {}",
                share * 100.0,
                scratch.keep().join(file).display()
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
