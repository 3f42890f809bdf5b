//! The files of DAME's XML exporter: one level, with its maps in CSV files.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use super::map::Map;
use super::objects;
use crate::editors::shelf::Shelf;
use crate::level::{Layer, Level, Loader, Object, ObjectId, Value};
use crate::{Element, Error, Files, Result, path};

pub(in crate::editors) fn read(loader: &mut Loader, root: Element) -> Result<Vec<Level>> {
    let file = root.source().path();
    let name = root.attribute("name").unwrap_or(path::stem(file));
    let mut export = Export { scope: name, shelf: Shelf::default(), objects: 0, paths: 0, linked: BTreeMap::new() };
    let mut layers = Error::gather(root.children_named("layer").map(|layer| export.layer(loader, layer)))?;
    for link in root.children_named("links").flat_map(Element::children) {
        let end = |name| {
            let id = export.linked.get(&link.require::<u32>(name)?).copied();
            id.ok_or_else(|| link.attribute_error(name, "nothing in this level has this `linkId`"))
        };
        objects::link(&mut layers, link, end("from")?, end("to")?)?;
    }
    let area = super::area_between(root.pair("minx", "miny")?.into(), root.pair("maxx", "maxy")?.into());
    let mut level = super::level(name, file, area, layers).map_err(|error| error.or_at(root.error("")))?;
    level.background_color = root.attribute("bgColor").and_then(super::color);
    level.properties = objects::properties(root)?;
    Ok(export.shelf.share(vec![level]))
}

struct Export<'a> {
    scope: &'a str,
    shelf: Shelf,
    /// How many sprites and shapes have been read, and how many paths, which sprites refer to by their number.
    objects: u32,
    paths: u32,
    linked: BTreeMap<u32, ObjectId>,
}

impl Export<'_> {
    fn layer(&mut self, loader: &mut Loader, element: Element) -> Result<Layer> {
        let mut layer = Layer::new(element.require::<String>("name")?, IVec2::splat(16));
        layer.parallax = element.pair_or("xScroll", "yScroll", 1.0)?.into();
        layer.properties = objects::properties(element)?;
        for child in element.children() {
            let object = match child.name() {
                "map" => {
                    self.map(loader, child, &mut layer).map_err(|error| error.or_at(child.error("")))?;
                    continue;
                }
                "path" => objects::path(child, self.scope, format!("path {}", next(&mut self.paths)))?,
                "shape" => objects::shape(child, self.scope, next(&mut self.objects).to_string())?,
                "sprite" => self.sprite(child)?,
                _ => continue,
            };
            self.linked.extend(child.get("linkId")?.map(|link: u32| (link, object.id)));
            layer.objects.push(object);
        }
        Ok(layer)
    }

    fn map(&mut self, loader: &mut Loader, element: Element, layer: &mut Layer) -> Result {
        let file =
            |name| element.require::<String>(name).map(|named| locate(loader.files, element.source().path(), &named));
        let (csv, image) = (file("csv")?, file("tiles")?);
        let map = Map::new(loader, &mut self.shelf, element, image)?;
        let mut rows = map.rows();
        rows.push_csv(&loader.files.text(&csv).map_err(|error| error.or_at(element.attribute_error("csv", "")))?)?;
        map.fill(layer, &rows.finish(loader).map_err(|error| error.in_file(&csv))?).map(drop)
    }

    fn sprite(&mut self, element: Element) -> Result<Object> {
        let mut object = objects::boxed(element, self.scope, next(&mut self.objects).to_string(), Vec2::ZERO)?;
        let scale = element.pair_or("xScale", "yScale", 1.0)?;
        if scale != [1.0; 2] {
            object.properties.insert("scale", Value::List(scale.map(Value::Float).into()));
        }
        if element.get_or("flip", false)? {
            object.properties.insert("flipped", Value::Bool(true));
        }
        if let Some(path) = element.get::<u32>("pathId")? {
            object.properties.insert("attachedTo", Value::Object(ObjectId::new(self.scope, &format!("path {path}"))));
        }
        Ok(object)
    }
}

fn next(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

/// Paths count from the project's folder, which is the one above unless the export was moved.
fn locate(files: &Files, export: &str, named: &str) -> String {
    let from_above = path::beside(export, &path::join("..", named));
    let moved = [path::beside(export, named), path::beside(export, path::file_name(named))];
    let found = std::iter::once(&from_above).chain(&moved).find(|file| files.exists_in_any_case(file));
    found.unwrap_or(&from_above).clone()
}
