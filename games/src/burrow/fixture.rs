//! What stands in the rooms, by its class in Tiled.

use blitpunk::prelude::*;

use super::bug::{Bug, QUEEN};
use super::loot::{self, Loot};
use super::thing::{Cx, Thing};
use super::{MOLE, TORCH, USABLE};

const PROPS: &str = "sprites/props.png";
const AMBER_IN_A_CHEST: usize = 5;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Fixture {
    Shaft,
    Elder,
    Workbench,
    Trader,
    Chest { is_open: bool },
    Torch,
}

pub(super) const CLASSES: &[Class<Thing>] = &[
    // The moles are put there by the trip.
    Class::new("start", |_| Ok(None)),
    Class::new("crate", |placed| Ok(Some(Thing::new_crate(placed.position)))),
    Class::new("shaft", |placed| Fixture::Shaft.at(placed.position)),
    Class::new("elder", |placed| Fixture::Elder.at(placed.position)),
    Class::new("workbench", |placed| Fixture::Workbench.at(placed.position)),
    Class::new("trader", |placed| Fixture::Trader.at(placed.position)),
    Class::new("chest", |placed| Fixture::Chest { is_open: false }.at(placed.position)),
    Class::new("torch", |placed| Fixture::Torch.at(placed.position)),
    Class::new(QUEEN, |placed| {
        Ok(Some(Bug::hatch(placed.shared.stats.bug(QUEEN.into())?, placed.position, placed.tick.random())))
    }),
];

impl Fixture {
    fn at(self, position: Vec2) -> Result<Option<(Body, Thing)>> {
        let (sheet, animation, tags) = match self {
            Fixture::Shaft => ("sprites/shaft.png", "idle", USABLE),
            Fixture::Elder => ("sprites/elder.png", "idle", USABLE | Tags::SOLID),
            Fixture::Workbench => ("sprites/workbench.png", "idle", USABLE | Tags::SOLID),
            Fixture::Trader => ("sprites/trader.png", "idle", USABLE | Tags::SOLID),
            Fixture::Chest { .. } => (PROPS, "chest", Tags::SOLID),
            Fixture::Torch => (PROPS, "torch", TORCH),
        };
        let body = Body::at(position).graphic(Graphic::new(sheet).playing(animation)).collider(Collider::circle(7.0));
        Ok(Some((body.tags(tags).layer(if self == Fixture::Shaft { -2 } else { 0 }), Thing::Fixture(self))))
    }

    pub(super) fn update(&mut self, cx: &mut Cx) {
        let position = cx.position();
        match self {
            Fixture::Torch => {
                cx.shared.particles.emit(cx.shared.stats.embers, position - vec2(0.0, 4.0));
                cx.tick.sustain("sounds/fire.sfx").at(position).range(110.0).fade(10);
            }
            Fixture::Chest { is_open: is_open @ false }
                if !cx.world.find(Area::Circle(position, 12.0), MOLE).is_empty() =>
            {
                *is_open = true;
                cx.body().graphic.play("open");
                let charms = || cx.shared.stats.items.iter().filter(|item| item.gives.is_some());
                let pick = cx.tick.random().range(0..charms().count().max(1));
                let charm = charms().nth(pick).map(|charm| Loot::Item(charm.id));
                for found in [Loot::Amber; AMBER_IN_A_CHEST].into_iter().chain(charm) {
                    loot::drop(found, position, cx);
                }
                cx.tick.play("sounds/gain.sfx").group("alerts");
            }
            _ => {}
        }
    }

    /// What using it does.
    pub(super) fn verb(self) -> &'static str {
        match self {
            Fixture::Shaft => "Climb down",
            Fixture::Elder => "Talk",
            Fixture::Workbench => "Upgrade",
            Fixture::Trader => "Shop",
            Fixture::Chest { .. } | Fixture::Torch => "",
        }
    }
}
