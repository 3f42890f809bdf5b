//! The three rules of a flock.

use glam::Vec2;

use super::{Mover, at_most};

impl Mover {
    /// Away from each of `neighbors` that is within `radius`, and the harder the nearer it is.
    ///
    /// One at the mover's very position is taken to be the mover itself, so a whole flock can be passed.
    pub fn separate(&self, neighbors: impl IntoIterator<Item = Vec2>, radius: f32) -> Vec2 {
        let offsets = neighbors.into_iter().map(|neighbor| self.position - neighbor);
        let near = offsets.filter(|offset| offset.length_squared() < radius * radius);
        let push: Vec2 = near.map(|offset| offset.normalize_or_zero() * (1.0 - offset.length() / radius)).sum();
        at_most(push, 1.0) * self.max_speed
    }

    /// The mean of its neighbours' `velocities`.
    pub fn align(&self, velocities: impl IntoIterator<Item = Vec2>) -> Vec2 {
        mean(velocities).map_or(Vec2::ZERO, |velocity| at_most(velocity, self.max_speed))
    }

    /// Towards the middle of `neighbors`, and gently when it is nearly there.
    pub fn cohere(&self, neighbors: impl IntoIterator<Item = Vec2>) -> Vec2 {
        mean(neighbors).map_or(Vec2::ZERO, |middle| self.arrive(middle))
    }
}

fn mean(vectors: impl IntoIterator<Item = Vec2>) -> Option<Vec2> {
    let (sum, count) = vectors.into_iter().fold((Vec2::ZERO, 0.0), |(sum, count), vector| (sum + vector, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
