//! The layers of a map, with groups flattened and templates filled in.

use std::collections::BTreeMap;
use std::rc::Rc;

use blitpunk_raster::{Blend, Color};
use glam::{Affine2, BVec2, IVec2, Vec2};

use super::cells::{self, Encoding};
use super::map::MAX_REACH;
use super::object::Draft;
use super::tileset::{self, Source};
use super::{Node, properties};
use crate::level::{Grid, Image, Layer, Loader, Object, Tile, TileKind};
use crate::{Result, path};

/// Reads the layers of one map.
pub(super) struct LayerReader<'a, 'b> {
    pub(super) loader: &'a mut Loader<'b>,
    /// The map's path.
    pub(super) map: &'a str,
    pub(super) size: IVec2,
    pub(super) infinite: bool,
    pub(super) tile_size: IVec2,
    pub(super) projection: Affine2,
    /// The pivot of a tile object whose tileset sets none.
    pub(super) pivot: Vec2,
    /// The map's own tilesets, and then those that only templates use.
    pub(super) sources: Vec<Source>,
    /// How many of `sources` are the map's own.
    pub(super) declared: usize,
    pub(super) templates: BTreeMap<String, Draft>,
    pub(super) layers: Vec<Layer>,
    /// The lowest and the highest offset of any layer.
    pub(super) offsets: (Vec2, Vec2),
    pub(super) objects_read: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Tiles,
    Objects,
    Image,
    Group,
}

/// By its tag in XML and its `type` in JSON.
const KINDS: &[(&str, Kind)] = &[
    ("tilelayer", Kind::Tiles),
    ("layer", Kind::Tiles),
    ("objectgroup", Kind::Objects),
    ("imagelayer", Kind::Image),
    ("group", Kind::Group),
];

/// `None` leaves it to the group. A mode that the blitter lacks is drawn as the nearest that it has.
const BLENDS: &[(&str, Option<Blend>)] = &[
    ("normal", None),
    ("add", Some(Blend::Add)),
    ("multiply", Some(Blend::Multiply)),
    ("screen", Some(Blend::Screen)),
    ("darken", Some(Blend::Multiply)),
    ("color-burn", Some(Blend::Multiply)),
    ("lighten", Some(Blend::Screen)),
    ("color-dodge", Some(Blend::Add)),
    ("overlay", None),
    ("hard-light", None),
    ("soft-light", None),
    ("difference", None),
    ("exclusion", None),
];

impl LayerReader<'_, '_> {
    /// Reads the layers inside a map, or inside the group at `group`.
    pub(super) fn read_layers(&mut self, parent: &Node, group: Option<usize>) -> Result {
        for (kind, node) in inner_layers(parent)? {
            let mut layer = self.bare_layer(&node, kind, group)?;
            match kind {
                Kind::Tiles => layer.tiles = Some(self.tiles(&node)?),
                Kind::Objects => self.objects(&node, &mut layer)?,
                Kind::Image => layer.image = self.image(&node)?,
                Kind::Group => {}
            }
            if kind != Kind::Group {
                self.offsets = (self.offsets.0.min(layer.offset), self.offsets.1.max(layer.offset));
            }
            self.layers.push(layer);
            if kind == Kind::Group {
                self.read_layers(&node, Some(self.layers.len() - 1))?;
            }
        }
        Ok(())
    }

    fn bare_layer(&self, node: &Node, kind: Kind, group: Option<usize>) -> Result<Layer> {
        let plain = Layer::new(node.text("name")?, self.tile_size);
        let outer = group.map_or(&plain, |group| &self.layers[group]);
        // Before 0.15, an image layer had a position and no offset.
        let position = if kind == Kind::Image { node.vector(["x", "y"], Vec2::ZERO)? } else { Vec2::ZERO };
        let offset = outer.offset + node.vector(["offsetx", "offsety"], position)?;
        if offset.abs().max_element() > MAX_REACH as f32 {
            return Err(node.error(format_args!("this layer's offset is over the limit of {MAX_REACH} pixels")));
        }
        Ok(Layer {
            class: node.text("class")?,
            group,
            visible: node.get_or("visible", true)? && outer.visible,
            opacity: outer.opacity * node.get_or("opacity", 1.0_f32)?.clamp(0.0, 1.0),
            tint: outer.tint * node.color("tintcolor")?.unwrap_or(Color::WHITE),
            blend: node.choice("mode", BLENDS)?.unwrap_or(outer.blend),
            offset,
            parallax: outer.parallax * node.vector(["parallaxx", "parallaxy"], Vec2::ONE)?,
            tile_anchor: Vec2::Y,
            properties: properties::read(node, self.map)?,
            ..plain
        })
    }

