//! What the map layers of projects and of exports have in common.

use glam::{IVec2, Vec2, ivec2};

use super::objects::properties_in;
use crate::editors::rows::Rows;
use crate::editors::shelf::{self, Numbering, Shelf};
use crate::level::{Grid, Layer, Loader, LooseTile};
use crate::{Element, Result};

/// A `<map>` or a `<maplayer>` whose tileset has been found.
pub(super) struct Map<'a> {
    element: Element<'a>,
    tile_size: IVec2,
    numbering: Numbering,
}

impl<'a> Map<'a> {
    pub(super) fn new(loader: &mut Loader, shelf: &mut Shelf, element: Element<'a>, image: String) -> Result<Map<'a>> {
        let tile_size = shelf::cell_size(element.pair("tileWidth", "tileHeight")?.into())?;
        let key = format!("{image} {tile_size}");
        let numbering = shelf.get(&key, || shelf::cut(loader, image, tile_size, IVec2::ZERO, IVec2::ZERO))?;
        // A project lists the properties of every tile in turn; an export gives those that have some, by `id`.
        let lists = element.child("tileProperties").or(element.child("properties"));
        for (place, list) in lists.into_iter().flat_map(Element::children).enumerate() {
            let (id, properties) = (list.get_or("id", place)?, properties_in(list)?);
            let tile = shelf.tileset(&key).and_then(|tileset| tileset.tiles.get_mut(id));
            if let Some(tile) = tile.filter(|_| !properties.is_empty()) {
                tile.properties = properties;
            }
        }
        Ok(Map { element, tile_size, numbering })
    }

    /// Rows that check each number against the tileset, where the error can still point at it.
    pub(super) fn rows(&self) -> Rows<i32, impl Fn(i32) -> Result<i32> + use<>> {
        let numbering = self.numbering;
        // Shifted by one, since 0 is a tile and a grid's default is an empty cell.
        Rows::new(move |number| numbering.tile(number).map(|_| number.max(-1) + 1))
    }

    /// Fills `layer` from what [`rows`](Map::rows) read, and gives the size of the map in pixels.
    pub(super) fn fill(&self, layer: &mut Layer, numbers: &Grid<i32>) -> Result<Vec2> {
        let (element, size) = (self.element, numbers.bounds().size());
        let first_drawn = element.get_or("drawIdx", 1)?;
        let first_solid = element.get("collIdx")?.or(element.get("collideIdx")?).unwrap_or(1);
        layer.cell_size = self.tile_size;
        layer.offset = element.pair_or("x", "y", 0.0)?.into();
        if element.get_or("hasHits", false)? {
            let values = layer.values.insert(Grid::new(size)?);
            numbers.iter().filter(|&(_, number)| number > first_solid).for_each(|(cell, _)| _ = values.set(cell, 1));
        }

        // Isometric and stepped maps only space their cells differently.
        let length =
            |name, default: i32| element.get::<i16>(name).map(|length| length.map_or(default as f32, f32::from));
        let across = Vec2::new(length("tileSpacingX", self.tile_size.x)?, length("tileOffsetY", 0)?);
        let down = Vec2::new(length("tileOffsetX", 0)?, length("tileSpacingY", self.tile_size.y)?);
        let stagger = Vec2::X * length("xStagger", 0)?;
        let place = |cell: IVec2| across * cell.x as f32 + down * cell.y as f32 + stagger * (cell.y % 2) as f32;
        let last = (size - 1).max(IVec2::ZERO);
        let corners =
            [0, last.y.min(1), (last.y - 1).max(0), last.y].map(|y| [ivec2(0, y), ivec2(last.x, y)].map(place));
        let low = corners.as_flattened().iter().copied().fold(Vec2::ZERO, Vec2::min);
        let high = corners.as_flattened().iter().copied().fold(Vec2::ZERO, Vec2::max);

        let drawn = numbers.iter().filter(|&(_, number)| number > first_drawn).map(|(cell, number)| {
            let tile = self.numbering.tile(number - 1).unwrap_or_default();
            LooseTile { tile, position: (place(cell) - low).as_ivec2(), opacity: 1.0 }
        });
        layer.place_tiles(size, drawn)?;
        Ok(high - low + self.tile_size.as_vec2())
    }
}
