//! Reads the maps and worlds of [Tiled](https://www.mapeditor.org), in XML and in JSON.

mod cells;
mod classes;
mod faults;
mod isometric;
mod layer;
mod map;
mod node;
mod object;
mod project;
mod properties;
mod template;
#[cfg(feature = "procgen")]
mod terrain_sets;
#[cfg(test)]
mod tests;
mod text;
mod tile_layer;
mod tileset;
mod world;

use std::rc::Rc;
use std::sync::Arc;

#[cfg(feature = "zstd")]
pub(crate) use cells::unpack_zstandard;
pub(crate) use cells::{Unpacker, unpack_gzip, unpack_zlib};
use classes::Classes;
use faults::Faults;
pub(crate) use node::Node;
pub(crate) use properties::untyped as json_value;
pub(crate) use world::read as read_world;

use crate::json::JsonObject;
use crate::level::{self, Level};
use crate::{Element, Font, Format, Result};

/// The furthest that any part of a map lies from its origin, in pixels.
const MAX_REACH: i32 = 1 << 28;

pub(crate) type ReadWorld = fn(&mut Loader, &Node) -> Result<Vec<Level>>;

/// Keeps what the maps of a world, and their tilesets and templates, share.
pub(crate) struct Loader<'a> {
    common: level::Loader<'a>,
    tilesets: tileset::Known,
    classes: Option<Rc<Classes>>,
    fonts: Option<text::Fonts>,
}

impl<'a> Loader<'a> {
    fn new(common: level::Loader<'a>) -> Self {
        Self { common, tilesets: tileset::Known::default(), classes: None, fonts: None }
    }

    /// The classes of the project that the first file to ask lies in.
    fn classes(&mut self, file: &str) -> Result<Rc<Classes>> {
        let classes =
            self.classes.clone().map_or_else(|| project::classes(self.common.files, file).map(Rc::new), Ok)?;
        Ok(self.classes.insert(classes).clone())
    }

    /// The font of this family, among those near the first map to ask.
    fn font(&mut self, map: &str, family: &str) -> Font {
        let files = self.common.files;
        self.fonts.get_or_insert_with(|| text::Fonts::near(files, map)).of_family(files, family)
    }
}

/// Whether the root of an XML file is that of a Tiled map.
pub(crate) fn is_xml_map(root: Element) -> bool {
    root.name() == "map"
        && ["orientation", "tilewidth", "tiledversion"].iter().any(|name| root.attribute(name).is_some())
}

pub(crate) fn read_xml(loader: level::Loader, root: Element) -> Result<Vec<Level>> {
    Ok(vec![map::read(&mut Loader::new(loader), &Node::Xml(root))?])
}

/// Whether the root of a JSON file is that of a Tiled map or world.
pub(crate) fn is_json_map(root: &JsonObject) -> bool {
    let has = |name| root.member(name).is_some();
    has_type(root, "map") || has("layers") && has("tilewidth") || is_world(root)
}

pub(crate) fn read_json(loader: level::Loader, root: JsonObject) -> Result<Vec<Level>> {
    let loader = &mut Loader::new(loader);
    if is_world(&root) {
        loader.common.files.readers.get::<ReadWorld>(Format::TiledWorld)?(loader, &Node::Json(root))
    } else {
        Ok(vec![map::read(loader, &Node::Json(root))?])
    }
}

/// Reads a tileset that is in a file of its own.
pub(crate) fn read_tileset(loader: level::Loader, text: &crate::Text) -> Result<Arc<level::Tileset>> {
    Node::with_root(text, "tileset", |node| Ok(tileset::read(&mut Loader::new(loader), node)?.tileset))
}

fn is_world(root: &JsonObject) -> bool {
    has_type(root, "world") || crate::path::extension(root.source().path()) == "world"
}

fn has_type(root: &JsonObject, name: &str) -> bool {
    root.get::<&str>("type").is_ok_and(|found| found == Some(name))
}
