//! The walls near each mover: tiles, and the bodies that have no physics.

use std::ops::Range;

use blitpunk_content::level::Orientation;
use glam::{IVec2, Vec2, ivec2};

use super::shape::Rounded;
use crate::math::{Rect, floor};
use crate::sim::collider::{Figure, Piece};
use crate::sim::{Handle, Revision, Space, Tags, Tilemap};

/// A block is 8 cells each way, and so many blocks each way are remembered.
const BLOCKS: i32 = 64;

#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub(super) shape: Rounded,
    pub(super) piece: Piece,
    pub(super) entity: Option<Handle>,
}

#[derive(Default)]
pub(super) struct Walls {
    pub(super) list: Vec<Wall>,
    /// Every tag of the bodies that have no physics. A crowd need not look for walls among itself.
    entity_tags: Tags,
    /// The level, if it is the only one and is a plain grid of boxes.
    grid: Option<Grid>,
    /// What the blocks were made for: the level, and the tags that block any mover.
    made_for: (Revision, Tags),
    blocks: Vec<Option<Block>>,
}

#[derive(Clone, Copy)]
struct Grid {
    corner: Vec2,
    cell_size: Vec2,
    /// An area inside this one needs no thought for what lies outside the level.
    inside: Rect,
}

/// Which of some cells may be walls. Most are not, and to ask the level takes many times as long.
#[derive(Clone, Copy)]
struct Block {
    place: IVec2,
    cells: u64,
}

impl Walls {
    /// Starts a step. `blocking` has every tag that blocks any mover.
    pub(super) fn start(&mut self, space: &Space, entity_tags: Tags, blocking: Tags) {
        self.list.clear();
        self.entity_tags = entity_tags;
        let is_plain =
            |map: &&Tilemap| map.level().orientation == Orientation::Orthogonal && map.tile_shape_reach().is_none();
        let map = space.map().filter(is_plain).filter(|_| space.adjoining.is_empty());
        self.grid = map.map(|map| Grid {
            corner: map.position,
            cell_size: map.tile_size().as_vec2(),
            inside: map.bounds().grown(-1.0),
        });
        if let Some(revision) = map.map(Tilemap::revision) {
            // Tags that no longer block anybody do no harm, and may again on the next tick.
            let made_for =
                (revision, blocking | if revision == self.made_for.0 { self.made_for.1 } else { Tags::NONE });
            if std::mem::replace(&mut self.made_for, made_for) != made_for {
                self.blocks.clear();
            }
        }
        self.blocks.resize((BLOCKS * BLOCKS) as usize, None);
    }

    /// Lists the walls with one of the tags that overlap the area, for a mover that starts as this shape.
    pub(super) fn add_near(&mut self, space: &Space, area: Rect, tags: Tags, mover: Rounded) -> Range<usize> {
        let (first, middle) = (self.list.len(), mover.core.center());
        let Walls { list, blocks, made_for, .. } = self;
        let mut add = |shape: Option<Rounded>, piece: Piece, entity| {
            let shape = shape.unwrap_or(Rounded { core: piece.rect, radius: 0.0 });
            // A wall that has swallowed its middle does not hold it, so that it can always get out.
            if !shape.core.contains(middle) {
                list.push(Wall { shape, piece, entity });
            }
            false
        };
        match self.grid.filter(|grid| grid.inside.contains(area.min) && grid.inside.contains(area.max)).zip(space.map())
        {
            Some((grid, map)) => {
                let [first, last] =
                    [area.min - 0.5, area.max + 0.5].map(|at| floor((at - grid.corner) / grid.cell_size));
                for y in first.y..last.y.saturating_add(1) {
                    for cell in (first.x..last.x.saturating_add(1)).map(|x| ivec2(x, y)) {
                        if may_block(blocks, map, cell, made_for.1) {
                            let (rect, found) = (map.cell_rect(cell), map.tags_at(cell));
                            if found.any(tags) && rect.overlaps(area) && map.cells().contains(cell) {
                                add(None, Piece { rect, tile: Some((cell, found)) }, None);
                            }
                        }
                    }
                }
            }
            None => {
                space.tiles(area, tags).for_each(|tiles| _ = tiles.any_piece(area, &mut |piece| add(None, piece, None)))
            }
        }
        if tags.any(self.entity_tags) {
            for shift in space.seam_shifts() {
                let bodies = space
                    .near(area.moved(shift), tags & self.entity_tags)
                    .map(|entity| (entity, space.slot_body(entity)));
                for (entity, body) in bodies.filter(|(_, body)| body.physics.is_none()) {
                    space.any_figure(body, body.position - shift, &mut |figure| {
                        let round = match *figure {
                            Figure::Circle(center, radius) if mover.radius > 0.0 => {
                                Some(Rounded::circle(center, radius))
                            }
                            _ => None,
                        };
                        figure.any_piece(area, &mut |piece| add(round, piece, Some(entity)))
                    });
                }
            }
        }
        first..self.list.len()
    }
}

#[inline]
fn may_block(blocks: &mut [Option<Block>], map: &Tilemap, cell: IVec2, tags: Tags) -> bool {
    let place: IVec2 = cell >> 3;
    let known = &mut blocks[((place.y & (BLOCKS - 1)) * BLOCKS + (place.x & (BLOCKS - 1))) as usize];
    let block = match *known {
        Some(block) if block.place == place => block,
        _ => *known.insert(read_block(map, place, tags)),
    };
    block.cells >> ((cell.y & 7) * 8 + (cell.x & 7)) & 1 != 0
}

#[cold]
fn read_block(map: &Tilemap, place: IVec2, tags: Tags) -> Block {
    let blocks = |bit: &i32| map.tags_at(place * 8 + ivec2(bit & 7, bit >> 3)).any(tags);
    Block { place, cells: (0..64).filter(blocks).fold(0, |cells, bit| cells | 1 << bit) }
}
