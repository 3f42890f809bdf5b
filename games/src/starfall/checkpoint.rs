//! How things stand when a level begins.

use blitpunk::prelude::*;

use super::thing::Battle;

/// A level to start on, and what the ship brings to it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Checkpoint {
    /// Counted from 0.
    pub(super) level: usize,
    /// With none, a new ship and no score.
    pub(super) kit: Option<Kit>,
}

impl Save for Checkpoint {}

/// The parts of a [`Battle`] that go from one level to the next.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Kit {
    lap: u32,
    pub(super) score: u32,
    lives: u32,
    bombs: u32,
    power: usize,
    gifts: usize,
}

impl Checkpoint {
    /// At the level after this battle's. The first level follows the last, on the next lap.
    pub(super) fn after(battle: &Battle) -> Self {
        let Battle { lap, score, lives, bombs, power, gifts, ref sector, .. } = *battle;
        let level = (sector.map.level_index() + 1) % sector.map.levels().all().len();
        Checkpoint { level, kit: Some(Kit { lap: lap + u32::from(level == 0), score, lives, bombs, power, gifts }) }
    }

    pub(super) fn equip(self, battle: &mut Battle) {
        let Some(Kit { lap, score, lives, bombs, power, gifts }) = self.kit else { return };
        (battle.lap, battle.score, battle.lives) = (lap, score, lives);
        (battle.bombs, battle.power, battle.gifts) = (bombs, power, gifts);
    }
}
