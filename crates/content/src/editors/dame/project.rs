//! DAME's own `.dam` files.

use std::collections::BTreeMap;

use blitpunk_raster::Region;
use glam::{BVec2, IVec2, Vec2};

use super::map::Map;
use super::objects;
use crate::editors::shelf::Shelf;
use crate::level::{Image, Layer, Level, Loader, Object, ObjectId, Picture, Value};
use crate::{Element, Error, Result, path};

/// Each group of layers is a level, as in DAME's exports. If there are several, the first level is all of them
/// together, as the editor shows them.
pub(in crate::editors) fn read(loader: &mut Loader, root: Element) -> Result<Vec<Level>> {
    let entries =
        root.children_named("spriteEntries").flat_map(Element::descendants).filter(|entry| entry.name() != "group");
    let entries = entries.filter_map(|entry| Some((entry.attribute("idx")?, entry))).collect();
    let mut project = Project { root, entries, shelf: Shelf::default() };
    let groups = root.require_child("layers")?.children_named("group");
    let groups: Vec<_> = groups.filter(|&group| layers(group).next().is_some()).collect();
    let mut levels = Vec::new();
    if groups.len() != 1 {
        levels.push(project.level(loader, path::stem(root.source().path()), &groups)?);
    }
    for &group in &groups {
        let level = project.level(loader, &group.require::<String>("name")?, &[group])?;
        levels.push(Level { properties: objects::properties(group)?, ..level });
    }
    Ok(project.shelf.share(levels))
}

fn layers(group: Element) -> impl DoubleEndedIterator<Item = Element> {
    group.children().filter(|child| child.name().ends_with("layer"))
}

struct Project<'a> {
    root: Element<'a>,
    /// The kinds of sprite, by their `idx`.
    entries: BTreeMap<&'a str, Element<'a>>,
    shelf: Shelf,
}

