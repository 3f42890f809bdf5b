//! What a gun fires.

use blitpunk::prelude::*;

use super::field::Side;
use super::stats::Gun;
use super::unit::{self, Cx, Event, Unit};
use super::{BREAKABLE, TANK};

/// The side of its box.
pub(super) const SIZE: f32 = 3.0;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Shell {
    pub(super) side: Side,
    /// Where the tank that fired it stood.
    pub(super) origin: Vec2,
    pub(super) range: f32,
}

impl Shell {
    /// Fires one from the caller's gun, whose muzzle is at this offset.
    pub(super) fn fire(gun: &Gun, muzzle: Vec2, heading: f32, side: Side, cx: &mut Cx) {
        let origin = cx.position();
        let body = Body::at(origin).graphic(Graphic::new("sprites/shell.png").playing(gun.shell)).angle(heading);
        let body = body.velocity(math::direction(heading) * gun.speed).collider(Collider::sized(SIZE, SIZE)).layer(2);
        let shell = cx.spawn(body.blocked_by(Tags::SOLID), Unit::Shell(Shell { side, origin, range: gun.range }));
        // It goes down the barrel, since that may be poking through a wall.
        cx.world.slide(shell, muzzle, Tags::SOLID);
    }

    pub(super) fn update(&self, cx: &mut Cx) {
        let is_foe = |unit: &Unit| unit.tank().is_some_and(|tank| cx.shared.are_foes(self.side, tank.side));
        if let Some(foe) = cx.touching(TANK).into_iter().find(|&tank| cx.world.actor(tank).is_some_and(is_foe)) {
            cx.send(foe, Event::Struck { by: self.side, from: self.origin });
            cx.despawn();
        } else if cx.position().distance(self.origin) > self.range {
            unit::show(|effects| &effects.spent, cx);
            cx.despawn();
        }
    }

    pub(super) fn hit_wall(&self, hit: Hit, cx: &mut Cx) {
        unit::show(|effects| &effects.ricochet, cx);
        cx.despawn();
        if let (Some(cell), Some(map)) = (hit.cell.filter(|_| hit.tags.any(BREAKABLE)), cx.world.map_mut()) {
            map.replace(cell, BREAKABLE, map.level().tile_of_class("rubble").unwrap_or_default());
            cx.shared.stage.show(|effects| &effects.crumble, map.cell_center(cell), 0.0, cx.tick);
            cx.shared.award(self.side, cx.shared.stats.scores.wall);
        }
    }
}
