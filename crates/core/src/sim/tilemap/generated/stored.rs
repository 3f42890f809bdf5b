//! Reading a map from a save, which has no tiles of terrain or rules.

use std::collections::BTreeMap;
use std::rc::Rc;

use blitpunk_content::{Error, Result};
use glam::Vec2;
use serde::{Deserialize, Deserializer, de};

use super::super::survey::Rule;
use super::super::{LayerEdits, LevelFile, Tilemap};
use super::Generated;
use crate::sim::Tags;

/// The stored fields of a [`Tilemap`], in their order.
#[derive(Deserialize)]
#[serde(rename = "Tilemap", expecting = "struct Tilemap")]
struct StoredTilemap {
    position: Vec2,
    file: LevelFile,
    level: usize,
    rules: Rc<Vec<(Rule, Tags)>>,
    outside: Tags,
    edits: Rc<BTreeMap<usize, LayerEdits>>,
    history: u64,
    #[serde(default)]
    has_tile_shapes: bool,
    #[serde(default)]
    generated: Option<Rc<Generated>>,
}

impl<'de> Deserialize<'de> for Tilemap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredTilemap::deserialize(deserializer)?.restore().map_err(de::Error::custom)
    }
}

impl StoredTilemap {
    fn restore(self) -> Result<Tilemap> {
        let Self { position, file, level, rules, outside, edits, history, has_tile_shapes, generated } = self;
        let mut map = Tilemap {
            position,
            level,
            rules,
            outside,
            edits,
            history,
            has_tile_shapes,
            generated,
            ..Tilemap::of(file)
        };
        if map.generated.is_none() {
            return Ok(map);
        }
        if map.generated_mut().follows_rules {
            map.check_rules()?;
        }
        for layer in 0..map.level().layers.len() {
            if !map.has_its_terrains(layer) {
                let name = &map.level().layers[layer].name;
                let error =
                    Error::new(format_args!("the layer `{name}` is painted with a terrain that no tileset has"));
                return Err(error.in_file(&map.level().path));
            }
        }
        map.retile_all();
        Ok(map)
    }
}

impl Tilemap {
    fn has_its_terrains(&self, layer: usize) -> bool {
        let Some(cells) = self.layer(layer).cells else { return true };
        let Some(painted) = self.painted(layer) else { return cells.set.is_none() && cells.terrain.is_empty() };
        let mut points = cells.terrain.squares().flat_map(|square| square.cells());
        points.all(|point| usize::from(cells.terrain.get(point)) <= painted.set.terrains.len() + 1)
    }
}
