//! What each body hit in a step.

use std::cell::Cell;

use blitpunk_raster::prefetch;
use glam::Vec2;

use super::Step;
use crate::math::Rect;
use crate::sim::space::{FETCH_AHEAD, offset_within};
use crate::sim::{Handle, Hit, Space};

thread_local! {
    /// Kept between steps for its capacity.
    static SPARE: Cell<Option<Box<Step>>> = const { Cell::new(None) };
}

/// Gives the hits on walls, and then those between bodies. It borrows nothing, so that the world can tell the actors.
///
/// A crowd has several hits for each body, so they are made only as they are asked for.
pub(crate) struct Impacts {
    step: Option<Box<Step>>,
    wrap: Option<Rect>,
    walls_given: usize,
    /// Two for each contact.
    sides_given: usize,
}

impl Impacts {
    pub(super) fn new(wrap: Option<Rect>) -> Self {
        Impacts { step: SPARE.take(), wrap, walls_given: 0, sides_given: 0 }
    }

    pub(super) fn step(&mut self) -> &mut Step {
        self.step.get_or_insert_default()
    }
}

impl Iterator for Impacts {
    type Item = (Handle, Hit);

    fn next(&mut self) -> Option<(Handle, Hit)> {
        let step = self.step.as_ref()?;
        if let Some(&hit) = step.wall_hits.get(self.walls_given) {
            self.walls_given += 1;
            return Some(hit);
        }
        loop {
            let (contact, side) = (step.contacts.get(self.sides_given / 2)?, self.sides_given % 2);
            let ahead = step.contacts.get(self.sides_given / 2 + FETCH_AHEAD);
            if let Some(mover) = ahead.and_then(|ahead| step.movers.get(ahead.sides[1] as usize)) {
                prefetch(mover);
                prefetch(&mover.entity);
            }
            self.sides_given += 1;
            // The contacts with walls come last, and have no mover on their second side.
            let place = contact.sides[side] as usize;
            let (own, other) = (step.movers.get(place)?, step.movers.get(contact.sides[1 - side] as usize)?);
            if contact.is_pressed && contact.shares[side] > 0.0 {
                let normal = contact.normal * [-1.0, 1.0][side];
                let theirs = other.shape?.moved(offset_within(self.wrap, own.position, other.position));
                let point = own.position + own.shape?.point_toward(theirs, -normal);
                let (entity, lost_velocity) = (Some(other.entity), step.lost(place, normal));
                return Some((own.entity, Hit { entity, cell: None, tags: other.tags, point, normal, lost_velocity }));
            }
        }
    }
}

impl Drop for Impacts {
    fn drop(&mut self) {
        SPARE.set(self.step.take());
    }
}

impl Step {
    #[inline]
    fn lost(&self, mover: usize, normal: Vec2) -> Vec2 {
        normal * (self.speeds_before[mover] - self.velocities[mover] - self.knocks[mover]).dot(normal)
    }

    pub(super) fn note_wall_hits(&mut self, space: &Space) {
        for &(place, stop) in &self.stops {
            let (mover, wall) = (&self.movers[place as usize], &self.walls.list[stop.wall as usize]);
            let Some(shape) = mover.shape else { continue };
            let point = wall.shape.point_toward(shape.moved(mover.position), -stop.normal);
            let hit = space.hit(wall.entity, wall.piece, point, -stop.normal);
            self.wall_hits.push((mover.entity, Hit { lost_velocity: self.lost(place as usize, stop.normal), ..hit }));
        }
    }
}
