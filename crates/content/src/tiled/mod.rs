//! Reads the maps and worlds of [Tiled](https://www.mapeditor.org), in XML and in JSON.

mod cells;
mod classes;
mod faults;
mod layer;
mod map;
mod node;
mod object;
mod properties;
mod template;
#[cfg(test)]
mod tests;
mod tile_layer;
mod tileset;
mod world;

use std::rc::Rc;

#[cfg(feature = "zstd")]
pub(crate) use cells::unpack_zstandard;
pub(crate) use cells::{unpack_gzip, unpack_zlib};
use classes::Classes;
use faults::Faults;
pub(crate) use node::Node;
pub(crate) use properties::untyped as json_value;
pub(crate) use world::read as read_world;

use crate::json::JsonObject;
use crate::level::{Level, Loader};
use crate::{Element, Result};

/// What the maps of a world, and their tilesets and templates, have in common.
#[derive(Default)]
pub(crate) struct Shared {
    tilesets: tileset::Known,
    classes: Option<Rc<Classes>>,
}

/// The classes of the project that the first file to ask lies in.
fn classes(loader: &mut Loader, file: &str) -> Result<Rc<Classes>> {
    let classes = loader.tiled.classes.clone().map_or_else(|| Classes::around(loader.files, file).map(Rc::new), Ok)?;
    Ok(loader.tiled.classes.insert(classes).clone())
}

/// Whether the root of an XML file is that of a Tiled map.
pub(crate) fn is_xml_map(root: Element) -> bool {
    root.name() == "map"
        && ["orientation", "tilewidth", "tiledversion"].iter().any(|name| root.attribute(name).is_some())
}

pub(crate) fn read_xml(loader: &mut Loader, root: Element) -> Result<Vec<Level>> {
    Ok(vec![map::read(loader, &Node::Xml(root))?])
}

/// Whether the root of a JSON file is that of a Tiled map or world.
pub(crate) fn is_json_map(root: &JsonObject) -> bool {
    let has = |name| root.member(name).is_some();
    has_type(root, "map") || has("layers") && has("tilewidth") || is_world(root)
}

pub(crate) fn read_json(loader: &mut Loader, root: JsonObject) -> Result<Vec<Level>> {
    if is_world(&root) {
        (loader.files.readers.tiled_world)(loader, &Node::Json(root))
    } else {
        Ok(vec![map::read(loader, &Node::Json(root))?])
    }
}

/// Reads a tileset that is in a file of its own, only to find its faults.
pub(crate) fn check_tileset(loader: &mut Loader, text: &crate::Text) -> Result {
    Node::with_root(text, "tileset", |node| tileset::read(loader, node).map(drop))
}

fn is_world(root: &JsonObject) -> bool {
    has_type(root, "world") || crate::path::extension(root.source().path()) == "world"
}

fn has_type(root: &JsonObject, name: &str) -> bool {
    root.get::<&str>("type").is_ok_and(|found| found == Some(name))
}
