//! Memory that each thread keeps between searches, outside any game's state. None of it can change an answer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{IVec2, ivec2};

use super::map_walls::{Edition, Identity, MapWalls};
use super::{Search, WallGrid};

/// Enough for a few sizes of agent on a few maps.
const GRIDS_KEPT: usize = 16;

/// More than a trail has on a map of usual size, so that a longer one than any before does not allocate in mid-play.
const CORNERS_RESERVED: usize = 1024;

thread_local! {
    static SEARCH: Cell<Option<Box<Search>>> = const { Cell::new(None) };
    /// The most recently used is last.
    static GRIDS: RefCell<Vec<Packed>> = const { RefCell::new(Vec::new()) };
}

struct Packed {
    /// The terrain, and the agent's footprint.
    subject: (Identity, IVec2),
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
    let subject = (identity, footprint);
    GRIDS.with_borrow_mut(|grids| {
        let mut packed = match grids.iter().rposition(|packed| packed.subject == subject) {
            Some(index) => grids.remove(index),
            None if grids.len() == GRIDS_KEPT => Packed { subject, edition: None, ..grids.remove(0) },
            None => Packed { subject, edition: None, walls: Rc::new(WallGrid::new(IVec2::ZERO)) },
        };
        if packed.edition.replace(edition) != Some(edition) {
            Rc::make_mut(&mut packed.walls).refill(area.size(), |cell| {
                let is_wall = |x, y| terrain.is_wall(area.position() + cell + ivec2(x, y));
                footprint.cmpgt(area.size() - cell).any()
                    || (0..footprint.y).any(|y| (0..footprint.x).any(|x| is_wall(x, y)))
            });
        }
        let walls = Rc::clone(&packed.walls);
        grids.push(packed);
        walls
    })
}
