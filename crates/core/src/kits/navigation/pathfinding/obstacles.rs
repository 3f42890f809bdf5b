//! Entities that count as walls.

use std::rc::Rc;

use glam::IVec2;

use super::layout::Layout;
use super::map_walls::MapWalls;
use super::scratch::Purpose;
use super::walls::scramble_point;
use super::{WallGrid, scratch};
use crate::math::Rect;
use crate::sim::{Handle, Revision, Space, Tags};

#[derive(Clone, Copy)]
pub(super) struct Obstacles<'a> {
    space: &'a Space,
    tags: Tags,
    ignored: Option<Handle>,
    /// The sum of a hash of each one's box. The space is borrowed, so it holds for every question.
    signature: u64,
}

impl<'a> Obstacles<'a> {
    pub(super) fn new(space: &'a Space, tags: Tags) -> Self {
        let obstacles = Obstacles { space, tags, ignored: None, signature: 0 };
        Obstacles { signature: obstacles.boxes().map(hash).fold(0, u64::wrapping_add), ..obstacles }
    }

    pub(super) fn ignoring(self, entity: Handle) -> Self {
        let counts = |entity: &Handle| self.space.body(*entity).is_some_and(|body| body.tags.any(self.tags));
        let share =
            |entity: Option<Handle>| entity.filter(counts).and_then(|one| self.space.bounds(one)).map_or(0, hash);
        let signature = self.signature.wrapping_add(share(self.ignored)).wrapping_sub(share(Some(entity)));
        Obstacles { ignored: Some(entity), signature, ..self }
    }

    fn boxes(self) -> impl Iterator<Item = Rect> {
        let entities = self.space.tagged(self.tags).filter(move |&entity| Some(entity) != self.ignored);
        entities.filter_map(move |entity| self.space.bounds(entity))
    }

    /// The walls of `terrain`, and every cell that an obstacle's box overlaps, counted from its top left.
    pub(super) fn on(self, terrain: MapWalls, layout: Layout) -> Rc<WallGrid> {
        let (area, bare) = (terrain.area(), scratch::walls_of(terrain, IVec2::ONE));
        let edition = bare.fingerprint() ^ self.signature.rotate_left(17) ^ layout.fingerprint();
        let subject = (terrain.identify().0, Purpose::Obstacles(self.tags));
        scratch::kept(subject, (Revision::default(), edition), &mut |walls| {
            walls.copy_from(&bare);
            for bounds in self.boxes().filter(|bounds| bounds.center().is_finite()) {
                layout.any_cell([bounds.center(); 2], bounds.size(), area, |cell| {
                    walls.set(cell - area.position(), true);
                    false
                });
            }
        })
    }
}

fn hash(bounds: Rect) -> u64 {
    let [min, max] = [bounds.min, bounds.max].map(scramble_point);
    (min ^ max.rotate_left(31)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
