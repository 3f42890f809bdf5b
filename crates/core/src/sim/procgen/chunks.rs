//! A number for each cell of a plane, cheap to clone, to hash and to save.

use std::fmt;
use std::rc::Rc;

use blitpunk_raster::Region;
use glam::{IVec2, ivec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::noise::scramble;
use super::packing::{self, CELLS, SIDE};

/// The state hash passes over a newtype of this name. Its owner stores a digest of it, which is hashed in its place.
pub(crate) const NOT_HASHED: &str = "blitpunk::NotHashed";

const SHIFT: u32 = SIDE.ilog2();

/// Its key and its cells.
type Chunk<T> = (i64, Rc<[T; CELLS]>);

/// Every cell is 0 until it is set. Clones share each square of cells until one of them changes it.
#[derive(Clone, Default)]
pub(crate) struct Chunks<T> {
    /// In order of their keys.
    table: Option<Rc<Vec<Chunk<T>>>>,
    /// The sum of a hash of each cell that is not 0, so it does not depend on the order of the edits.
    digest: u64,
}

impl<T> Chunks<T> {
    #[inline]
    fn table(&self) -> &[Chunk<T>] {
        self.table.as_deref().map_or(&[], Vec::as_slice)
    }
}

impl<T: Copy + Default + PartialEq + Into<u32>> Chunks<T> {
    #[inline]
    pub(crate) fn get(&self, cell: IVec2) -> T {
        self.find(cell >> SHIFT).map_or_else(|_| T::default(), |place| self.table()[place].1[index(cell)])
    }

    pub(crate) fn set(&mut self, cell: IVec2, value: T) {
        let old = self.get(cell);
        if old != value {
            let place = self.find_or_add(cell >> SHIFT);
            Rc::make_mut(&mut Rc::make_mut(self.table.get_or_insert_default())[place].1)[index(cell)] = value;
            self.digest = self.digest.wrapping_sub(weigh(cell, old.into())).wrapping_add(weigh(cell, value.into()));
        }
    }

    /// Takes the memory for these cells now, so that setting them takes none.
    pub(crate) fn reserve(&mut self, cells: Region) {
        let (first, last) = (cells.position() >> SHIFT, (cells.position() + cells.size() - 1) >> SHIFT);
        Region::at(first, last - first + 1).cells().for_each(|chunk| _ = self.find_or_add(chunk));
    }

    pub(crate) fn digest(&self) -> u64 {
        self.digest
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.digest == 0
    }

    /// Squares outside which every cell is 0.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Region> {
        self.table().iter().map(|&(key, _)| square(chunk_of(key)))
    }

    #[inline]
    fn find(&self, chunk: IVec2) -> Result<usize, usize> {
        self.table().binary_search_by_key(&key(chunk), |&(key, _)| key)
    }

    fn find_or_add(&mut self, chunk: IVec2) -> usize {
        self.find(chunk).unwrap_or_else(|place| {
            Rc::make_mut(self.table.get_or_insert_default())
                .insert(place, (key(chunk), Rc::new([T::default(); CELLS])));
            place
        })
    }
}

#[inline]
fn key(chunk: IVec2) -> i64 {
    i64::from(chunk.y) << 32 | i64::from(chunk.x.cast_unsigned() ^ 1 << 31)
}

fn chunk_of(key: i64) -> IVec2 {
    ivec2((key as u32 ^ 1 << 31).cast_signed(), (key >> 32) as i32)
}

fn square(chunk: IVec2) -> Region {
    Region::at(chunk << SHIFT, IVec2::splat(SIDE as i32))
}

#[inline]
fn index(cell: IVec2) -> usize {
    cell.y as usize % SIDE * SIDE + cell.x as usize % SIDE
}

/// Saves and replays hold sums of these, so it must stay as it is.
fn weigh(cell: IVec2, value: u32) -> u64 {
    if value == 0 { 0 } else { scramble(value.into(), cell) }
}

impl<T> fmt::Debug for Chunks<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Chunks").field("digest", &self.digest).finish_non_exhaustive()
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<C> {
    digest: u64,
    cells: Unhashed<C>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "blitpunk::NotHashed")]