    fn image(&mut self, node: &Node) -> Result<Option<Image>> {
        let repeat = BVec2::new(node.get_or("repeatx", false)?, node.get_or("repeaty", false)?);
        let picture = tileset::picture(self.loader, node, false)?;
        Ok(picture.map(|(file, sprite)| Image { repeat, ..Image::new(file, sprite) }))
    }

    fn tiles(&mut self, layer: &Node) -> Result<Grid<Tile>> {
        let element = if let Node::Xml(element) = layer { Some(element.require_child("data")?) } else { None };
        let element = element.map(Node::Xml);
        let data = element.as_ref().unwrap_or(layer);
        let (encoding, chunks) = (Encoding::of(data)?, data.list("chunks", "chunk")?);
        let corner = layer.whole_vector(["x", "y"], IVec2::ZERO)?;
        let mut sparse = Grid::sparse();
        for chunk in &chunks {
            let size = IVec2::new(chunk.require("width")?, chunk.require("height")?);
            let corner = corner.saturating_add(IVec2::new(chunk.require("x")?, chunk.require("y")?));
            let cells = self.block(chunk, encoding, corner, size)?;
            self.paste(chunk, &cells, corner, &mut sparse)?;
        }
        if chunks.is_empty() && !self.infinite_and_blank(data) {
            let size = layer.whole_vector(["width", "height"], self.size)?;
            layer.blame("width", Grid::<Tile>::count(size))?;
            let cells = self.block(data, encoding, corner, size)?;
            if corner == IVec2::ZERO {
                return Ok(cells);
            }
            self.paste(layer, &cells, corner, &mut sparse)?;
        }
        Ok(sparse)
    }

    /// A layer with nothing in it has no cells at all when the map has no edges.
    fn infinite_and_blank(&self, data: &Node) -> bool {
        self.infinite
            && match data {
                Node::Xml(element) => element.children().next().is_none() && element.text().trim().is_empty(),
                Node::Json(object) => object.member("data").is_none(),
            }
    }

    /// Reads a rectangle of cells, and makes sure that the tilesets have every tile in it.
    fn block(&mut self, node: &Node, encoding: Encoding, corner: IVec2, size: IVec2) -> Result<Grid<Tile>> {
        node.blame("width", Grid::<Tile>::count(size).and_then(|count| self.loader.spend_cells(count)))?;
        let (cells, highest) = cells::read(node, encoding, size)?;
        let sources = &self.sources[..self.declared];
        if highest.is_some_and(|highest| highest >= tiles_before_first_gap(sources))
            && let Some((cell, tile)) = cells.iter().find(|&(_, tile)| look_up(sources, tile).is_none())
        {
            let IVec2 { x, y } = corner.saturating_add(cell);
            let error = tileset::unknown_tile(sources, tile, format_args!(", in column {x} of row {y}"));
            return Err(error.or_at(cells::place_of(node, encoding, (cell.y * size.x + cell.x) as usize)));
        }
        Ok(cells)
    }

    fn paste(&mut self, node: &Node, cells: &Grid<Tile>, corner: IVec2, onto: &mut Grid<Tile>) -> Result {
        let before = onto.stored_cells();
        if !cells.iter().all(|(cell, tile)| onto.set(corner.saturating_add(cell), tile)) {
            let limit = Grid::<Tile>::MAX_SIDE;
            return Err(node.error(format_args!("these cells are further out than the limit of {limit}")));
        }
        // A thin chunk takes more room than the cells that were counted for it.
        let counted = cells.stored_cells();
        node.blame("width", self.loader.spend_cells((onto.stored_cells() - before).saturating_sub(counted)))
    }

