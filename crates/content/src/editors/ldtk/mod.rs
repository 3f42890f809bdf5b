//! LDtk projects, 0.9 to 1.5.

mod fields;
mod layer;
#[cfg(feature = "procgen")]
mod rules;
mod tileset;

use std::collections::BTreeMap;

use blitpunk_raster::Region;
use glam::{BVec2, IVec2, Vec2};

use super::shelf::{self, Shelf};
use crate::json::{Json, JsonObject};
use crate::level::{Image, Level, Loader, Neighbor, Side};
use crate::{Error, Result, path};

const SIDES: [(&str, Side); 11] = [
    ("n", Side::North),
    ("ne", Side::NorthEast),
    ("e", Side::East),
    ("se", Side::SouthEast),
    ("s", Side::South),
    ("sw", Side::SouthWest),
    ("w", Side::West),
    ("nw", Side::NorthWest),
    ("o", Side::Overlapping),
    (">", Side::Above),
    ("<", Side::Below),
];

/// What the levels of a project share.
struct Project<'a> {
    path: &'a str,
    grid: IVec2,
    layers: BTreeMap<i64, JsonObject<'a>>,
    tilesets: BTreeMap<i64, JsonObject<'a>>,
    shelf: Shelf,
    #[cfg(feature = "procgen")]
    rules: rules::Known,
}

/// A level as the project lists it, which is without its layers if it has a file of its own.
struct Entry<'a> {
    json: JsonObject<'a>,
    world: String,
    position: IVec2,
    file: Option<String>,
}

pub(super) fn read_project(loader: &mut Loader, root: &JsonObject) -> Result<Vec<Level>> {
    read(loader, root, None)
}

/// A `.ldtkl` file means nothing without its project, so this reads the project with that level first.
pub(super) fn read_level_file(loader: &mut Loader, level: &JsonObject) -> Result<Vec<Level>> {
    let file = level.source().path();
    let folder = path::normalize(path::folder(file));
    let project = match path::file_name(&folder) {
        "" | ".." => loader
            .files
            .list_shallow(&path::join(&folder, ".."))
            .into_iter()
            .find(|other| path::extension(other) == "ldtk"),
        _ => None,
    };
    let text = loader.files.text(&project.unwrap_or(format!("{folder}.ldtk")))?;
    read(loader, &Json::root(&text).object()?, Some(&level.require::<String>("identifier")?))
}

fn read(loader: &mut Loader, root: &JsonObject, first: Option<&str>) -> Result<Vec<Level>> {
    let definitions = root.require_member("defs")?.object()?;
    let by_uid = |name| -> Result<_> {
        definitions.objects(name)?.into_iter().map(|one| Ok((one.require("uid")?, one))).collect()
    };
    let grid = shelf::cell_size(IVec2::splat(root.get_or("defaultGridSize", 16)?));
    let mut project = Project {
        path: root.source().path(),
        grid: grid.map_err(|error| error.or_at(root.member_error("defaultGridSize", "")))?,
        layers: by_uid("layers")?,
        tilesets: by_uid("tilesets")?,
        shelf: Shelf::default(),
        #[cfg(feature = "procgen")]
        rules: rules::Known::new(),
    };
    let mut entries = list_levels(root, "")?;
    for world in root.objects("worlds")? {
        entries.extend(list_levels(&world, &world.require::<String>("identifier")?)?);
    }
    if let Some(first) = first {
        entries.sort_by_cached_key(|entry| {
            entry.json.get::<String>("identifier").ok().flatten().as_deref() != Some(first)
        });
    }

    // Before 1.0 a neighbour is named by its `uid`, and since then by its `iid`.
    let keys = entries.iter().enumerate().flat_map(|(index, entry)| {
        ["uid", "iid"].into_iter().filter_map(move |key| Some((entry.json.member(key)?.raw(), index)))
    });
    let places: BTreeMap<_, _> = keys.collect();
    let levels = entries.iter().map(|entry| {
        let mut level = match &entry.file {
            None => project.level(loader, &entry.json)?,
            Some(file) => {
                let text = loader
                    .files
                    .text(file)
                    .map_err(|error| error.or_at(entry.json.member_error("externalRelPath", "")))?;
                project.level(loader, &Json::root(&text).object()?)?
            }
        };
        (level.world, level.position) = (entry.world.clone(), entry.position);
        level.neighbors = neighbors(&entry.json, &places)?;
        Ok(level)
    });
    let levels = Error::gather(levels)?;
    Ok(project.shelf.share(levels))
}

