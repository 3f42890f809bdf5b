//! Ogmo Editor 2: `.oel` levels and their `.oep` project.

use blitpunk_raster::Color;
use glam::{IVec2, Vec2};

use super::{cells_in, find_project, level_files, pivot, scope, two_cells};
use crate::editors::shelf::{self, Numbering, Shelf};
use crate::level::{Layer, Level, Loader, Object, Properties, Tileset, Value};
use crate::{Element, Error, FromText, Result, Xml, path};

pub(in crate::editors) fn read_level(loader: &mut Loader, level: Element) -> Result<Vec<Level>> {
    let layers: Vec<_> = layers(level).map(|layer| format!(">{}<", layer.name())).collect();
    let text = find_project(loader.files, level.source().path(), "oep", &layers)?;
    let (project, mut shelf) = (Xml::parse(&text)?, Shelf::default());
    let level = Project(project.root()).level(loader, &mut shelf, level)?;
    Ok(shelf.share(vec![level]))
}

/// Reads every level in the project's folder and below it.
pub(in crate::editors) fn read_project(loader: &mut Loader, project: Element) -> Result<Vec<Level>> {
    let (folder, mut shelf) = (path::folder(project.source().path()).to_owned(), Shelf::default());
    let levels = Error::gather(level_files(loader.files, &[folder], "oel").iter().map(|file| {
        let text = loader.files.text(file)?;
        Project(project).level(loader, &mut shelf, Xml::parse(&text)?.root())
    }))?;
    Ok(shelf.share(levels))
}

fn layers(level: Element) -> impl Iterator<Item = Element> {
    level.children().filter(|child| child.name() != "camera" || child.attribute("x").is_none())
}

#[derive(Clone, Copy)]
struct Project<'a>(Element<'a>);

impl<'a> Project<'a> {
    fn path(self) -> &'a str {
        self.0.source().path()
    }

    /// The definition called `name` in one of the project's lists. Its absence is a fault of `user`.
    fn definition(self, list: &str, what: &str, name: &str, user: Element) -> Result<Element<'a>> {
        let name_of = |one: Element<'a>| one.child("Name").map(Element::text).or(one.attribute("Name").map(Into::into));
        let mut definitions = self.0.child(list).into_iter().flat_map(Element::children);
        let known = definitions.clone().filter_map(name_of);
        definitions.find(|&one| name_of(one).is_some_and(|other| other.trim() == name)).ok_or_else(|| {
            user.error(format_args!("`{}` defines no {what} `{name}`", self.path())).suggesting(name, known)
        })
    }

    fn level(self, loader: &mut Loader, shelf: &mut Shelf, element: Element) -> Result<Level> {
        let file = element.source().path();
        let size = shelf::level_size(element.pair("width", "height")?.into())
            .map_err(|error| error.or_at(element.error("")))?;
        let mut level = Level::new(path::stem(file), file, size, IVec2::splat(16));
        if let Some(color) = self.0.child("BackgroundColor") {
            level.background_color = Some(Color::rgb(color.require("R")?, color.require("G")?, color.require("B")?));
        }
        level.properties = values(element, self.0.child("LevelValueDefinitions"), &["width", "height"])?;
        if let Some(camera) = element.child("camera").filter(|camera| camera.attribute("x").is_some()) {
            level.properties.insert("camera", Value::Point(camera.pair("x", "y")?.into()));
        }
        level.layers = Error::gather(
            layers(element)
                .map(|layer| self.layer(loader, shelf, layer, size).map_err(|error| error.or_at(layer.error("")))),
        )?;
        level.tile_size = level.layers.first().map_or(level.tile_size, |layer| layer.cell_size);
        Ok(level)
    }

    fn layer(self, loader: &mut Loader, shelf: &mut Shelf, element: Element, level_size: IVec2) -> Result<Layer> {
        let definition = self.definition("LayerDefinitions", "layer", element.name(), element)?;
        let grid = definition.require_child("Grid")?;
        let cell_size = shelf::cell_size(inner_pair(grid, "Width", "Height")?.into())
            .map_err(|error| error.or_at(grid.error("")))?;
        let (mut layer, size) = (Layer::new(element.name(), cell_size), cells_in(level_size, cell_size));
        if let Some(factor) = definition.child("ScrollFactor") {
            layer.parallax = inner_pair(factor, "X", "Y")?.into();
        }
        match definition.attribute("type") {
            Some("TileLayerDefinition") => {
                loader.spend_grid(size)?;
                layer.tiles = Some(two_cells::tiles(element, size, self.tileset(loader, shelf, element)?)?);
            }
            Some("GridLayerDefinition") => {
                loader.spend_grid(size)?;
                layer.values = Some(two_cells::values(element, size, cell_size)?);
            }
            _ => {
                let scope = format!("{}/{}", scope(self.path(), element.source().path()), layer.name);
                layer.objects =
                    Error::gather(element.children().enumerate().map(|(index, one)| self.entity(one, &scope, index)))?;
            }
        }
        Ok(layer)
    }

    fn tileset(self, loader: &mut Loader, shelf: &mut Shelf, layer: Element) -> Result<Numbering> {
        let Some(name) = layer.attribute("tileset") else { return Ok(Numbering::NONE) };
        shelf.get(name, || {
            let definition = self.definition("Tilesets", "tileset", name, layer)?;
            let file = definition.require_child("FilePath")?;
            let tile_size = inner_pair(definition.require_child("TileSize")?, "Width", "Height")?.into();
            let spacing = IVec2::splat(definition.child("TileSep").map_or(Ok(0), Element::value)?);
            let tileset =
                shelf::cut(loader, path::beside(self.path(), file.text().trim()), tile_size, IVec2::ZERO, spacing);
            Ok(Tileset { name: name.to_owned(), ..tileset.map_err(|error| error.or_at(file.error("")))? })
        })
    }

    fn entity(self, element: Element, scope: &str, index: usize) -> Result<Object> {
        let definition = self.definition("EntityDefinitions", "entity", element.name(), element)?;
        let mut object = Object::new(
            scope,
            element.get_or("id", index)?.to_string(),
            element.name(),
            element.pair("x", "y")?.into(),
        );
        let [width, height] = inner_pair(definition.require_child("Size")?, "Width", "Height")?;
        object.size = Vec2::new(element.get_or("width", width)?, element.get_or("height", height)?);
        object.pivot = pivot(inner_pair(definition.require_child("Origin")?, "X", "Y")?.into(), object.size);
        let angle = element.get_or("angle", Decimal(0.0))?.0;
        let in_radians = self.0.child("AngleMode").is_some_and(|mode| mode.text().trim() == "Radians");
        object.angle = if in_radians { angle.to_degrees() } else { angle } as f32;
        object.nodes =
            element.children_named("node").map(|node| node.pair("x", "y").map(Vec2::from)).collect::<Result<_>>()?;
        object.properties =
            values(element, definition.child("ValueDefinitions"), &["id", "x", "y", "width", "height", "angle"])?;
        Ok(object)
    }
}

