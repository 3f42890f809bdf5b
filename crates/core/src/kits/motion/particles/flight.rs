//! Where the particles of a burst are at its age.

use glam::{Vec2, vec2};

use super::{Burst, Emitter};
use crate::math::direction;

/// Below this, drag is lost in rounding, and the sums that divide by it would be noise.
const LEAST_DRAG: f64 = 1e-6;

/// One living particle, now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Particle {
    pub(crate) position: Vec2,
    pub(crate) angle: f32,
    /// The share of its life that has passed, within `0.0..1.0`.
    pub(crate) progress: f32,
}

impl Burst {
    pub(crate) fn particles(&self, emitter: &Emitter) -> impl Iterator<Item = Particle> {
        let age = f32::from(self.age);
        let (coasted, fallen) = travel(emitter.drag, self.age);
        let center = self.position + self.velocity * coasted + emitter.gravity * fallen;
        let [shortest, longest] = [u16::min, u16::max].map(|pick| f32::from(pick(emitter.life[0], emitter.life[1])));
        let turns = emitter.aligned || emitter.spin != [0.0; 2];
        (0..self.count).filter_map(move |index| {
            let mut dice = Dice::new(self.seed, index);
            let life = f32::from(dice.between([shortest, longest + 1.0]) as u16).min(longest);
            if age >= life {
                return None;
            }
            let heading = self.heading + (dice.roll() - 0.5) * emitter.spread;
            let distance = emitter.radius + dice.between(emitter.speed) * coasted;
            let start = (vec2(dice.roll(), dice.roll()) - 0.5) * emitter.area;
            let angle = if turns { heading + dice.between(emitter.spin) * age } else { 0.0 };
            Some(Particle { position: center + start + direction(heading) * distance, angle, progress: age / life })
        })
    }
}

/// How far a unit of starting velocity, and a unit of gravity, carry a particle in so many ticks of
/// `velocity += gravity; position += velocity; velocity *= 1 - drag`.
fn travel(drag: f32, ticks: u16) -> (f32, f32) {
    let (drag, ticks) = (f64::from(drag.clamp(0.0, 1.0)), f64::from(ticks));
    if drag < LEAST_DRAG {
        return (ticks as f32, (ticks * (ticks + 1.0) / 2.0) as f32);
    }
    let kept = 1.0 - drag;
    let coasted = (1.0 - libm::pow(kept, ticks)) / drag;
    (coasted as f32, ((ticks - kept * coasted) / drag) as f32)
}

/// The random numbers of one particle. They can be had in any order of particles, which a stream's cannot.
pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn new(seed: u32, index: u16) -> Self {
        Dice(u64::from(seed) << 32 | u64::from(index) << 8)
    }

    /// Within `0.0..1.0`.
    pub(super) fn roll(&mut self) -> f32 {
        self.0 += 1;
        (xxhash_rust::xxh3::xxh3_64(&self.0.to_le_bytes()) >> 48) as f32 / 65_536.0
    }

    fn between(&mut self, [from, to]: [f32; 2]) -> f32 {
        from + (to - from) * self.roll()
    }
}
