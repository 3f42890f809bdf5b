//! What a mole carries.

use blitpunk::prelude::*;

/// How many of the first places are for what is worn.
pub(super) const WORN: usize = 3;
pub(super) const PLACES: usize = WORN + 9;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Bag(pub(super) [Option<Name>; PLACES]);

impl Bag {
    pub(super) fn worn(&self) -> impl Iterator<Item = Name> {
        self.0[..WORN].iter().flatten().copied()
    }

    pub(super) fn count(&self, item: &str) -> usize {
        self.0.iter().flatten().filter(|&&held| held == item).count()
    }

    pub(super) fn has_room(&self) -> bool {
        self.0[WORN..].contains(&None)
    }

    /// A charm is put on at once, if there is a place for it. Says whether the item found a place.
    pub(super) fn add(&mut self, item: Name, is_charm: bool) -> bool {
        let first = if is_charm { 0 } else { WORN };
        self.0[first..].iter_mut().find(|place| place.is_none()).map(|place| *place = Some(item)).is_some()
    }

    /// Says whether there was one to take.
    pub(super) fn take(&mut self, item: &str) -> bool {
        self.0.iter_mut().any(|place| place.take_if(|held| *held == item).is_some())
    }

    /// Puts a charm on, or takes it off, if there is a place for it.
    pub(super) fn toggle(&mut self, place: usize) {
        let mut others = if place < WORN { WORN..PLACES } else { 0..WORN };
        if let Some(free) = others.find(|&other| self.0[other].is_none()) {
            self.0.swap(place, free);
        }
    }
}
