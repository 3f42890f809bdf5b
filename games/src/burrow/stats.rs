//! The numbers in `stats.xml`, which explains them.

use blitpunk::prelude::*;

use crate::arcade;

#[derive(Deserialize)]
pub(super) struct Stats {
    pub(super) camera_lag: f32,
    pub(super) mourning: u32,
    pub(super) first_level: u32,
    pub(super) level_step: u32,
    pub(super) most_bugs: u16,
    pub(super) traits: Traits,
    pub(super) mole: MoleStats,
    pub(super) pebble: PebbleStats,
    pub(super) bomb: BombStats,
    pub(super) burr: BurrStats,
    pub(super) loot: LootStats,
    pub(super) spit: SpitStats,
    pub(super) bugs: Vec<BugStats>,
    pub(super) caves: Vec<CaveStats>,
    pub(super) cards: Vec<Gift>,
    pub(super) items: Vec<Gift>,
    pub(super) upgrades: Vec<Gift>,
    pub(super) rubble: Emitter,
    pub(super) goo: Emitter,
    pub(super) embers: Emitter,
}

impl Stats {
    pub(super) fn bug(&self, id: Name) -> Result<BugStats> {
        let found = self.bugs.iter().find(|bug| bug.id == id).copied();
        found.ok_or_else(|| Error::new(format_args!("stats.xml has no bug `{id}`")))
    }

    /// Depths count from 1. The den, at 0, is not a cave.
    pub(super) fn cave(&self, depth: usize) -> Option<&CaveStats> {
        self.caves.get(depth.checked_sub(1)?)
    }

    /// A card, an item or an upgrade. A save may name one that the game no longer has.
    pub(super) fn gift(&self, id: Name) -> Option<&Gift> {
        self.cards.iter().chain(&self.items).chain(&self.upgrades).find(|gift| gift.id == id)
    }
}

/// What a mole can do.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Traits {
    pub(super) hearts: u8,
    pub(super) damage: u8,
    pub(super) pebbles: u8,
    pub(super) pierce: u8,
    pub(super) burrs: u8,
    pub(super) sight: u8,
    pub(super) mercy: u8,
    pub(super) haste: f32,
    pub(super) speed: f32,
    pub(super) claws: f32,
}

impl Traits {
    pub(super) fn plus(self, more: Traits) -> Traits {
        Traits {
            hearts: self.hearts.saturating_add(more.hearts),
            damage: self.damage.saturating_add(more.damage),
            pebbles: self.pebbles.saturating_add(more.pebbles),
            pierce: self.pierce.saturating_add(more.pierce),
            burrs: self.burrs.saturating_add(more.burrs),
            sight: self.sight.saturating_add(more.sight),
            mercy: self.mercy.saturating_add(more.mercy),
            haste: self.haste + more.haste,
            speed: self.speed + more.speed,
            claws: self.claws + more.claws,
        }
    }
}

/// A card, an item or an upgrade.
#[derive(Deserialize)]
pub(super) struct Gift {
    pub(super) id: Name,
    icon: Option<Name>,
    pub(super) name: String,
    pub(super) about: String,
    #[serde(default)]
    pub(super) most: usize,
    #[serde(default)]
    pub(super) price: u16,
    #[serde(default)]
    pub(super) heals: u8,
    pub(super) gives: Option<Traits>,
}

impl Gift {
    pub(super) fn icon(&self) -> Graphic {
        Graphic::new("sprites/icons.png").playing(self.icon.unwrap_or(self.id))
    }

    /// How many of these are among those that are owned.
    pub(super) fn count_in(&self, owned: &[Name]) -> usize {
        owned.iter().filter(|&&id| id == self.id).count()
    }
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct MoleStats {
    pub(super) radius: f32,
    pub(super) reach: f32,
    pub(super) magnet: f32,
    pub(super) recoil: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct PebbleStats {
    pub(super) speed: f32,
    pub(super) life: u32,
    pub(super) fan: f32,
    pub(super) push: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct BombStats {
    pub(super) speed: f32,
    pub(super) fuse: u32,
    #[serde(deserialize_with = "arcade::count")]
    pub(super) radius: f32,
    pub(super) damage: u32,
    pub(super) push: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct BurrStats {
    pub(super) rope: f32,
    pub(super) damage: u32,
    pub(super) rest: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct LootStats {
    pub(super) amber: f32,
    pub(super) berry: f32,
    pub(super) item: f32,
    pub(super) life: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct SpitStats {
    pub(super) speed: f32,
    pub(super) life: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct BugStats {
    pub(super) id: Name,
    pub(super) sheet: Name,
    pub(super) radius: f32,
    pub(super) mass: f32,
    pub(super) speed: f32,
    pub(super) health: u32,
    pub(super) score: u32,
    pub(super) sap: u8,
    #[serde(default)]
    pub(super) spits: u8,
    #[serde(default)]
    pub(super) spit_rest: u32,
}

#[derive(Deserialize)]
pub(super) struct CaveStats {
    pub(super) name: String,
    pub(super) size: IVec2,
    pub(super) hue: f32,
    pub(super) bugs: Vec<Name>,
    pub(super) swarm: f32,
    pub(super) rest: u32,
    pub(super) quota: Option<u32>,
}
