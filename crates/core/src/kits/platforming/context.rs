//! An actor's short forms for platforming.

use glam::Vec2;

use super::Platformer;
use crate::sim::{Actor, Context, Handles, Tags};

impl<A: Actor> Context<'_, A> {
    /// Moves me by a tick, as in a platform game: see [`Platformer::update`].
    pub fn walk(&mut self, platformer: &mut Platformer) {
        let me = self.me();
        platformer.update(self.world, me);
    }

    /// Moves me as a platform, and gives those that I crush: see [`Space::haul`](crate::Space::haul).
    pub fn haul(&mut self, by: Vec2, riders: Tags) -> Handles {
        let me = self.me();
        self.world.haul(me, by, riders)
    }
}
