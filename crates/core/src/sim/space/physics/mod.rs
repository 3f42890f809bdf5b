//! Arcade physics: one step that moves all the bodies which have [`Physics`], after the actors' updates.
//!
//! A step keeps nothing for the next but each body's position, velocity and knock.

mod contact;
mod knock;
mod mover;
mod neighbors;
mod shape;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use glam::Vec2;

use self::contact::{Contact, Surface, hold_back, share_motion, share_speed, spread};
use self::mover::{Mover, Walls};
use self::neighbors::{Neighbors, leeway};
use super::{Handle, Hit, Physics, Space, wrap_into};
use crate::math::{floor, max, min};
use crate::sim::Tags;

/// Shapes that are no more than this many pixels apart touch.
const TOUCH: f32 = 1.0 / 64.0;
/// Pixels a tick.
const MAX_SPEED: f32 = 256.0;
/// A body that has been pushed comes to lie on a grid of this many steps to a pixel. Then crates stack exactly.
const GRAIN: f32 = 256.0;
/// Room is made for this many contacts, and as many walls, for each body that the world has room for.
const CONTACTS_EACH: usize = 8;

thread_local! {
    /// Kept between steps for its capacity.
    static SPARE: Cell<Option<Box<Step>>> = const { Cell::new(None) };
}

#[derive(Default)]
struct Step {
    movers: Vec<Mover>,
    /// These three are by mover, and have one more place, which stands for every wall.
    motions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    knocks: Vec<Vec2>,
    /// By mover: its velocity and knock together, as the step found them.
    speeds_before: Vec<Vec2>,
    walls: Walls,
    neighbors: Neighbors,
    contacts: Vec<Contact>,
    surfaces: Vec<Surface>,
    /// The knocks of bodies that have no physics.
    plain_knocks: Vec<(Handle, Vec2)>,
    hits: Vec<(Handle, Hit)>,
}

/// What each body hit in a step. It borrows nothing, so that the world can tell their actors.
pub(crate) struct Impacts(Option<Box<Step>>);

impl Impacts {
    pub(crate) fn hits(&self) -> &[(Handle, Hit)] {
        self.0.as_ref().map_or(&[], |step| &step.hits)
    }
}

impl Drop for Impacts {
    fn drop(&mut self) {
        SPARE.set(self.0.take());
    }
}

impl Space {
    pub(crate) fn has_knocks(&self) -> bool {
        !self.knocks.is_empty()
    }

    /// Moves the bodies that have physics or a knock, of the first so many in the spawn order.
    pub(crate) fn step(&mut self, updated: usize) -> Impacts {
        let mut step = SPARE.take().unwrap_or_default();
        step.clear(self.capacity());
        step.gather(self, updated);
        step.move_all(self);
        step.change_speeds();
        step.note_hits(self);
        step.store(self);
        Impacts(Some(step))
    }
}

fn empty<T>(list: &mut Vec<T>, capacity: usize) {
    list.clear();
    list.reserve(capacity);
}

impl Step {
    fn clear(&mut self, bodies: usize) {
        let contacts = CONTACTS_EACH * bodies;
        empty(&mut self.movers, bodies);
        for list in [&mut self.motions, &mut self.velocities, &mut self.knocks, &mut self.speeds_before] {
            empty(list, bodies + 1);
        }
        empty(&mut self.walls.list, contacts);
        empty(&mut self.contacts, contacts);
        empty(&mut self.surfaces, contacts);
        empty(&mut self.plain_knocks, bodies);
        empty(&mut self.hits, contacts);
        self.neighbors.reserve(bodies, contacts);
        self.walls.entity_tags = Tags::NONE;
    }

    /// Takes the knocks of the bodies that will move. Those of the bodies that were spawned on this tick stay.
    fn gather(&mut self, space: &mut Space, updated: usize) {
        let mut knocks = space.knocks.iter().copied().peekable();
        for (place, &entity) in space.order.iter().enumerate() {
            let Some(body) = space.body(entity) else { continue };
            if body.physics.is_none() {
                self.walls.entity_tags |= body.tags;
            }
            if place >= updated {
                continue;
            }
            while knocks.next_if(|&(knocked, _)| knocked < entity).is_some() {}
            let knock = knocks.next_if(|&(knocked, _)| knocked == entity).map(|(_, knock)| knock);
            let Some(physics) = body.physics else {
                self.plain_knocks.extend(knock.map(|knock| (entity, knock)));
                continue;
            };
            let velocity = match body.velocity.length_squared() {
                speed if speed <= MAX_SPEED * MAX_SPEED => body.velocity,
                _ => body.velocity.normalize_or_zero() * MAX_SPEED,
            };
            self.movers.push(Mover::new(space, entity, body, physics));
            self.velocities.push(velocity);
            self.knocks.push(knock.unwrap_or_default());
            self.speeds_before.push(velocity + knock.unwrap_or_default());
        }
        let last = updated.checked_sub(1).map(|place| space.order[place]);
        space.knocks.retain(|&(entity, _)| Some(entity) > last);
        space.knocks.reserve(space.slots.capacity());
        self.velocities.push(Vec2::ZERO);
        self.knocks.push(Vec2::ZERO);
    }

