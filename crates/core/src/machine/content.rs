//! Tells whether two runs have the same content.

use blitpunk_content::{Levels, Result};
use xxhash_rust::xxh3::Xxh3Default;

use super::config::Config;
use crate::sim::Assets;

/// A hash of every file of the game's content, and of the level that `--map` gave.
pub fn content_hash(assets: &Assets) -> String {
    let files = assets.files();
    let own = files.list("").into_iter().map(|path| (files.hash(&path), path));
    // The paths of outside files depend on the folder that the game is run from.
    let outside = assets.outside_reads().into_values().map(|hash| (hash, String::new()));
    let mut hasher = Xxh3Default::new();
    for (hash, path) in own.chain(outside) {
        hasher.update(path.as_bytes());
        hasher.update(&hash.unwrap_or_default().to_le_bytes());
    }
    format!("{:016x}", hasher.digest())
}

/// The same, before there is a run.
pub fn content_hash_with_map(config: &Config, map: Option<&str>) -> Result<String> {
    let assets = Assets::new(config.files.clone());
    if let Some(map) = map {
        assets.load::<Levels>(assets.mount(&config.disk, map, map))?;
    }
    Ok(content_hash(&assets))
}
