//! A rectangle of cells, stored whole or in chunks.

use std::collections::BTreeMap;
use std::fmt;

use blitpunk_raster::Region;
use glam::IVec2;

use crate::{Error, Result};

const CHUNK_SHIFT: i32 = 4;
const CHUNK_SIDE: i32 = 1 << CHUNK_SHIFT;
const CHUNK_CELLS: usize = 1 << (2 * CHUNK_SHIFT);

/// The cells of a layer. A cell that was never set, or lies outside, holds `T::default()`, which means "empty".
#[derive(Clone)]
pub struct Grid<T> {
    bounds: Region,
    store: Store<T>,
}

#[derive(Clone)]
enum Store<T> {
    /// Every cell of the bounds, row by row.
    Whole(Vec<T>),
    /// Only the chunks that hold something, by their row and column.
    Chunks(BTreeMap<(i32, i32), Box<[T; CHUNK_CELLS]>>),
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    /// The most cells in one layer.
    pub(crate) const MAX_CELLS: i64 = 1 << 26;
    /// The most cells along a side, and the furthest that a cell lies from the origin.
    pub(crate) const MAX_SIDE: i32 = 1 << 20;

    /// How many cells a grid of this size has. The error, for a size past the limits, names no file.
    pub(crate) fn count(size: IVec2) -> Result<usize> {
        let count = i64::from(size.x) * i64::from(size.y);
        if size.min_element() < 0 || size.max_element() > Self::MAX_SIDE || count > Self::MAX_CELLS {
            let help =
                format!("a layer has up to {} cells, and up to {} along a side", Self::MAX_CELLS, Self::MAX_SIDE);
            return Err(Error::new(format!("a layer cannot be {} by {} cells", size.x, size.y)).with_help(help));
        }
        Ok(count as usize)
    }

    /// A grid from its cells, row by row. The error, for the wrong number of them, names no file.
    pub(crate) fn from_rows(size: IVec2, cells: Vec<T>) -> Result<Self> {
        let count = Self::count(size)?;
        if cells.len() != count {
            let (found, IVec2 { x, y }) = (cells.len(), size);
            return Err(Error::new(format!("there are {found} cells, but {x} by {y} makes {count}")));
        }
        Ok(Self { bounds: Region { x: 0, y: 0, width: size.x, height: size.y }, store: Store::Whole(cells) })
    }

    /// An empty grid of this size, to be filled with [`Self::set`]. The error names no file.
    pub(crate) fn new(size: IVec2) -> Result<Self> {
        Self::from_rows(size, vec![T::default(); Self::count(size)?])
    }

    /// A grid with no edges, which takes memory only where something is set.
    pub(crate) fn sparse() -> Self {
        Self { bounds: Region { x: 0, y: 0, width: 0, height: 0 }, store: Store::Chunks(BTreeMap::new()) }
    }

    /// Sets a cell. Returns whether the grid has it: a sparse one grows, up to [`Self::MAX_SIDE`] each way.
    pub(crate) fn set(&mut self, cell: IVec2, value: T) -> bool {
        let index = self.index(cell);
        match &mut self.store {
            Store::Whole(cells) => index.map(|index| cells[index] = value).is_some(),
            Store::Chunks(_) if cell.min_element() < -Self::MAX_SIDE || cell.max_element() > Self::MAX_SIDE => false,
            Store::Chunks(chunks) => {
                let (key, index) = chunk_of(cell);
                if value != T::default() || chunks.contains_key(&key) {
                    chunks.entry(key).or_insert_with(|| Box::new([T::default(); CHUNK_CELLS]))[index] = value;
                    let (x, y) = (key.1 * CHUNK_SIDE, key.0 * CHUNK_SIDE);
                    self.bounds = enclose(self.bounds, Region { x, y, width: CHUNK_SIDE, height: CHUNK_SIDE });
                }
                true
            }
        }
    }

    /// The cells that it spans. On a map without edges these are whole chunks of 16 by 16.
    pub fn bounds(&self) -> Region {
        self.bounds
    }

    /// What a cell holds.
    #[inline]
    pub fn get(&self, cell: IVec2) -> T {
        match &self.store {
            Store::Whole(cells) => self.index(cell).map_or_else(T::default, |index| cells[index]),
            Store::Chunks(chunks) => {
                let (key, index) = chunk_of(cell);
                chunks.get(&key).map_or_else(T::default, |chunk| chunk[index])
            }
        }
    }

    /// Every cell that is not empty, with what it holds.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, T)> {
        let (whole, chunks) = match &self.store {
            Store::Whole(cells) => (Some((IVec2::ZERO, self.bounds.width, cells.as_slice())), None),
            Store::Chunks(chunks) => (None, Some(chunks)),
        };
        let chunks = chunks.into_iter().flatten();
        let chunks = chunks.map(|(&(y, x), cells)| (IVec2::new(x, y) * CHUNK_SIDE, CHUNK_SIDE, cells.as_slice()));
        whole.into_iter().chain(chunks).flat_map(|(corner, width, cells)| {
            let filled = (0..).zip(cells).filter(|(_, value)| **value != T::default());
            filled.map(move |(index, &value)| (corner + IVec2::new(index % width, index / width), value))
        })
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let (width, height) = (self.bounds.width as u32, self.bounds.height as u32);
        let (x, y) = (cell.x as u32, cell.y as u32);
        (x < width && y < height).then(|| y as usize * width as usize + x as usize)
    }
}

impl<T> fmt::Debug for Grid<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Grid").field("bounds", &self.bounds).finish_non_exhaustive()
    }
}

/// The key of a cell's chunk, and the cell's place in it.
#[inline]
fn chunk_of(cell: IVec2) -> ((i32, i32), usize) {
    let (chunk, inside) = (cell >> CHUNK_SHIFT, cell & (CHUNK_SIDE - 1));
    ((chunk.y, chunk.x), (inside.y * CHUNK_SIDE + inside.x) as usize)
}

/// The smallest region around two others, of which an empty one does not count.
pub(crate) fn enclose(one: Region, other: Region) -> Region {
    if one.width <= 0 || one.height <= 0 {
        return other;
    }
    if other.width <= 0 || other.height <= 0 {
        return one;
    }
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    let right = (one.x + one.width).max(other.x + other.width);
    let bottom = (one.y + one.height).max(other.y + other.height);
    Region { x, y, width: right - x, height: bottom - y }
}