    fn move_all(&mut self, space: &Space) {
        let Step { movers, motions, walls, contacts, .. } = self;
        for (mover, &speed) in movers.iter_mut().zip(&self.speeds_before) {
            mover.set_off(space, walls, speed);
            motions.push(if mover.shape.is_some() { mover.position - mover.start } else { Vec2::ZERO });
        }
        self.neighbors.find(space, movers, motions, contacts);
        share_motion(contacts, motions);
        follow(space, movers, motions, walls);
        hold_back(contacts, motions);
        spread(contacts, motions);
        follow(space, movers, motions, walls);
        contacts.retain(|contact| contact.is_pressed || contact.approach(motions) >= contact.gap - TOUCH);
    }

    /// Velocities and knocks each pass from body to body on their own, so a knock goes on through bodies that steer.
    fn change_speeds(&mut self) {
        let Step { movers, contacts, surfaces, .. } = self;
        let wall = movers.len() as u32;
        for (mover, place) in movers.iter().zip(0..) {
            let stops = mover.stops.iter().flatten();
            let (sides, shares) = ([place, wall], [1.0, 0.0]);
            contacts.extend(stops.map(|stop| Contact {
                sides,
                normal: stop.normal,
                shares,
                gap: 0.0,
                limit: 0.0,
                is_pressed: true,
            }));
        }
        surfaces.extend(contacts.iter_mut().map(|contact| {
            contact.limit = 0.0;
            let one = &movers[contact.sides[0] as usize];
            let other = movers.get(contact.sides[1] as usize).unwrap_or(one);
            let (own, theirs) = (one.physics.numbers(), other.physics.numbers());
            let pull = max(one.acceleration.dot(contact.normal).abs(), other.acceleration.dot(contact.normal).abs());
            let (bounce, friction) = (max(own.bounce, theirs.bounce), min(own.friction, theirs.friction));
            Surface { bounce, friction, resting: 3.0 * pull }
        }));
        for speeds in [&mut self.velocities, &mut self.knocks] {
            if speeds.iter().any(|&speed| speed != Vec2::ZERO) {
                share_speed(contacts, surfaces, speeds);
                hold_back(contacts, speeds);
            }
        }
    }

    fn note_hits(&mut self, space: &Space) {
        let Step { movers, speeds_before, hits, .. } = self;
        let lost = |place: usize| speeds_before[place] - self.velocities[place] - self.knocks[place];
        for (place, mover) in movers.iter().enumerate() {
            for (stop, shape) in mover.stops.iter().flatten().filter_map(|stop| Some((stop, mover.shape?))) {
                let wall = &self.walls.list[stop.wall as usize];
                let point = wall.shape.point_toward(shape.moved(mover.position), -stop.normal);
                let hit = space.hit(wall.entity, wall.piece, point, -stop.normal);
                hits.push((
                    mover.entity,
                    Hit { lost_velocity: lost(place).project_onto_normalized(stop.normal), ..hit },
                ));
            }
        }
        for contact in self.contacts.iter().take_while(|contact| (contact.sides[1] as usize) < movers.len()) {
            let [one, other] = contact.sides.map(|side| &movers[side as usize]);
            let Some((own, theirs)) = one.shape.zip(other.shape).filter(|_| contact.is_pressed) else { continue };
            let theirs = theirs.moved(one.position + space.offset(one.position, other.position));
            let point = own.moved(one.position).point_toward(theirs, contact.normal);
            for (side, own, other, normal) in [(0, one, other, -contact.normal), (1, other, one, contact.normal)] {
                if contact.shares[side] > 0.0 {
                    let lost_velocity = lost(contact.sides[side] as usize).project_onto_normalized(normal);
                    let (entity, tags) = (Some(other.entity), other.tags);
                    hits.push((own.entity, Hit { entity, cell: None, tags, point, normal, lost_velocity }));
                }
            }
        }
    }

    fn store(&mut self, space: &mut Space) {
        let (wrap, waiting) = (space.wrap, space.knocks.len());
        for ((mover, &velocity), &knock) in self.movers.iter().zip(&self.velocities).zip(&self.knocks) {
            let body = space.slot_body_mut(mover.entity);
            body.position = wrap.map_or(mover.position, |edges| wrap_into(edges, mover.position));
            body.velocity = velocity;
            space.knocks.extend(knock::fade(knock, mover.physics).map(|left| (mover.entity, left)));
        }
        for &(entity, knock) in &self.plain_knocks {
            let hits = space.slide(entity, knock, space.slot_body(entity).blocked_by);
            let left = hits.into_iter().fold(knock, |left, hit| left - hit.lost_velocity);
            space.knocks.extend(knock::fade(left, Physics::new()).map(|left| (entity, left)));
            self.hits.extend(hits.into_iter().map(|hit| (entity, hit)));
        }
        if waiting + self.plain_knocks.len() > 0 {
            space.knocks.sort_unstable_by_key(|&(entity, _)| entity);
        }
    }
}

/// Moves each mover to where its motion now ends, and cuts that motion to what the walls have allowed.
fn follow(space: &Space, movers: &mut [Mover], motions: &mut [Vec2], walls: &mut Walls) {
    for (mover, motion) in movers.iter_mut().zip(motions) {
        let so_far = mover.position - mover.start;
        if let Some(shape) = mover.shape.filter(|_| *motion != so_far) {
            mover.go_to(space, walls, on_grain(mover.start + leeway(shape, so_far).nearest(*motion)));
            *motion = mover.position - mover.start;
        }
    }
}

fn on_grain(position: Vec2) -> Vec2 {
    // Further out, an `f32` is no finer than the grain.
    let is_fine = position.abs().cmplt(Vec2::splat((1 << 23) as f32 / GRAIN));
    Vec2::select(is_fine, floor(position * GRAIN + 0.5).as_vec2() / GRAIN, position)
}
