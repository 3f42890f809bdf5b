//! Levels with nothing in them yet.

use std::sync::Arc;

use blitpunk_raster::Region;
use glam::{IVec2, Vec2};

use crate::level::{Grid, Layer, Level, Levels, Orientation, Tile};
use crate::{Error, Result};

/// The most pixels in a level's width and height together.
const MAX_REACH: i64 = 1 << 28;
const MAX_LAYERS: usize = 1024;

impl Levels {
    /// One level of `size` cells, with the tilesets and the empty layers of one of these.
    #[doc(hidden)]
    pub fn blank(&self, level: usize, size: IVec2) -> Result<Self> {
        let pattern = &self.levels[level.min(self.levels.len() - 1)];
        Ok(Self { levels: vec![pattern.blank(size).map_err(|error| error.in_file(&pattern.path))?] })
    }

    /// The level at this place, or the last.
    #[doc(hidden)]
    pub fn level_mut(&mut self, level: usize) -> &mut Level {
        let last = self.levels.len() - 1;
        &mut self.levels[level.min(last)]
    }
}

impl Level {
    fn blank(&self, size: IVec2) -> Result<Self> {
        if size.min_element() < 1 {
            return Err(Error::new(format_args!("a map cannot be {} by {} cells", size.x, size.y)));
        }
        Grid::<Tile>::count(size)?;
        let (cells, cell_size) = (Region::at(IVec2::ZERO, size), self.grid_size());
        let skew = if let Orientation::Oblique { skew } = self.orientation { skew.abs() } else { IVec2::ZERO };
        if i64::from(size.element_sum()) * i64::from(cell_size.saturating_add(skew).max_element()) > MAX_REACH {
            let message = format!("this map is over the limit of {MAX_REACH} pixels, width and height together");
            return Err(Error::new(message));
        }
        let orientation = match self.orientation {
            Orientation::Isometric { .. } => Orientation::Isometric { origin_x: size.y * cell_size.x / 2 },
            other => other,
        };
        let mut level = Self {
            position: IVec2::ZERO,
            neighbors: Vec::new(),
            bounds: orientation.area(cells, cell_size),
            orientation,
            layers: Vec::new(),
            picture_bounds: None,
            slanted_cells: (orientation != Orientation::Orthogonal).then_some(cells),
            ..self.clone()
        };
        for layer in &self.layers {
            let (mut layer, cells) = (layer.emptied(), level.cells(layer.cell_size));
            layer.auto.iter_mut().flatten().for_each(|auto| Arc::make_mut(auto).cells = cells);
            level.layers.push(layer);
        }
        Ok(level)
    }

    /// Adds an empty layer of tiles in front of the others.
    #[doc(hidden)]
    pub fn add_layer(&mut self, name: &str) -> Result {
        self.check_room_for_layers(1)?;
        self.layers.push(Layer {
            tiles: Some(Grid::sparse()),
            tile_anchor: Vec2::Y,
            ..Layer::new(name, self.tile_size)
        });
        Ok(())
    }

    pub(super) fn check_room_for_layers(&self, more: usize) -> Result {
        if more > 0 && self.layers.len() + more > MAX_LAYERS {
            return Err(Error::new(format_args!("a map cannot grow past {MAX_LAYERS} layers")).in_file(&self.path));
        }
        Ok(())
    }
}

impl Layer {
    /// With its settings and its picture, and no tiles, values or objects.
    pub(super) fn emptied(&self) -> Self {
        Self {
            name: self.name.clone(),
            class: self.class.clone(),
            tiles: self.tiles.as_ref().map(|_| Grid::sparse()),
            loose_tiles: Vec::new(),
            values: self.values.as_ref().map(|_| Grid::sparse()),
            value_kinds: self.value_kinds.clone(),
            objects: Vec::new(),
            image: self.image.clone(),
            properties: self.properties.clone(),
            draw_order: Vec::new(),
            auto: self.auto.clone(),
            ..*self
        }
    }
}
