//! What must hold of a space that is read from a save.

use super::{Handle, Slot, Space, can_wrap};
use crate::math::Rect;
use crate::sim::Tilemap;
use crate::sim::assets::Attached;
use crate::sim::checked::{Checked, deserialize_checked, require};

macro_rules! deserialize_space {
    ($($more:tt)*) => {
        deserialize_checked!(Space {
            slots: Vec<Slot>,
            serials: Vec<u64>,
            free: Vec<u32>,
            order: Vec<Handle>,
            spawned: u64,
            alive: usize,
            map: Option<Tilemap>,
            #[serde(default)]
            adjoining: Vec<Tilemap>,
            wrap: Option<Rect>,
            layers_sorted_by_y: Vec<i32>,
            tick_rate: u32,
            assets: Attached,
            $($more)*;
            caches
        });
    };
}

#[cfg(feature = "physics")]
deserialize_space!(#[serde(default)] knocks: Vec<(Handle, glam::Vec2)>);
#[cfg(not(feature = "physics"))]
deserialize_space!();

impl Space {
    fn check(&self) -> Checked {
        require(self.tick_rate > 0, "a world has a tick rate of 0")?;
        require(self.wrap.as_ref().is_none_or(can_wrap), "a world wraps around a rectangle that has no size")?;
        require(self.serials.len() == self.slots.len(), "a world does not have a serial number for each body")?;
        #[cfg(feature = "physics")]
        self.check_knocks()?;
        require(self.lists_each_entity_once(), "a world's list of entities does not match its bodies")?;
        require(self.frees_only_empty_slots(), "a world has a free slot that is not free")
    }

    pub(crate) fn check_actors(&self, count: usize) -> Checked {
        require(count == self.slots.len(), "a world does not have an actor for each body")
    }

    fn lists_each_entity_once(&self) -> bool {
        let last = self.order.last().map_or(0, |entity| entity.serial);
        self.order.is_sorted_by(|one, next| one.serial < next.serial)
            && (last..u64::MAX / 2).contains(&self.spawned)
            && self.order.iter().all(|entity| entity.slot() < self.slots.len())
            && self.bodies().count() == self.alive
            && self.serials.iter().filter(|&&serial| serial != 0).count() == self.alive
    }

    /// An empty slot need not be free: an actor can despawn itself and then save the world.
    fn frees_only_empty_slots(&self) -> bool {
        let mut is_taken: Vec<bool> = self.serials.iter().map(|&serial| serial != 0).collect();
        self.free
            .iter()
            .all(|&slot| is_taken.get_mut(slot as usize).is_some_and(|taken| !std::mem::replace(taken, true)))
    }
}
