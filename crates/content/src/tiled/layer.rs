//! The layers of a map, with groups flattened and templates filled in.

use std::collections::BTreeMap;
use std::rc::Rc;

use blitpunk_raster::{Blend, Color};
use glam::{Affine2, BVec2, IVec2, Vec2};

use super::cells::{self, Encoding};
use super::map::MAX_REACH;
use super::object::Draft;
use super::tileset::{self, Source, look_up, tiles_before_first_gap};
use super::{Classes, Faults, Node, properties};
use crate::level::{Grid, Image, Layer, Loader, Object, Tile};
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
    pub(super) classes: Rc<Classes>,
    pub(super) faults: Faults,
    /// A tileset could not be read, so an unknown tile is no fault of its own.
    pub(super) lost_tiles: bool,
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
            let filled = match kind {
                Kind::Tiles => self.tiles(&node).map(|tiles| layer.tiles = Some(tiles)),
                Kind::Objects => self.objects(&node, &mut layer),
                Kind::Image => self.image(&node).map(|image| layer.image = image),
                Kind::Group => Ok(()),
            };
            self.faults.note(filled)?;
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
            properties: properties::read_with_defaults(node, &node.text("class")?, &self.classes)?,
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
        if !self.lost_tiles
            && highest.is_some_and(|highest| highest >= tiles_before_first_gap(sources))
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
        let (mut depths, mut faults) = (Vec::new(), Faults::default());
        for node in group.list("objects", "object")? {
            let placed = self.draft(&node).and_then(|draft| Ok((draft.object.position.y, self.finish(&node, draft)?)));
            if let Some((depth, object)) = faults.note(placed)? {
                depths.push(depth);
                layer.objects.push(Object { position: object.position + layer.offset, ..object });
            }
        }
        if group.choice("draworder", &[("topdown", true), ("index", false)])? {
            layer.draw_order = (0..depths.len()).collect();
            layer.draw_order.sort_by(|&one, &other| depths[one].total_cmp(&depths[other]));
        }
        faults.finish()
    }

    fn draft(&mut self, node: &Node) -> Result<Draft> {
        let base = match node.get::<String>("template")? {
            Some(name) => self.template(node, path::beside(self.map, &name))?,
            None => Draft::blank(),
        };
        self.objects_read += 1;
        base.overlaid(node, self.map, self.objects_read, &self.classes)
    }

    /// An object's own properties come before its template's, then its tile's, then its class's.
    fn finish(&self, node: &Node, draft: Draft) -> Result<Object> {
        let object = match look_up(&self.sources, draft.tile) {
            Some((source, kind)) => {
                let object = draft.into_tile(kind, source.alignment.unwrap_or(self.pivot), self.projection);
                Object {
                    properties: node.blame("gid", self.classes.inherit(&kind.properties, object.properties))?,
                    ..object
                }
            }
            None if draft.tile.is_empty() || self.lost_tiles => draft.projected(self.projection).into_shape(),
            None => return node.blame("gid", Err(tileset::unknown_tile(&self.sources, draft.tile, ""))),
        };
        Ok(Object {
            properties: node.blame("type", self.classes.complete(&object.class, object.properties))?,
            ..object
        })
    }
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
