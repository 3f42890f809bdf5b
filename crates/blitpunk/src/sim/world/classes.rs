//! Spawning what was placed in a level editor.

use blitpunk_content::Result;
use blitpunk_content::level::{Grid, Object, Tile};
use glam::Vec2;

use super::{Actor, World};
use crate::sim::{Body, Tick, Tilemap};

/// Makes the entity for a placed object, or declines with `None`: this one is already dead, say.
type Constructor<A> = fn(&mut Placed<A>) -> Result<Option<(Body, A)>>;

/// A row of the table that [`World::populate`] spawns from.
pub struct Class<A: Actor> {
    name: &'static str,
    construct: Constructor<A>,
}

impl<A: Actor> Class<A> {
    /// Objects of this class, in any letter case, are made by `construct`. It can decline with `Ok(None)`.
    pub const fn new(name: &'static str, construct: Constructor<A>) -> Self {
        Class { name, construct }
    }

    fn named<'a>(classes: &'a [Self], name: &str) -> Option<&'a Self> {
        classes.iter().find(|class| class.name.eq_ignore_ascii_case(name))
    }
}

/// What a constructor is given.
#[non_exhaustive]
pub struct Placed<'a, A: Actor> {
    /// The object as the editor saved it, with its stable id and its properties.
    pub object: &'a Object,
    /// Its centre, in the world.
    pub position: Vec2,
    /// Random numbers and content.
    pub tick: &'a mut Tick,
    /// The game's own data.
    pub shared: &'a mut A::Shared,
}

impl<A: Actor> World<A> {
    /// Spawns the objects of a level by their classes, in the level's order. Those with no class are passed over, and so
    /// is a class that the table lacks, with one warning.
    pub fn populate(&mut self, map: &Tilemap, classes: &[Class<A>], tick: &mut Tick, shared: &mut A::Shared) -> Result {
        for object in map.objects().filter(|object| !object.class.is_empty()) {
            match Class::named(classes, &object.class) {
                Some(class) => self.place(class, object, map, tick, shared)?,
                None => {
                    tick.warn(format_args!("{}: nothing spawns for the class `{}`", map.level().path, object.class))
                }
            }
        }
        Ok(())
    }

    /// Spawns the tiles whose class is in the table, each as an object that fills its cell, and takes them off the map.
    /// Other tiles are scenery, and get no warning.
    pub fn populate_tiles(
        &mut self,
        map: &mut Tilemap,
        classes: &[Class<A>],
        tick: &mut Tick,
        shared: &mut A::Shared,
    ) -> Result {
        let drawn = map.clone();
        let level = drawn.level();
        if classes.iter().all(|class| level.tile_of_class(class.name).is_none()) {
            return Ok(());
        }
        for (index, layer) in level.layers.iter().enumerate() {
            for (cell, tile) in layer.tiles.iter().flat_map(Grid::iter) {
                if let Some(class) = level.tile(tile).and_then(|(_, kind)| Class::named(classes, &kind.class))
                    && map.tile(index, cell) == tile
                    && let Some(object) = level.tile_as_object(layer, cell)
                {
                    map.set_tile(index, cell, Tile::EMPTY)?;
                    self.place(class, &object, map, tick, shared)?;
                }
            }
        }
        Ok(())
    }

    fn place(
        &mut self,
        class: &Class<A>,
        object: &Object,
        map: &Tilemap,
        tick: &mut Tick,
        shared: &mut A::Shared,
    ) -> Result {
        let position = map.position + object.center();
        if let Some((body, actor)) = (class.construct)(&mut Placed { object, position, tick, shared })? {
            self.spawn(body, actor);
        }
        Ok(())
    }
}
