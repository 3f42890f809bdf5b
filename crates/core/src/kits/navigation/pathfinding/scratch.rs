//! Memory that each thread keeps between searches, outside any game's state. None of it can change an answer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{IVec2, ivec2};

use super::layout::Layout;
use super::map_walls::{Edition, Identity, MapWalls};
use super::walls::scramble_point;
use super::{Search, WallGrid};
use crate::sim::Tags;

/// Enough for a few sizes of agent on a few maps.
const GRIDS_KEPT: usize = 16;

/// More than a trail has on a map of usual size, so that a longer one than any before does not allocate in mid-play.
const CORNERS_RESERVED: usize = 1024;

thread_local! {
    static SEARCH: Cell<Option<Box<Search>>> = const { Cell::new(None) };
    /// The most recently used is last.
    static GRIDS: RefCell<Vec<Packed>> = const { RefCell::new(Vec::new()) };
}

/// What a grid says of its terrain.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Where an agent of this footprint does not fit.
    Block(IVec2),
    /// Where an agent does not fit on staggered cells, by a hash of its size.
    Body(u64),
    /// Its walls together with the entities that have these tags.
    Obstacles(Tags),
}

struct Packed {
    subject: (Identity, Purpose),
    edition: Option<Edition>,
    walls: Rc<WallGrid>,
}

/// Lends a search. It is taken out meanwhile, so that a rule which itself searches gets another.
pub(super) fn with_search<T>(work: impl FnOnce(&mut Search) -> T) -> T {
    let mut search = SEARCH.take().unwrap_or_else(|| Box::new(Search::with_room(CORNERS_RESERVED)));
    let result = work(&mut search);
    SEARCH.set(Some(search));
    result
}

/// The cells of `terrain`, counted from its top left, on which an agent of `footprint` does not fit.
pub(super) fn walls_of(terrain: MapWalls, footprint: IVec2) -> Rc<WallGrid> {
    let (area, (identity, edition)) = (terrain.area(), terrain.identify());
    kept((identity, Purpose::Block(footprint)), edition, &mut |walls| {
        walls.refill(area.size(), |cell| {
            let is_wall = |x, y| terrain.is_wall(area.position() + cell + ivec2(x, y));
            footprint.cmpgt(area.size() - cell).any()
                || (0..footprint.y).any(|y| (0..footprint.x).any(|x| is_wall(x, y)))
        });
    })
}

/// The same for staggered cells, where the body stands on the middle of one.
pub(super) fn walls_under(terrain: MapWalls, layout: Layout) -> Rc<WallGrid> {
    let (area, (identity, (revision, hash))) = (terrain.area(), terrain.identify());
    // The answer depends on the cells' shape, and by rounding on where the map lies.
    kept(
        (identity, Purpose::Body(scramble_point(layout.body()))),
        (revision, hash ^ layout.fingerprint()),
        &mut |walls| {
            walls.refill(area.size(), |cell| {
                !layout.fits([layout.cell_center(area.position() + cell); 2], area, |cell| terrain.is_wall(cell))
            });
        },
    )
}

/// The grid that is kept for `subject`. Unless it is of this edition, `fill` makes it again.
pub(super) fn kept(
    subject: (Identity, Purpose),
    edition: Edition,
    fill: &mut dyn FnMut(&mut WallGrid),
) -> Rc<WallGrid> {
    GRIDS.with_borrow_mut(|grids| {
        let mut packed = match grids.iter().rposition(|packed| packed.subject == subject) {
            Some(index) => grids.remove(index),
            None if grids.len() == GRIDS_KEPT => Packed { subject, edition: None, ..grids.remove(0) },
            None => Packed { subject, edition: None, walls: Rc::new(WallGrid::new(IVec2::ZERO)) },
        };
        if packed.edition.replace(edition) != Some(edition) {
            fill(Rc::make_mut(&mut packed.walls));
        }
        let walls = Rc::clone(&packed.walls);
        grids.push(packed);
        walls
    })
}
