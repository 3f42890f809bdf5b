//! Readers for LDtk, Ogmo, DAME and plain grids, into the one level model.

mod dame;
mod grids;
mod ldtk;
mod ogmo;
mod rows;
mod shelf;

use crate::json::JsonObject;
use crate::level::{Level, Loader};
use crate::{Element, Result, Text, path};

pub(crate) type Reader<Root> = fn(&mut Loader, Root) -> Result<Vec<Level>>;

/// The ways into this module when a level is loaded.
pub(crate) struct Readers {
    pub(crate) for_xml: fn(Element) -> Option<Reader<Element>>,
    pub(crate) for_json: for<'a, 'b> fn(&'b JsonObject<'a>) -> Option<Reader<&'b JsonObject<'a>>>,
    /// Reads a file that is nothing but rows of numbers: CSV, JSON arrays or plain text.
    pub(crate) grid: fn(&mut Loader, &Text) -> Result<Vec<Level>>,
}

pub(crate) const READERS: Readers = Readers { for_xml: xml_reader, for_json: json_reader, grid: grids::read_plain };

/// The reader for an XML file with this root, if it is one of these editors'.
pub(crate) fn xml_reader<'a>(root: Element<'a>) -> Option<Reader<Element<'a>>> {
    let has = |name| root.child(name).is_some();
    let is_ogmo = path::extension(root.source().path()) == "oel"
        || root.children().any(|layer| layer.attribute("exportMode").is_some());
    match root.name() {
        "project" if has("LayerDefinitions") => Some(ogmo::two::read_project),
        "project" if has("layers") => Some(dame::project::read),
        "level" if is_ogmo => Some(ogmo::two::read_level),
        "level" if root.attribute("minx").is_some() => Some(dame::export::read),
        _ if root.children_named("tiles").any(|tiles| tiles.attribute("layer").is_some()) => {
            Some(dame::templates::read)
        }
        _ if grids::holds_rows(root) || root.children().any(grids::holds_rows) => Some(grids::read_xml),
        _ => None,
    }
}

/// The reader for a JSON file with this root, if it is one of these editors'.
pub(crate) fn json_reader<'a, 'b>(root: &'b JsonObject<'a>) -> Option<Reader<&'b JsonObject<'a>>> {
    let has = |name| root.member(name).is_some();
    match () {
        () if has("defs") && has("jsonVersion") => Some(ldtk::read_project),
        () if has("layerInstances") => Some(ldtk::read_level_file),
        () if has("levelPaths") && has("layers") => Some(ogmo::three::read_project),
        () if ogmo::three::is_level(root) => Some(ogmo::three::read_level),
        _ => None,
    }
}