    fn objects(&mut self, group: &Node, layer: &mut Layer) -> Result {
        let mut depths = Vec::new();
        for node in group.list("objects", "object")? {
            let base = match node.get::<String>("template")? {
                Some(name) => self.template(&node, path::beside(self.map, &name))?,
                None => Draft::blank(),
            };
            let draft = base.overlaid(&node, self.map, self.objects_read)?;
            self.objects_read += 1;
            depths.push(draft.object.position.y);
            let object = self.finish(&node, draft)?;
            layer.objects.push(Object { position: object.position + layer.offset, ..object });
        }
        if group.choice("draworder", &[("topdown", true), ("index", false)])? {
            layer.draw_order = (0..depths.len()).collect();
            layer.draw_order.sort_by(|&one, &other| depths[one].total_cmp(&depths[other]));
        }
        Ok(())
    }

    fn finish(&self, node: &Node, draft: Draft) -> Result<Object> {
        if draft.tile.is_empty() {
            return Ok(draft.projected(self.projection).into_shape());
        }
        let Some((source, kind)) = look_up(&self.sources, draft.tile) else {
            return node.blame("gid", Err(tileset::unknown_tile(&self.sources, draft.tile, "")));
        };
        Ok(draft.into_tile(kind, source.alignment.unwrap_or(self.pivot), self.projection))
    }

    fn template(&mut self, user: &Node, file: String) -> Result<Draft> {
        if let Some(draft) = self.templates.get(&file) {
            return Ok(draft.clone());
        }
        let text = user.blame("template", self.loader.files.text(&file))?;
        let (mut draft, source) =
            Node::with_root(&text, "template", |root| read_template(self.loader, root, self.map))?;
        if let (Some(source), Some(index)) = (source, draft.tile.index()) {
            let id = index - source.first;
            let index = self.first_index_of(source).saturating_add(id);
            draft.tile = draft.tile.with_index(index);
        }
        Ok(self.templates.entry(file).or_insert(draft).clone())
    }

    /// Where a template's tileset starts in this map. It is added if the map does not have it.
    fn first_index_of(&mut self, mut source: Source) -> u32 {
        if let Some(known) = self.sources.iter().find(|known| Rc::ptr_eq(&known.tileset, &source.tileset)) {
            return known.first;
        }
        let end = |Source { tileset, first, .. }: &Source| {
            first.saturating_add(tileset.tiles.last().map_or(0, |tile| tile.id)).saturating_add(1)
        };
        let first = self.sources.last().map_or(0, end);
        source.first = first;
        self.sources.push(source);
        first
    }
}

/// A template's object, and the tileset of its tile if it has one.
pub(super) fn read_template(loader: &mut Loader, root: &Node, map: &str) -> Result<(Draft, Option<Source>)> {
    let object = root.child("object")?.ok_or_else(|| root.error("this template has no object"))?;
    if object.get::<String>("template")?.is_some() {
        return Err(object.error_in("template", "a template cannot include a template, itself or any other"));
    }
    let draft = Draft::blank().overlaid(&object, map, 0)?;
    let source = root.child("tileset")?.map(|entry| tileset::read_entry(loader, &entry)).transpose()?;
    if !draft.tile.is_empty() && look_up(source.as_slice(), draft.tile).is_none() {
        return object.blame("gid", Err(tileset::unknown_tile(source.as_slice(), draft.tile, "")));
    }
    Ok((draft, source))
}

fn inner_layers<'a>(parent: &Node<'a>) -> Result<Vec<(Kind, Node<'a>)>> {
    match parent {
        Node::Xml(element) => {
            let kind_of = |tag| KINDS.iter().find(|(name, _)| *name == tag).map(|&(_, kind)| kind);
            Ok(element.children().filter_map(|child| Some((kind_of(child.name())?, Node::Xml(child)))).collect())
        }
        Node::Json(_) => {
            parent.list("layers", "")?.into_iter().map(|layer| Ok((layer.choice("type", KINDS)?, layer))).collect()
        }
    }
}

fn look_up(sources: &[Source], tile: Tile) -> Option<(&Source, &TileKind)> {
    let index = tile.index()?;
    let source = sources.iter().rev().find(|source| source.first <= index)?;
    Some((source, source.tileset.tile(index - source.first)?))
}

/// Every index below this is a tile's, so a layer that stays below it needs no closer look.
fn tiles_before_first_gap(sources: &[Source]) -> u32 {
    let mut end = 0;
    for Source { tileset, first, .. } in sources {
        if *first > end {
            break;
        }
        let unbroken = tileset.tiles.last().is_some_and(|last| last.id as usize + 1 == tileset.tiles.len());
        end = first + if unbroken { tileset.tiles.len() as u32 } else { 0 };
    }
    end
}