/// Ogmo 2 writes fractions as the computer's language does, so with a comma in much of the world, and no thousands.
struct Decimal(f64);

impl FromText for Decimal {
    const EXPECTED: &'static str = f64::EXPECTED;

    fn from_text(text: &str) -> Option<Decimal> {
        f64::from_text(&text.replace(',', ".")).map(Decimal)
    }
}

/// The attributes of `holder` that are not `built_in`, typed by their definitions, which also give defaults.
fn values(holder: Element, definitions: Option<Element>, built_in: &[&str]) -> Result<Properties> {
    let given = holder.attributes().filter(|(name, _)| !built_in.contains(name));
    let mut values: Vec<_> = given.map(|(name, value)| (name.to_owned(), Value::String(value.to_owned()))).collect();
    for definition in definitions.into_iter().flat_map(Element::children) {
        let name: String = definition.require("Name")?;
        let (source, attribute) =
            if holder.attribute(&name).is_some() { (holder, name.as_str()) } else { (definition, "Default") };
        let Some(text) = source.attribute(attribute) else { continue };
        let value = match definition.attribute("type") {
            Some("IntValueDefinition") => Value::Int(source.require(attribute)?),
            Some("FloatValueDefinition") => Value::Float(source.require::<Decimal>(attribute)?.0),
            Some("BoolValueDefinition") => Value::Bool(source.require(attribute)?),
            Some("ColorValueDefinition") => {
                Value::Color(text.parse().map_err(|why| source.attribute_error(attribute, why))?)
            }
            _ => Value::String(text.to_owned()),
        };
        values.push((name, value));
    }
    Ok(values.into_iter().collect())
}

/// The values inside two children, as in `<Size><Width>8</Width><Height>8</Height></Size>`.
fn inner_pair<T: FromText>(element: Element, first: &str, second: &str) -> Result<[T; 2]> {
    Ok([element.require_child(first)?.value()?, element.require_child(second)?.value()?])
}
