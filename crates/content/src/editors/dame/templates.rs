//! A file of templates: small levels, side by side in one plane, that a game stitches together.

use blitpunk_raster::Region;
use glam::{IVec2, Vec2};

use super::objects;
use crate::editors::shelf::{self, Shelf};
use crate::level::{Grid, Layer, Level, Loader, LooseTile, Object, ObjectId, Value};
use crate::{Element, Error, Result, path};

/// The attributes that say what and where a thing is. Any other is a property.
const BUILT_IN: [&str; 15] = [
    "className",
    "layer",
    "guid",
    "type",
    "x",
    "y",
    "width",
    "height",
    "angle",
    "radius",
    "tileWidth",
    "tileHeight",
    "widthInTiles",
    "heightInTiles",
    "tileset",
];

pub(in crate::editors) fn read(loader: &mut Loader, root: Element) -> Result<Vec<Level>> {
    let names: Vec<_> = root.children_named("tiles").filter_map(|tiles| tiles.attribute("layer")).collect();
    let strays = root.children_named("sprites").filter_map(|sprites| {
        let name = sprites.attribute("layer").unwrap_or_default();
        let error =
            || sprites.attribute_error("layer", format_args!("there is no template `{name}`")).suggesting(name, &names);
        (!names.contains(&name)).then(error)
    });
    Error::gather(strays.map(Err::<(), _>))?;
    let mut shelf = Shelf::default();
    let levels = Error::gather(root.children_named("tiles").enumerate().map(|(index, tiles)| {
        let name: String = tiles.require("layer")?;
        if names.iter().take(index).any(|other| *other == name) {
            return Err(tiles.attribute_error("layer", format_args!("there is already a template `{name}`")));
        }
        template(loader, &mut shelf, root, tiles, &name).map_err(|error| error.or_at(tiles.error("")))
    }))?;
    Ok(shelf.share(levels))
}

fn template(loader: &mut Loader, shelf: &mut Shelf, root: Element, tiles: Element, name: &str) -> Result<Level> {
    let file = root.source().path();
    let tile_size = shelf::cell_size(tiles.pair("tileWidth", "tileHeight")?.into())?;
    let size = match tiles.attribute("widthInTiles") {
        Some(_) => tiles.pair("widthInTiles", "heightInTiles")?.into(),
        None => IVec2::from(tiles.pair("width", "height")?) / tile_size,
    };
    loader.spend_grid(size)?;
    let area = Region::at(tiles.pair_or("x", "y", 0)?.into(), shelf::level_size(size.saturating_mul(tile_size))?);
    let image = tiles.attribute("tileset").or(root.attribute("tileset")).map(|image| path::beside(file, image));
    let numbering = shelf.get(&format!("{image:?} {tile_size}"), || shelf::cut_if_named(loader, image, tile_size))?;

    let mut solid = Grid::new(size)?;
    let placed = Error::gather(tiles.children_named("tile").map(|element| {
        let position = IVec2::from(element.pair("x", "y")?);
        let tile = numbering.tile_at(IVec2::from(element.pair("tx", "ty")?).div_euclid(tile_size));
        if !solid.set(position.div_euclid(tile_size), 1) {
            return Err(element
                .error(format_args!("this tile is outside its template's {} by {} pixels", area.width, area.height))
                .with_help("a tile's `x` and `y` count from the corner of its template"));
        }
        Ok(LooseTile { tile: tile.map_err(|error| error.or_at(element.error("")))?, position, opacity: 1.0 })
    }))?;
    let mut ground = Layer { values: Some(solid), offset: area.position().as_vec2(), ..Layer::new("tiles", tile_size) };
    ground.place_tiles(size, placed)?;

    let lists = root.children_named("sprites").filter(|sprites| sprites.attribute("layer") == Some(name));
    let sprites: Vec<_> = lists.flat_map(Element::children).collect();
    let layer = |name, objects| Layer { objects, ..Layer::new(name, tile_size) };
    let shapes = layer("shapes", shapes(root, name, area, &sprites)?);
    let sprites = Error::gather(
        sprites.iter().enumerate().map(|(index, &element)| sprite(element, name, index, &shapes.objects)),
    )?;
    let mut level = super::level(name, file, area, vec![ground, layer("sprites", sprites), shapes])?;
    level.properties = further_attributes(tiles).collect();
    Ok(level)
}

/// The shapes that start inside a template, or that its sprites name.
fn shapes(root: Element, template: &str, area: Region, sprites: &[Element]) -> Result<Vec<Object>> {
    let mut shapes = Vec::new();
    for (index, element) in root.children_named("shapes").flat_map(Element::children).enumerate() {
        let id = element.attribute("guid").map_or_else(|| format!("shape {index}"), str::to_owned);
        let named = sprites.iter().any(|sprite| sprite.attribute("spawnShape") == Some(&id));
        let mut shape = objects::shape(element, template, id)?;
        if named || area.contains(shape.top_left().floor().as_ivec2()) {
            further_attributes(element).for_each(|(name, value)| shape.properties.insert(name, value));
            shapes.push(shape);
        }
    }
    Ok(shapes)
}

fn sprite(element: Element, template: &str, index: usize, shapes: &[Object]) -> Result<Object> {
    let id = element.attribute("guid").map_or_else(|| index.to_string(), str::to_owned);
    let mut object = objects::boxed(element, template, id, Vec2::from(element.pair_or("width", "height", 0.0)?))?;
    further_attributes(element).for_each(|(name, value)| object.properties.insert(name, value));
    if let Some(amount) = element.get::<u32>("spawnAmount")? {
        object.properties.insert("spawnAmount", Value::Int(amount.into()));
    }
    match element.attribute("spawnShape") {
        None => {}
        Some("") => object.properties.insert("spawnShape", Value::Null),
        Some(guid) if shapes.iter().any(|shape| shape.editor_id == guid) => {
            object.properties.insert("spawnShape", Value::Object(ObjectId::new(template, guid)));
        }
        Some(guid) => {
            let error = element.attribute_error("spawnShape", format_args!("no shape has the `guid` {guid:?}"));
            return Err(error.suggesting(guid, shapes.iter().map(|shape| &shape.editor_id)));
        }
    }
    Ok(object)
}

fn further_attributes(element: Element) -> impl Iterator<Item = (String, Value)> {
    element
        .attributes()
        .filter(|(name, _)| !BUILT_IN.contains(name))
        .map(|(name, value)| (name.to_owned(), super::text(value)))
}