/// A world that is laid out in a line stores no positions.
fn list_levels<'a>(world: &JsonObject<'a>, name: &str) -> Result<Vec<Entry<'a>>> {
    let along = match world.get::<String>("worldLayout")?.as_deref() {
        Some("LinearHorizontal") => Some(IVec2::X),
        Some("LinearVertical") => Some(IVec2::Y),
        _ => None,
    };
    let (mut entries, mut next) = (Vec::new(), IVec2::ZERO);
    for json in world.objects("levels")? {
        let position = if along.is_some() { next } else { json.pair_or("worldX", "worldY", 0)?.into() };
        next = next.saturating_add(along.unwrap_or_default() * IVec2::from(json.pair("pxWid", "pxHei")?));
        let file = json.get::<String>("externalRelPath")?.filter(|_| json.member("layerInstances").is_none());
        let file = file.map(|file| path::beside(world.source().path(), &file));
        entries.push(Entry { json, world: name.to_owned(), position, file });
    }
    Ok(entries)
}

fn neighbors(level: &JsonObject, places: &BTreeMap<&str, usize>) -> Result<Vec<Neighbor>> {
    let neighbor = |json: &JsonObject| {
        let (key, direction) = (json.member("levelIid").or(json.member("levelUid")), json.require::<String>("dir")?);
        let level = key
            .and_then(|key| places.get(key.raw()))
            .ok_or_else(|| json.error("this neighbour is not a level of the project"))?;
        let side = SIDES.iter().find(|(name, _)| *name == direction);
        let (_, side) =
            side.ok_or_else(|| json.member_error("dir", format_args!("{direction:?} is not a direction")))?;
        Ok(Neighbor { level: *level, side: *side })
    };
    level.objects("__neighbours")?.iter().map(neighbor).collect()
}

impl Project<'_> {
    fn level(&mut self, loader: &mut Loader, json: &JsonObject) -> Result<Level> {
        let size = shelf::level_size(json.pair("pxWid", "pxHei")?.into())
            .map_err(|error| error.or_at(json.member_error("pxWid", "")))?;
        let mut level = Level::new(json.require::<String>("identifier")?, json.source().path(), size, self.grid);
        level.depth = json.get_or("worldDepth", 0)?;
        level.parallax_origin = size.as_vec2() / 2.0;
        level.background_color = json.get("__bgColor")?;
        level.background_image = self.background(loader, json)?;
        level.properties = fields::read(json, self.path, self.grid, Vec2::ZERO)?;
        // LDtk lists layers from front to back.
        let layers = json.objects("layerInstances")?;
        level.layers = Error::gather(layers.iter().rev().map(|layer| self.layer(loader, layer, &level.name)))?;
        #[cfg(feature = "procgen")]
        self.add_rules(json, &layers, &mut level.layers);
        let sizes = || level.layers.iter().map(|layer| layer.cell_size);
        level.tile_size = sizes().find(|&size| size == self.grid).or(sizes().next()).unwrap_or(self.grid);
        Ok(level)
    }

    fn background(&self, loader: &mut Loader, level: &JsonObject) -> Result<Option<Image>> {
        let (Some(file), Some(place)) = (level.get::<String>("bgRelPath")?, level.member("__bgPos")) else {
            return Ok(None);
        };
        let (file, place) = (path::beside(self.path, &file), place.object()?);
        let picture = loader.picture(&file).map_err(|error| error.or_at(level.member_error("bgRelPath", "")))?;
        let [x, y, width, height] = place.require::<[f32; 4]>("cropRect")?.map(|length| (length + 0.5) as i32);
        let repeats = level.get::<String>("bgPos")?.is_some_and(|mode| mode == "Repeat");
        let mut image =
            Image::new(file, if repeats { picture } else { picture.part(Region::new(x, y, width, height)) });
        image.position = place.require("topLeftPx")?;
        image.size *= place.require::<Vec2>("scale")?;
        image.repeat = BVec2::splat(repeats);
        Ok(Some(image))
    }
}
