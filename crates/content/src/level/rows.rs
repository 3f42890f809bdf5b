//! Builds a grid of tiles from a stream of cells, in half the memory where the tiles allow it.

use glam::IVec2;

use super::{Grid, Tile};
use crate::{Error, Result};

/// The bits of a Tiled id that fit in 16: three flips at the top, and a number below 8192.
const FLIPS: u32 = 0xe000_0000;
const SMALL_NUMBER: u32 = 0x1fff;

/// A grid being filled row by row with Tiled's global ids. Its errors name no file.
pub(crate) struct TileRows {
    size: IVec2,
    count: usize,
    highest: u32,
    /// The cells so far, until one does not fit; from then on they are all in `wide`.
    narrow: Vec<u16>,
    wide: Vec<Tile>,
}

impl TileRows {
    pub(crate) fn new(size: IVec2) -> Result<Self> {
        let count = Grid::<Tile>::count(size)?;
        Ok(Self { size, count, highest: 0, narrow: Vec::with_capacity(count), wide: Vec::new() })
    }

    /// How many cells are still to come.
    pub(crate) fn missing(&self) -> usize {
        self.count - self.narrow.len() - self.wide.len()
    }

    pub(crate) fn extend(&mut self, ids: &[u32]) -> Result {
        if ids.len() > self.missing() {
            let IVec2 { x, y } = self.size;
            return Err(Error::new(format_args!("there are more cells than the {} that {x} by {y} makes", self.count)));
        }
        let number = |id: u32| Tile::from_global_id(id).global_number();
        self.highest = ids.iter().fold(self.highest, |highest, &id| highest.max(number(id)));
        let all_bits = ids.iter().fold(0, |bits, id| bits | id);
        if self.wide.is_empty() && all_bits & !(FLIPS | SMALL_NUMBER) == 0 {
            self.narrow.extend(ids.iter().map(|&id| if number(id) == 0 { 0 } else { (id | id >> 16) as u16 }));
        } else {
            self.wide.reserve_exact(self.count - self.wide.len());
            self.wide.extend(std::mem::take(&mut self.narrow).into_iter().map(widen));
            self.wide
                .extend(ids.iter().map(|&id| if number(id) == 0 { Tile::EMPTY } else { Tile::from_global_id(id) }));
        }
        Ok(())
    }

    /// The grid, and the highest tile index in it.
    pub(crate) fn finish(self) -> Result<(Grid<Tile>, Option<u32>)> {
        let grid = match self.wide.is_empty() {
            true => Grid::from_packed_rows(self.size, self.narrow, widen),
            false => Grid::from_rows(self.size, self.wide),
        };
        Ok((grid?, self.highest.checked_sub(1)))
    }
}

fn widen(narrow: u16) -> Tile {
    let bits = u32::from(narrow);
    Tile::from_global_id(bits << 16 & FLIPS | bits & SMALL_NUMBER)
}