impl Project<'_> {
    fn level(&mut self, loader: &mut Loader, name: &str, groups: &[Element]) -> Result<Level> {
        let mut elements: Vec<_> =
            groups.iter().flat_map(|&group| layers(group).map(move |layer| (group, layer))).collect();
        if self.root.child("firstLayersTop").map_or(Ok(false), Element::value)? {
            elements.reverse();
        }
        let read = Error::gather(elements.iter().map(|&(group, element)| {
            let (mut layer, extent) = self.layer(loader, element).map_err(|error| error.or_at(element.error("")))?;
            layer.visible &= groups.len() == 1 || group.get_or("visible", true)?;
            Ok((layer, extent))
        }))?;
        let covered = read.iter().filter_map(|(layer, extent)| Some((layer.offset, layer.offset + (*extent)?)));
        let (low, high) = covered.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1))).unwrap_or_default();
        let mut layers: Vec<_> = read.into_iter().map(|(layer, _)| layer).collect();
        for link in self.root.children_named("links").flat_map(Element::children) {
            if let (Some(from), Some(to)) = (link.attribute("start"), link.attribute("end")) {
                objects::link(&mut layers, link, ObjectId::new("", from), ObjectId::new("", to))?;
            }
        }
        let mut level = super::level(name, self.root.source().path(), super::area_between(low, high), layers)?;
        level.background_color = self.root.child("bgColor").and_then(|color| super::color(&color.text()));
        Ok(level)
    }

    /// A layer, and the size of its map or picture if it has one.
    fn layer(&mut self, loader: &mut Loader, element: Element) -> Result<(Layer, Option<Vec2>)> {
        let mut layer = Layer::new(element.require::<String>("name")?, IVec2::splat(16));
        layer.visible = element.get_or("visible", true)?;
        layer.parallax = element.pair_or("xScroll", "yScroll", 1.0)?.into();
        layer.properties = objects::properties(element)?;
        let extent = match element.name() {
            "maplayer" => Some(self.map(loader, element, &mut layer)?),
            "imagelayer" => {
                let file = file(element, "file")?;
                layer.offset = element.pair_or("x", "y", 0.0)?.into();
                layer.opacity = element.get_or("opacity", 1.0_f32)?.clamp(0.0, 1.0);
                Some(layer.image.insert(Image::new(&file, loader.picture(&file)?)).size)
            }
            _ => {
                let placed = element.children().filter(|child| matches!(child.name(), "sprite" | "shape" | "path"));
                layer.objects = Error::gather(placed.enumerate().map(|(index, child)| {
                    let id = child.attribute("guid").map_or_else(|| format!("{} {index}", layer.name), str::to_owned);
                    match child.name() {
                        "sprite" => self.sprite(loader, child, id),
                        "shape" => objects::shape(child, "", id),
                        _ => objects::path(child, "", id),
                    }
                }))?;
                None
            }
        };
        Ok((layer, extent))
    }

    fn map(&mut self, loader: &mut Loader, element: Element, layer: &mut Layer) -> Result<Vec2> {
        let size = IVec2::from(element.pair("width", "height")?);
        let map = Map::new(loader, &mut self.shelf, element, file(element, "tileset")?)?;
        let mut rows = map.rows();
        for row in element.children_named("row") {
            // With no comma, the line would be taken for one digit a cell.
            if size.x == 1 {
                rows.push(row.text().trim()).and_then(|()| rows.end_row())?
            } else {
                rows.push_element(row)?
            }
        }
        let numbers = rows.finish(loader)?;
        let found = numbers.bounds().size();
        if found != size {
            return Err(Error::new(format_args!(
                "the rows make {} by {} cells, and not {} by {}",
                found.x, found.y, size.x, size.y
            )));
        }
        map.fill(layer, &numbers)
    }

    fn sprite(&self, loader: &mut Loader, element: Element, id: String) -> Result<Object> {
        // The head of a trail of sprites is of no kind.
        let Some(index) = element.attribute("idx") else { return objects::boxed(element, "", id, Vec2::ZERO) };
        let entry =
            *self.entries.get(index).ok_or_else(|| element.attribute_error("idx", "no sprite entry has this `idx`"))?;
        let sized = if element.attribute("width").is_some() { element } else { entry };
        let size = Vec2::from(sized.pair("width", "height")?) * Vec2::from(element.pair_or("scaleX", "scaleY", 1.0)?);
        let mut object = objects::boxed(element, "", id, size.abs())?;
        object.class = entry.get_or("className", String::new())?;
        object.name = entry.get_or("name", String::new())?;

        let mut properties = objects::properties(entry)?;
        let inherited: Vec<_> = entry.children_named("properties").flat_map(Element::children).collect();
        for own in element
            .children_named("properties")
            .flat_map(Element::children)
            .filter(|own| own.attribute("name").is_none())
        {
            if let Some(base) = own.get::<usize>("idx")?.and_then(|index| inherited.get(index)) {
                properties.insert(base.require::<String>("name")?, objects::value(own, base.attribute("typeof"))?);
            }
        }
        object.properties.iter().for_each(|(name, value)| properties.insert(name, value.clone()));
        if let Some(parent) = element.attribute("attachedTo") {
            properties.insert("attachedTo", Value::Object(ObjectId::new("", parent)));
        }
        let flipped = element.get_or("flipped", false)?;
        if flipped {
            properties.insert("flipped", Value::Bool(true));
        }
        object.properties = properties;

        // A tile sprite is scenery cut from a picture; any other sprite is the game's to draw.
        if entry.name() == "tileEntry" {
            let [x, y] = element
                .get("sheetX")?
                .map_or(entry.pair_or("offsetX", "offsetY", 0.0), |_: f32| element.pair("sheetX", "sheetY"))?;
            let [width, height] = element
                .get("sheetWid")?
                .map_or(entry.pair("width", "height"), |_: f32| element.pair("sheetWid", "sheetHt"))?;
            let picture = loader
                .picture(&file(entry, "image")?)
                .map_err(|error| error.or_at(entry.attribute_error("image", "")))?;
            let part = Region::at(Vec2::new(x, y).as_ivec2(), Vec2::new(width, height).as_ivec2());
            object.picture = Some(Picture::Sprite(picture.part(part), BVec2::new(flipped, false)));
        }
        Ok(object)
    }
}

fn file(element: Element, attribute: &str) -> Result<String> {
    Ok(path::beside(element.source().path(), &element.require::<String>(attribute)?))
}
