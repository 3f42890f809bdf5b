//! What lies on the ground until a mole comes near.

use blitpunk::prelude::*;

use super::thing::{Cx, Thing};
use super::{LOOT, MOLE};
use crate::arcade::palette;

/// For how many ticks it blinks before it rots.
const WARNING: u32 = 180;
const PULL: f32 = 3.0;
const LABEL: TextStyle = TextStyle::new().color(palette::GOLD).outline(palette::INK);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Loot {
    Sap,
    Amber,
    Berry,
    Item(Name),
}

pub(super) fn drop(loot: Loot, position: Vec2, cx: &mut Cx) {
    let (small, mut life) = (Graphic::new("sprites/loot.png"), Alarm::after(cx.shared.stats.loot.life));
    let graphic = match loot {
        Loot::Sap => small.playing("sap"),
        Loot::Amber => small.playing("amber"),
        Loot::Berry => small.playing("berry"),
        Loot::Item(id) => {
            life.stop();
            let Some(item) = cx.shared.stats.gift(id) else { return };
            item.icon()
        }
    };
    let body = Body::at(position).graphic(graphic).layer(-1).collider(Collider::sized(4.0, 4.0)).tags(LOOT);
    let velocity = math::direction(cx.tick.random().angle());
    cx.spawn(body.velocity(velocity).drag(0.12).blocked_by(Tags::SOLID), Thing::Loot(loot, life));
}

impl Loot {
    pub(super) fn update(self, life: &mut Alarm, cx: &mut Cx) {
        if life.update() {
            return cx.despawn();
        }
        if life.remaining() == WARNING {
            cx.blink(WARNING);
        }
        let Some(nearest) = cx.nearest(MOLE) else { return };
        let (Some(body), Some(&Thing::Mole(player))) = (cx.world.body(nearest), cx.world.actor(nearest)) else {
            return;
        };
        let (offset, stats) = (body.position - cx.position(), cx.shared.stats.mole);
        if offset.length() > stats.magnet || !self.is_wanted_by(player, cx) {
            return;
        }
        if offset.length() > stats.radius + PULL {
            cx.body().velocity = offset.normalize_or_zero() * PULL;
        } else {
            self.give(player, cx);
            cx.despawn();
        }
    }

    fn is_wanted_by(self, player: usize, cx: &Cx) -> bool {
        cx.shared.moles.get(player).is_some_and(|mole| match self {
            // The amber has been counted by then.
            Loot::Sap | Loot::Amber => !cx.shared.is_queen_dead,
            Loot::Berry => mole.wounds > 0,
            Loot::Item(_) => mole.bag.has_room(),
        })
    }

    fn give(self, player: usize, cx: &mut Cx) {
        let (position, expedition) = (cx.position(), &mut *cx.shared);
        match self {
            Loot::Sap => expedition.sap += 1,
            Loot::Amber => expedition.amber = expedition.amber.saturating_add(1),
            Loot::Berry => expedition.moles[player].heal(1),
            Loot::Item(id) => {
                let Some(item) = expedition.stats.gift(id) else { return };
                expedition.moles[player].bag.add(id, item.gives.is_some());
                expedition.particles.emit_text(&item.name, position - vec2(0.0, 12.0), LABEL);
            }
        }
        cx.tick.play(if let Loot::Sap = self { "sounds/sap.sfx" } else { "sounds/amber.sfx" }).vary(0.1);
    }
}
