//! A few cells laid over a grid.

use glam::IVec2;
use serde::{Deserialize, Serialize};

const SHIFT: i32 = 3;
const SIDE: usize = 1 << SHIFT;

/// Values for some cells, kept in small squares so that one edit is cheap and so is a filled field.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Patch<T> {
    /// In order of `key`. Loading sorts nothing: in another order, some edits would only not be found.
    squares: Vec<Square<T>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Square<T> {
    /// Its row and column.
    key: (i32, i32),
    /// A bit for each cell that is set.
    set: u64,
    cells: [[T; SIDE]; SIDE],
}

impl<T: Copy + Default> Patch<T> {
    #[inline]
    pub(super) fn get(&self, cell: IVec2) -> Option<T> {
        let (key, x, y) = locate(cell);
        let square = &self.squares[self.find(key).ok()?];
        (square.set >> (y * SIDE + x) & 1 == 1).then(|| square.cells[y][x])
    }

    pub(super) fn set(&mut self, cell: IVec2, value: T) {
        let (key, x, y) = locate(cell);
        let place = self.find(key).unwrap_or_else(|place| {
            self.squares.insert(place, Square { key, set: 0, cells: Default::default() });
            place
        });
        self.squares[place].set |= 1 << (y * SIDE + x);
        self.squares[place].cells[y][x] = value;
    }

    /// The cells that are set.
    #[cfg(feature = "procgen")]
    pub(super) fn iter(&self) -> impl Iterator<Item = (IVec2, T)> {
        let cells = self.squares.iter().flat_map(|Square { key: (row, column), .. }| {
            blitpunk_raster::Region::at(IVec2::new(*column, *row) << SHIFT, IVec2::splat(SIDE as i32)).cells()
        });
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    #[inline]
    fn find(&self, key: (i32, i32)) -> Result<usize, usize> {
        self.squares.binary_search_by_key(&key, |square| square.key)
    }
}

#[inline]
fn locate(cell: IVec2) -> ((i32, i32), usize, usize) {
    ((cell.y >> SHIFT, cell.x >> SHIFT), cell.x as usize % SIDE, cell.y as usize % SIDE)
}
