//! Steering after Craig Reynolds: simple wishes that add up to lifelike movement.

mod avoid;
mod flock;
mod follow;
#[cfg(test)]
mod tests;
mod vehicle;
mod wander;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use vehicle::{Controls, Vehicle};
pub use wander::Wander;

use crate::math::{max, min};
use crate::sim::probe;

/// Pursuit and evasion guess no further ahead than this many ticks, since the other is sure to have turned by then.
const LONGEST_GUESS: f32 = 60.0;

/// Something that can speed up in any direction, and the behaviours that steer it.
///
/// Each behaviour returns a *wish*: the velocity that it would like, or zero if it has no opinion. Weigh wishes by
/// multiplying, combine them by adding, and give the sum to [`steer`](Self::steer) or to a [`Vehicle`].
///
/// ```
/// use blitpunk::{Mover, math::vec2};
///
/// let (flower, spider) = (vec2(200.0, 0.0), vec2(100.0, 5.0));
/// let mut bee = Mover::new(vec2(0.0, 0.0), 2.0, 0.1);
/// for _ in 0..300 {
///     bee.steer(bee.arrive(flower) + bee.avoid_obstacles([(spider, 20.0)], 30.0) * 2.0);
///     bee.position += bee.velocity;
///     assert!(bee.position.distance(spider) > 20.0);
/// }
/// assert!(bee.position.distance(flower) < 0.01);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mover {
    /// Its centre, in pixels.
    pub position: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    /// Pixels a tick.
    pub max_speed: f32,
    /// The most that its velocity changes in a tick.
    pub acceleration: f32,
}

impl Mover {
    /// A mover at rest.
    pub fn new(position: Vec2, max_speed: f32, acceleration: f32) -> Self {
        Self { position, velocity: Vec2::ZERO, max_speed, acceleration }
    }

    /// The same, already moving, as when it stands in for an entity's body for a tick.
    #[must_use]
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// Brings the velocity as near to `wish` as one tick allows, and returns it. Moving by it is left to the game,
    /// which knows about walls.
    pub fn steer(&mut self, wish: Vec2) -> Vec2 {
        probe::wish(self.position, at_most(wish, self.max_speed));
        self.velocity += at_most(at_most(wish, self.max_speed) - self.velocity, self.acceleration);
        self.velocity
    }

    /// Straight on at full speed.
    pub fn cruise(&self) -> Vec2 {
        self.flat_out(self.velocity)
    }

    /// Towards `target` at full speed.
    pub fn seek(&self, target: Vec2) -> Vec2 {
        self.flat_out(target - self.position)
    }

    /// Away from `threat` at full speed, while that is within `radius`.
    pub fn flee(&self, threat: Vec2, radius: f32) -> Vec2 {
        let away = self.position - threat;
        if away.length() < radius { away.normalize_or(Vec2::NEG_Y) * self.max_speed } else { Vec2::ZERO }
    }

    /// Towards `target`, braking in time to stop on it.
    pub fn arrive(&self, target: Vec2) -> Vec2 {
        let offset = target - self.position;
        offset.normalize_or_zero() * self.speed_to_brake(offset.length(), 0.0)
    }

    /// Towards where something that is at `target` and has `velocity` is going to be.
    pub fn pursue(&self, target: Vec2, velocity: Vec2) -> Vec2 {
        self.seek(target + velocity * self.ticks_to_meet(target, velocity))
    }

    /// Away from where something that is at `threat` and has `velocity` is going to be, while it is within `radius`.
    pub fn evade(&self, threat: Vec2, velocity: Vec2, radius: f32) -> Vec2 {
        let distance = self.position.distance(threat);
        // A guess that went past the mover would send it into the threat's arms.
        let ticks = (distance / (self.max_speed + velocity.length())).min(LONGEST_GUESS);
        if distance < radius { self.flee(threat + velocity * ticks, f32::INFINITY) } else { Vec2::ZERO }
    }

    fn ticks_to_meet(&self, target: Vec2, velocity: Vec2) -> f32 {
        let offset = target - self.position;
        let closing_speed = self.max_speed - velocity.dot(offset.normalize_or_zero());
        if closing_speed > 0.0 { (offset.length() / closing_speed).min(LONGEST_GUESS) } else { LONGEST_GUESS }
    }

    fn flat_out(&self, way: Vec2) -> Vec2 {
        way.normalize_or_zero() * self.max_speed
    }

    /// The highest speed from which it can slow to `end_speed` within `distance`.
    fn speed_to_brake(&self, distance: f32, end_speed: f32) -> f32 {
        let step = min(self.acceleration, self.max_speed);
        let to_stop = distance + end_speed * end_speed / (2.0 * step);
        // Speed falls by a step a tick, so braking for n ticks covers the sum of 1 to n steps. The rest is shared out.
        let ticks = ((0.25 + 2.0 * to_stop / step).sqrt() - 0.5).floor();
        max(min(to_stop / (ticks + 1.0) + step * ticks / 2.0, self.max_speed), end_speed)
    }
}

/// `vector`, shortened to `length` if it is longer. What is not a number becomes zero, and so never reaches the state.
fn at_most(vector: Vec2, length: f32) -> Vec2 {
    if vector.is_finite() && vector.length() <= length { vector } else { vector.normalize_or_zero() * max(0.0, length) }
}
