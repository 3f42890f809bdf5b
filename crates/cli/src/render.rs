//! `blitpunk render`: a level as a picture.

use std::path::PathBuf;

use blitpunk::{Assets, Bitmap, Error, Files, Region, Result, Tilemap};
use blitpunk_content::path;

use crate::level_file::LevelFile;

#[derive(clap::Args)]
pub(crate) struct Render {
    #[command(flatten)]
    source: LevelFile,
    /// The PNG to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
}

impl Render {
    pub(crate) fn run(self) -> Result {
        let Self { source, output } = self;
        let (mut maps, area) = scene(&source)?;
        source.check_layers(&maps)?;
        if maps.iter().any(|map| lacks_pictures(map.level())) {
            let error = Error::new("this file names no picture for its tiles").in_file(&source.file);
            return Err(error.with_help("give one with `--tileset`, and for a grid `--tile-size` too"));
        }
        if area.size().max_element() > Bitmap::MAX_SIDE {
            let (width, height, limit) = (area.width, area.height, Bitmap::MAX_SIDE);
            let error = Error::new(format!("the picture would be {width}×{height}, and the limit is {limit} a side"));
            return Err(error.in_file(&source.file).with_help("`blitpunk view` shows a level of any size"));
        }
        // A PNG cannot be empty.
        let mut picture = Bitmap::new(area.size().max([1, 1].into()));
        for map in &mut maps {
            source.choose_layers(map)?;
            map.paint(&mut picture, area.position(), source.background);
        }
        let cannot_write =
            |cause: &dyn std::fmt::Display| Error::new(format!("cannot write `{}`: {cause}", output.display()));
        let png = picture.to_png().map_err(|cause| cannot_write(&cause))?;
        std::fs::write(&output, png).map_err(|cause| cannot_write(&cause))
    }
}

/// Grids and templates load without a picture, and would be drawn as nothing.
fn lacks_pictures(level: &blitpunk::level::Level) -> bool {
    let has_tiles =
        |layer: &blitpunk::level::Layer| layer.tiles.as_ref().is_some_and(|tiles| tiles.iter().next().is_some());
    level.tilesets.iter().all(|tileset| tileset.tiles.is_empty()) && level.layers.iter().any(has_tiles)
}

/// What to draw, and the area that the editor's picture of it has. That of a Tiled world shows all its maps.
fn scene(source: &LevelFile) -> Result<(Vec<Tilemap>, Region)> {
    let chosen = source.open(&Assets::new(Files::disk()))?;
    if source.level.is_some() || path::extension(&source.file) != "world" {
        let area = chosen.level().picture_bounds();
        return Ok((vec![chosen], area));
    }
    let (mut maps, mut area) = (Vec::new(), Region::default());
    for (index, level) in chosen.levels().all().iter().enumerate() {
        let mut map = chosen.with_level(index)?;
        map.position = level.position.as_vec2();
        maps.push(map);
        area = area.union(level.bounds.moved(level.position));
    }
    Ok((maps, area))
}