struct Unhashed<C>(C);

/// Packs the cells only if a serializer asks for them.
struct Packed<'a, T>(&'a Chunks<T>);

impl<T: Copy + Into<u32>> Serialize for Packed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let chunks = self.0.table().iter().map(|(key, cells)| (chunk_of(*key), cells.map(T::into)));
        serializer.serialize_str(&packing::pack(&mut chunks.filter(|(_, cells)| *cells != [0; CELLS])))
    }
}

impl<T: Copy + Into<u32>> Serialize for Chunks<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { digest: self.digest, cells: Unhashed(Packed(self)) }.serialize(serializer)
    }
}

impl<'de, T: Copy + Default + PartialEq + Into<u32> + TryFrom<u32>> Deserialize<'de> for Chunks<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::<String> { digest, cells: Unhashed(text) } = Deserialize::deserialize(deserializer)?;
        let (mut table, mut sum) = (Vec::<Chunk<T>>::new(), 0_u64);
        let read = packing::unpack(&text, &mut |chunk, cells| {
            let cells = cells.map(|value| T::try_from(value).unwrap_or_default());
            let weights = square(chunk).cells().zip(cells).map(|(cell, value)| weigh(cell, value.into()));
            sum = weights.fold(sum, u64::wrapping_add);
            table.push((key(chunk), Rc::new(cells)));
        });
        if read.is_none() || sum != digest || !table.is_sorted_by(|one, next| one.0 < next.0) {
            return Err(de::Error::custom("the cells of a map are damaged"));
        }
        Ok(Self { table: Some(Rc::new(table)), digest })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn edits() -> impl Strategy<Value = Vec<(IVec2, u32)>> {
        let cell = (-70..70, -40..40).prop_map(IVec2::from);
        prop::collection::vec((cell, prop_oneof![0..3_u32, any::<u32>()]), 0..300)
    }

    fn filled(edits: impl IntoIterator<Item = (IVec2, u32)>) -> Chunks<u32> {
        let mut chunks = Chunks::default();
        edits.into_iter().for_each(|(cell, value)| chunks.set(cell, value));
        chunks
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_same_cells_are_stored_the_same_however_they_were_set_and_come_back(edits in edits()) {
            let chunks = filled(edits.iter().copied());
            let text = serde_json::to_string(&chunks).unwrap();
            let mut other = filled(edits.iter().rev().map(|&(cell, _)| (cell, chunks.get(cell))));
            other.reserve(Region::new(-200, 90, 50, 50));
            prop_assert_eq!(&serde_json::to_string(&other).unwrap(), &text);
            let read: Chunks<u32> = serde_json::from_str(&text).unwrap();
            prop_assert!(Region::new(-70, -40, 140, 80).cells().all(|cell| read.get(cell) == chunks.get(cell)));
        }
    }

    #[test]
    fn an_edit_copies_one_chunk_and_leaves_a_clone_as_it_was() {
        let mut chunks = filled(Region::new(0, 0, 128, 128).cells().map(|cell| (cell, 1)));
        let before = chunks.clone();
        chunks.set(ivec2(40, 40), 2);
        let pairs = chunks.table().iter().zip(before.table().iter());
        assert_eq!(pairs.filter(|(now, then)| !Rc::ptr_eq(&now.1, &then.1)).count(), 1);
        assert_eq!((before.get(ivec2(40, 40)), chunks.get(ivec2(40, 40))), (1, 2));
    }

    #[test]
    fn damaged_cells_are_an_error_and_never_other_cells() {
        let chunks = filled(Region::new(-3, 0, 9, 9).cells().map(|cell| (cell, scramble(1, cell) as u32 % 3)));
        let text = serde_json::to_string(&chunks).unwrap();
        for (place, letter) in (0..text.len()).flat_map(|place| ["A", "/", "7", ""].map(|letter| (place, letter))) {
            let damaged = format!("{}{letter}{}", &text[..place], &text[place + 1..]);
            if let Ok(read) = serde_json::from_str::<Chunks<u32>>(&damaged) {
                assert_eq!(serde_json::to_string(&read).unwrap(), text);
            }
        }
    }
}
