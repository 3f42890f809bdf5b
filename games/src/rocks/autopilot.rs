//! Shoots whatever would arrive soonest, leading it, and closes in when nothing is in range.

use blitpunk::prelude::*;

use super::stats::Stats;
use super::thing::Thing;
use super::{FIRE, ROCK, SAUCER, SHIP};

/// Half a step of the compass, and a little more so that it does not hunt between two.
const ON_TARGET: f32 = 6.0;
const WORTH_A_SHOT: f32 = 16.0;
/// How many ticks ahead it looks to see what is coming.
const FORESIGHT: f32 = 30.0;
const CRUISING_SPEED: f32 = 0.8;

pub(super) fn fly(world: &World<Thing>, stats: &Stats) -> InputFrame {
    let having = |tags| world.bodies().map(|(_, body)| body).filter(move |body| body.tags.any(tags));
    let Some(ship) = having(SHIP).next() else { return InputFrame::NONE };
    let danger = |target: &Body| {
        let offset = world.offset(ship.position, target.position);
        let soon = offset + (target.velocity - ship.velocity) * FORESIGHT;
        offset.length().min(soon.length()) + math::turn(ship.angle, math::heading(offset)).abs() * 0.2
    };
    let Some(target) = having(ROCK | SAUCER).min_by(|one, other| danger(one).total_cmp(&danger(other))) else {
        return InputFrame::NONE;
    };
    let offset = world.offset(ship.position, target.position);
    let aim = offset + target.velocity * offset.length() / stats.missile.speed;
    let error = math::turn(ship.angle, math::heading(aim));
    let is_in_range = aim.length() < stats.missile.speed * stats.missile.life as f32 * 0.6;
    InputFrame::NONE
        .hold_if(Action::LEFT, error < -ON_TARGET)
        .hold_if(Action::RIGHT, error > ON_TARGET)
        .hold_if(FIRE, error.abs() < WORTH_A_SHOT)
        .hold_if(Action::UP, !is_in_range && error.abs() < WORTH_A_SHOT && ship.velocity.length() < CRUISING_SPEED)
}
