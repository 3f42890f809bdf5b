//! What a space keeps to answer queries quickly. None of it is in a snapshot, and none of it changes an answer.

use std::cell::RefMut;

use super::Space;
use super::index::{Index, Placing};
use super::roster::Roster;
use crate::sim::Tags;

const INDEX: usize = 0;
const ROSTER: usize = 1;
const UNREAD_BY_ALL: u8 = 1 << INDEX | 1 << ROSTER;

/// Each cache catches up only when it is asked, and only with the slots that may have changed.
#[derive(Debug, Default)]
pub(super) struct Caches {
    index: Index,
    roster: Roster,
    changes: Changes,
}

#[derive(Debug, Default)]
struct Changes {
    /// By slot: a bit for each cache that has yet to see it. Empty until the first query, so that a world which asks
    /// nothing pays nothing.
    marks: Vec<u8>,
    /// By cache: those slots, once it has been built.
    unread: [Vec<u32>; 2],
    is_built: [bool; 2],
    /// How many slots there is room for.
    room: usize,
}

impl Clone for Caches {
    fn clone(&self) -> Self {
        Caches::default()
    }
}

impl Caches {
    pub(super) fn forget(&mut self) {
        self.changes.marks.clear();
        self.changes.is_built = [false; 2];
    }

    /// Call it when the number of slots that there is room for may have grown. Then no query has to allocate.
    pub(super) fn make_room(&mut self, slots: usize) {
        if self.changes.room < slots {
            self.forget();
            self.changes.room = slots;
            self.changes.marks.reserve(slots);
            for unread in &mut self.changes.unread {
                unread.clear();
                unread.reserve(slots);
            }
            self.index.make_room(slots);
            self.roster.make_room(slots);
        }
    }

    /// Notes that the slot may have changed.
    #[inline]
    pub(super) fn touch(&mut self, slot: u32) {
        if self.changes.marks.get(slot as usize).is_some_and(|&mark| mark != UNREAD_BY_ALL) {
            self.changes.mark(slot);
        }
    }
}

impl Changes {
    #[inline(never)]
    fn mark(&mut self, slot: u32) {
        let mark = std::mem::replace(&mut self.marks[slot as usize], UNREAD_BY_ALL);
        for cache in [INDEX, ROSTER].into_iter().filter(|cache| mark & 1 << cache == 0) {
            self.unread[cache].push(slot);
        }
    }

    /// Whether the cache has to be emptied, and built from all of the slots.
    fn starts_again(&mut self, cache: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.is_built[cache], true);
        if is_new {
            self.marks.resize(self.room, UNREAD_BY_ALL);
            self.unread[cache].clear();
            self.unread[cache].extend(0..self.room as u32);
        }
        is_new
    }

    fn next(&mut self, cache: usize) -> Option<u32> {
        self.unread[cache].pop().inspect(|&slot| self.marks[slot as usize] &= !(1 << cache))
    }
}

impl Space {
    pub(super) fn index(&self) -> RefMut<'_, Index> {
        RefMut::map(self.caches.borrow_mut(), |caches| {
            caches.make_room(self.capacity());
            if caches.changes.starts_again(INDEX) {
                caches.index.clear(caches.changes.room);
            }
            while let Some(slot) = caches.changes.next(INDEX) {
                let (tags, body) = (self.tags_in(slot), || &self.slots[slot as usize].body);
                let placing = (tags != Tags::NONE).then(body).map(|body| Placing {
                    position: body.position,
                    bounds: self.bounds_at(body, body.position),
                    tags,
                });
                caches.index.place(slot, placing.unwrap_or_default());
            }
            &mut caches.index
        })
    }

    pub(super) fn roster(&self) -> RefMut<'_, Roster> {
        RefMut::map(self.caches.borrow_mut(), |caches| {
            caches.make_room(self.capacity());
            if caches.changes.starts_again(ROSTER) {
                caches.roster.clear(caches.changes.room);
            }
            while let Some(slot) = caches.changes.next(ROSTER) {
                caches.roster.place(slot, self.tags_in(slot));
            }
            &mut caches.roster
        })
    }

    fn tags_in(&self, slot: u32) -> Tags {
        let is_taken = self.serials.get(slot as usize).is_some_and(|&serial| serial != 0);
        if is_taken { self.slots[slot as usize].body.tags } else { Tags::NONE }
    }
}
