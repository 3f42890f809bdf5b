//! The kinds of grid that can be searched.

use blitpunk_raster::Region;
use glam::IVec2;

use super::WallGrid;
use crate::sim::{Revision, Tags, Tilemap};

#[derive(Clone, Copy)]
pub(super) enum MapWalls<'a> {
    Open(Region),
    /// With what the game calls its top left cell.
    Walls(&'a WallGrid, IVec2),
    /// A map, and the tags that make a tile a wall.
    Tiles(&'a Tilemap, Tags),
}

/// Tells most grids apart, however they are edited. Two that it confuses only cost time.
pub(super) type Identity = (usize, Tags, Region);

/// Differs whenever the walls of grids with one [`Identity`] do.
pub(super) type Edition = (Revision, u64);

impl MapWalls<'_> {
    pub(super) fn area(self) -> Region {
        match self {
            MapWalls::Open(area) => area,
            MapWalls::Walls(walls, corner) => Region::at(corner, walls.size()),
            MapWalls::Tiles(map, _) => map.cells(),
        }
    }

    /// Whether `cell` is a wall or off the grid.
    pub(super) fn is_wall(self, cell: IVec2) -> bool {
        match self {
            MapWalls::Open(area) => !area.contains(cell),
            MapWalls::Walls(walls, corner) => walls.is_wall(cell.saturating_sub(corner)),
            MapWalls::Tiles(map, walls) => !map.cells().contains(cell) || map.tags_at(cell).any(walls),
        }
    }

    pub(super) fn identify(self) -> (Identity, Edition) {
        match self {
            MapWalls::Open(area) => ((0, Tags::NONE, area), Edition::default()),
            MapWalls::Walls(walls, _) => ((0, Tags::SOLID, self.area()), (Revision::default(), walls.fingerprint())),
            MapWalls::Tiles(map, walls) => {
                ((std::ptr::from_ref(map.level()).addr(), walls, map.cells()), (map.revision(), 0))
            }
        }
    }
}
