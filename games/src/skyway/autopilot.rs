//! Tries each height that it could fly to, and takes the one with the least harm and the most coins on the way.

use blitpunk::prelude::*;

use super::plane::{BORDER, HULL};
use super::thing::{Sky, Thing};
use super::{CANNONBALL, FIRE, FLYER, PICKUP, PLANE, ROCK};

const THINKS_EVERY: u32 = 4;
const HEIGHTS_APART: usize = 12;
/// It looks so many ticks ahead, in steps.
const FORESIGHT: u32 = 72;
const STEP: usize = 6;
/// Where it likes to be, from the left of the view.
const STATION: f32 = 110.0;
/// The room that it leaves around itself.
const BERTH: Vec2 = vec2(14.0, 8.0);

/// The costs that it weighs, each for one step.
const CRASH: f32 = 3000.0;
const COLLISION: f32 = 300.0;
const PRIZE: f32 = -8.0;
const IN_SIGHTS: f32 = -0.6;
const PER_PIXEL: f32 = 0.03;

pub(super) fn fly(world: &World<Thing>, sky: &Sky, pilot: &mut Pilot) -> InputFrame {
    let Some((_, plane)) = world.bodies().find(|(_, body)| body.tags.any(PLANE)) else { return InputFrame::NONE };
    let (view, from) = (sky.camera.view(), plane.position);
    let height = pilot.recall(|height: &mut f32, pilot| {
        if pilot.ticks().is_multiple_of(THINKS_EVERY) {
            *height = best_height(from, world, sky);
        }
        *height
    });
    let way = vec2(view.min.x + STATION, height) - from;
    InputFrame::NONE.stick((way / 6.0).clamp(Vec2::NEG_ONE, Vec2::ONE)).hold(FIRE)
}

fn best_height(from: Vec2, world: &World<Thing>, sky: &Sky) -> f32 {
    let (view, sky_line) = (sky.camera.view(), sky.camera.view().grown(-BORDER));
    let others = world.find(view, FLYER | CANNONBALL | PICKUP);
    let others: Vec<_> = others.filter_map(|other| Some((world.body(other)?, world.bounds(other)?))).collect();
    let cost = |height: f32| {
        let mut cost = ((height - from.y).abs() + (height - view.center().y).abs() / 2.0) * PER_PIXEL;
        for ticks in (STEP as u32..=FORESIGHT).step_by(STEP).map(|ticks| ticks as f32) {
            // A little slower than it can climb, since it has to get going.
            let y = math::approach(from.y, height, sky.stats.plane.speed * 0.85 * ticks);
            let room = Rect::centered(vec2(from.x + sky.pace() * ticks, y), HULL + BERTH);
            let urgency = STEP as f32 / ticks;
            cost += if world.is_clear(room, ROCK) { 0.0 } else { CRASH * urgency };
            for (body, bounds) in &others {
                let then = bounds.moved(body.velocity * ticks);
                cost += match (body.tags.any(PICKUP), then.overlaps(room)) {
                    (true, true) => PRIZE,
                    (false, true) => COLLISION * urgency,
                    (false, false) if then.min.x > room.max.x && (then.min.y..then.max.y).contains(&y) => IN_SIGHTS,
                    _ => 0.0,
                };
            }
        }
        cost
    };
    let heights = (sky_line.min.y as i32..=sky_line.max.y as i32).step_by(HEIGHTS_APART).map(|height| height as f32);
    let costed = heights.map(|height| (cost(height), height));
    costed.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(from.y, |(_, height)| height)
}
