//! The files that a new map can take its tiles from.

use std::sync::Arc;

use glam::IVec2;

use crate::level::{Level, LevelOptions, Levels, Loader, Tileset};
use crate::{Error, FileKind, Files, Result, path};

impl Levels {
    /// Like [`load_with`](Self::load_with), and reads a tileset or a picture as a level with no layers.
    #[doc(hidden)]
    pub fn load_pattern(files: &Files, path: &str, options: &LevelOptions) -> Result<Self> {
        let tileset = match files.kind_of(path)? {
            Some(FileKind::Tileset) => Arc::unwrap_or_clone(files.tileset(path, options)?),
            Some(FileKind::Sheet) => cut(files, path, options).map_err(|error| error.in_file(path))?,
            _ => return Self::load_with(files, path, options),
        };
        let tile_size = options.tile_size.unwrap_or(tileset.tile_size);
        let level = Level { tilesets: [tileset].into(), ..Level::new(path::stem(path), path, IVec2::ZERO, tile_size) };
        Ok(Self { levels: vec![level] })
    }
}

fn cut(files: &Files, path: &str, options: &LevelOptions) -> Result<Tileset> {
    let Some(tile_size) = options.tile_size else {
        let error = Error::new("a picture does not say how large its tiles are");
        return Err(error.with_help("use `Tilemap::blank_with`, and give its options a `tile_size`"));
    };
    let tileset = Tileset::cut(&Loader::new(files, options).picture(path)?, tile_size, IVec2::ZERO, IVec2::ZERO)?;
    if tileset.tiles.is_empty() {
        return Err(Error::new(format_args!("no tile of {} by {} pixels fits in it", tile_size.x, tile_size.y)));
    }
    Ok(Tileset { name: path::stem(path).to_owned(), image: path.to_owned(), ..tileset })
}
