use glam::Vec2;

use crate::math::{Rect, min};

/// A straight stretch. Places on it are shares of its length: 0 is `from` and 1 is `to`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) from: Vec2,
    pub(crate) to: Vec2,
}

impl Line {
    pub(crate) fn at(self, share: f32) -> Vec2 {
        self.from + (self.to - self.from) * share
    }

    /// Grown a little, since a level line has no area of its own to overlap with.
    pub(crate) fn bounds(self) -> Rect {
        Rect { min: self.from.min(self.to), max: self.from.max(self.to) }.grown(0.5)
    }

    /// Where it first is inside the rectangle, and the outward normal there: zero if it starts inside.
    pub(crate) fn enters_rect(self, rect: Rect) -> Option<(f32, Vec2)> {
        if rect.contains(self.from) {
            return Some((0.0, Vec2::ZERO));
        }
        let delta = self.to - self.from;
        let (mut enter, mut leave, mut normal) = (0.0, 1.0_f32, Vec2::ZERO);
        for axis in 0..2 {
            if delta[axis] == 0.0 {
                if !(rect.min[axis]..rect.max[axis]).contains(&self.from[axis]) {
                    return None;
                }
                continue;
            }
            let [low, high] = [rect.min, rect.max].map(|edge| (edge[axis] - self.from[axis]) / delta[axis]);
            if low.min(high) >= enter {
                (enter, normal) = (min(low, high), -Vec2::AXES[axis] * delta[axis].signum());
            }
            leave = leave.min(low.max(high));
        }
        // Grazing a corner counts, or a ray would slip between two walls that meet only there.
        (enter <= leave && leave > 0.0 && enter < 1.0 && delta.is_finite()).then_some((enter, normal))
    }

    /// As [`enters_rect`](Self::enters_rect), for a circle.
    pub(crate) fn enters_circle(self, center: Vec2, radius: f32) -> Option<(f32, Vec2)> {
        let (delta, to_center) = (self.to - self.from, center - self.from);
        if to_center.length_squared() < radius * radius {
            return Some((0.0, Vec2::ZERO));
        }
        let closest = to_center.dot(delta) / delta.length_squared();
        let depth = radius * radius - self.at(closest).distance_squared(center);
        let enter = (closest - (depth / delta.length_squared()).sqrt()).max(0.0);
        (depth > 0.0 && closest > 0.0 && enter < 1.0).then(|| (enter, (self.at(enter) - center).normalize_or_zero()))
    }
}
