//! Boxes and circles as one kind of shape, so that one test serves every pairing.

use glam::{Vec2, vec2};

use super::TOUCH;
use crate::math::Rect;

/// A box with round corners: all that is within `radius` of the core. A circle's core is a point.
#[derive(Clone, Copy)]
pub(super) struct Rounded {
    pub(super) core: Rect,
    pub(super) radius: f32,
}

/// A line between two shapes.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// From the first shape toward the second.
    pub(super) normal: Vec2,
    /// Negative if they overlap.
    pub(super) width: f32,
}

impl Rounded {
    pub(super) fn circle(center: Vec2, radius: f32) -> Self {
        Rounded { core: Rect { min: center, max: center }, radius }
    }

    pub(super) fn moved(self, by: Vec2) -> Self {
        Rounded { core: self.core.moved(by), ..self }
    }

    pub(super) fn bounds(self) -> Rect {
        self.core.grown(self.radius)
    }

    /// The gap between the cores on each axis, and the way from this one to the other.
    #[inline]
    fn apart(self, other: Rounded) -> (Vec2, Vec2) {
        let (ahead, behind) = (other.core.min - self.core.max, self.core.min - other.core.max);
        let is_ahead = ahead.cmpge(behind);
        (Vec2::select(is_ahead, ahead, behind), Vec2::select(is_ahead, Vec2::ONE, Vec2::NEG_ONE))
    }

    /// The shortest way to the other, or out of it.
    #[inline]
    pub(super) fn gap(self, other: Rounded) -> Gap {
        let ((apart, way), radius) = (self.apart(other), self.radius + other.radius);
        if apart.x > 0.0 && apart.y > 0.0 {
            let distance = apart.length();
            if distance > 0.0 {
                return Gap { normal: apart * way / distance, width: distance - radius };
            }
        }
        match apart.x > apart.y {
            true => Gap { normal: vec2(way.x, 0.0), width: apart.x - radius },
            false => Gap { normal: vec2(0.0, way.y), width: apart.y - radius },
        }
    }

    /// As [`gap`](Self::gap), but across the line on which they meet or pass if this one moves by `motion`. The shortest
    /// way would turn aside a fast body that was going to miss.
    #[inline]
    pub(super) fn gap_ahead(self, other: Rounded, motion: Vec2) -> Gap {
        if self.radius + other.radius == 0.0 {
            return self.gap_between_boxes(other, motion);
        }
        let (mut gap, mut gone) = (self.gap(other), 0.0);
        for _ in 0..4 {
            let approach = motion.dot(gap.normal);
            if gap.width <= TOUCH || approach * (1.0 - gone) <= gap.width {
                break;
            }
            gone += gap.width / approach;
            gap = self.moved(motion * gone).gap(other);
        }
        Gap { width: gap.width + motion.dot(gap.normal) * gone, ..gap }
    }

    fn gap_between_boxes(self, other: Rounded, motion: Vec2) -> Gap {
        let (apart, way) = self.apart(other);
        let after = apart - motion * way;
        let axis = if apart.min_element() < -TOUCH {
            usize::from(apart.y >= apart.x)
        } else if after.max_element() < 0.0 && (apart.x <= TOUCH) != (apart.y <= TOUCH) {
            // Faces that are in line slide past each other, or a box would snag on each join in a row of crates.
            usize::from(apart.y <= TOUCH)
        } else {
            usize::from(after.y >= after.x)
        };
        Gap { normal: Vec2::AXES[axis] * way[axis], width: apart[axis] }
    }

    /// The point of its edge that is nearest to the other, which lies toward `normal`.
    pub(super) fn point_toward(self, other: Rounded, normal: Vec2) -> Vec2 {
        self.core.nearest(other.core.center()) + normal * self.radius
    }
}
