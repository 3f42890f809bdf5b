//! Arcade physics: one step that moves all the bodies which have [`Physics`], after the actors' updates.
//!
//! A step keeps nothing for the next but each body's position, velocity and knock.

mod contact;
mod impacts;
mod knock;
mod mover;
mod neighbors;
mod shape;
#[cfg(test)]
mod tests;
mod walls;

use glam::Vec2;

use self::contact::{Contact, RIGID_ROUNDS, SOFT_ROUNDS, Surface, hold_back, share_motion, share_speed, spread};
use self::impacts::Impacts;
use self::mover::{Mover, Stop};
use self::neighbors::Neighbors;
use self::walls::Walls;
use super::{Body, Handle, Hit, Physics, Space, wrap_into};
use crate::math::{Rect, max, min};
use crate::sim::Tags;

/// Shapes that are no more than this many pixels apart touch.
const TOUCH: f32 = 1.0 / 64.0;
/// Pixels a tick.
const MAX_SPEED: f32 = 256.0;
/// A body that has been pushed comes to lie on a grid of this many steps to a pixel. Then crates stack exactly.
const GRAIN: f32 = 256.0;
/// Room is made for this many contacts, and as many walls, for each body that the world has room for.
const CONTACTS_EACH: usize = 8;

#[derive(Default)]
struct Step {
    movers: Vec<Mover>,
    /// These three are by mover, and have one more place, which stands for every wall.
    motions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    knocks: Vec<Vec2>,
    /// By mover: its velocity and knock together, as the step found them.
    speeds_before: Vec<Vec2>,
    /// Whether any mover has some bounce or friction.
    has_surfaces: bool,
    walls: Walls,
    /// The walls that have stopped each mover.
    stops: Vec<(u32, Stop)>,
    neighbors: Neighbors,
    contacts: Vec<Contact>,
    /// Copies of the rigid ones.
    rigid: Vec<Contact>,
    /// By contact, unless no mover has any bounce or friction.
    surfaces: Vec<Surface>,
    /// The knocks of bodies that have no physics.
    plain_knocks: Vec<(Handle, Vec2)>,
    wall_hits: Vec<(Handle, Hit)>,
}

impl Space {
    pub(crate) fn has_knocks(&self) -> bool {
        !self.knocks.is_empty()
    }

    /// Moves the bodies that have physics or a knock, of the first so many in the spawn order.
    pub(crate) fn step(&mut self, updated: usize) -> Impacts {
        let mut impacts = Impacts::new(self.wrap);
        let step = impacts.step();
        step.clear(self.capacity());
        step.gather(self, updated);
        step.move_all(self);
        step.change_speeds(self);
        step.note_wall_hits(self);
        step.store(self);
        impacts
    }

    /// Moves a body that has physics as far as the walls allow, and takes some speed from it: from its knock first.
    pub(crate) fn pull(&mut self, entity: Handle, way: Vec2, distance: f32, speed: f32) {
        let Some((body, physics)) = self.body(entity).and_then(|body| Some((body, body.physics?))) else { return };
        let (mut mover, mut spare) = (Mover::new(self, entity, body, physics), Impacts::new(None));
        let walls = &mut spare.step().walls;
        walls.start(self, Tags::ALL, body.blocked_by);
        mover.go_to(self, walls, body.position + way * min(distance, MAX_SPEED));
        let of_knock = min(max(0.0, -self.knockback(entity).dot(way)), speed);
        if of_knock > 0.0 {
            self.knock(entity, way * (of_knock / mover.lightness));
        }
        let body = self.slot_body_mut(entity);
        (body.position, body.velocity) = (mover.position, body.velocity + way * (speed - of_knock));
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
        empty(&mut self.stops, 2 * bodies);
        empty(&mut self.contacts, contacts);
        empty(&mut self.rigid, contacts);
        empty(&mut self.surfaces, contacts);
        empty(&mut self.plain_knocks, bodies);
        empty(&mut self.wall_hits, 2 * bodies);
        self.neighbors.reserve(bodies, contacts);
        self.has_surfaces = false;
    }

    /// Takes the knocks of the bodies that will move. Those of the bodies that were spawned on this tick stay.
    fn gather(&mut self, space: &mut Space, updated: usize) {
        let mut knocks = space.knocks.iter().copied().peekable();
        let (mut entity_tags, mut blocking) = (Tags::NONE, Tags::NONE);
        for (place, &entity) in space.order.iter().enumerate() {
            space.fetch_ahead_of(place);
            let Some(body) = space.body(entity) else { continue };
            if body.physics.is_none() {
                entity_tags |= body.tags;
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
            self.has_surfaces |= physics.has_surface();
            blocking |= body.blocked_by;
            self.movers.push(Mover::new(space, entity, body, physics));
            self.velocities.push(velocity);
            self.knocks.push(knock.unwrap_or_default());
            self.speeds_before.push(velocity + knock.unwrap_or_default());
        }
        self.walls.start(space, entity_tags, blocking);
        let last = updated.checked_sub(1).map(|place| space.order[place]);
        space.knocks.retain(|&(entity, _)| Some(entity) > last);
        space.knocks.reserve(space.slots.capacity());
        self.velocities.push(Vec2::ZERO);
        self.knocks.push(Vec2::ZERO);
    }

    fn move_all(&mut self, space: &Space) {
        let Step { movers, motions, walls, contacts, rigid, .. } = self;
        for (mover, &speed) in movers.iter_mut().zip(&self.speeds_before) {
            mover.set_off(space, walls, speed);
            motions.push(if mover.shape.is_some() { mover.position - mover.start } else { Vec2::ZERO });
        }
        self.neighbors.find(space, movers, motions, contacts);
        share_motion(contacts, motions);
        follow(space, movers, motions, walls);
        hold_back(SOFT_ROUNDS, contacts, motions);
        rigid.extend(contacts.iter().filter(|contact| contact.is_rigid));
        hold_back(RIGID_ROUNDS, rigid, motions);
        spread(contacts, motions);
        follow(space, movers, motions, walls);
        // As `retain`, without the branch.
        let mut kept = 0;
        for index in 0..contacts.len() {
            let contact = contacts[index];
            contacts[kept] = Contact { gap: 0.0, limit: 0.0, ..contact };
            kept += usize::from(contact.is_pressed | (contact.approach(motions) >= contact.gap - TOUCH));
        }
        contacts.truncate(kept);
    }

    /// Velocities and knocks each pass from body to body on their own, so a knock goes on through bodies that steer.
    fn change_speeds(&mut self, space: &Space) {
        let Step { movers, stops, contacts, rigid, surfaces, .. } = self;
        for (mover, place) in movers.iter().zip(0..) {
            for &stop in mover.stops.iter().flatten() {
                stops.push((place, stop));
                contacts.push(Contact::with_wall([place, movers.len() as u32], stop.normal));
            }
        }
        if self.has_surfaces {
            let body = |side: u32| movers.get(side as usize).map(|mover| space.slot_body(mover.entity));
            surfaces.extend(contacts.iter().filter_map(|contact| {
                let one = body(contact.sides[0])?;
                Some(surface(one, body(contact.sides[1]).unwrap_or(one), contact.normal))
            }));
        }
        // A blow that is still on its way along a bouncy row goes on with the next tick.
        let is_dead = |index: usize| surfaces.get(index).is_none_or(|surface| surface.bounce == 0.0);
        rigid.clear();
        rigid.extend(
            (0..contacts.len())
                .filter(|&index| contacts[index].is_rigid && is_dead(index))
                .map(|index| contacts[index]),
        );
        for speeds in [&mut self.velocities, &mut self.knocks] {
            if speeds.iter().any(|&speed| speed != Vec2::ZERO) {
                share_speed(contacts, surfaces, speeds);
                hold_back(RIGID_ROUNDS, rigid, speeds);
            }
        }
    }

    fn store(&mut self, space: &mut Space) {
        let (wrap, waiting) = (space.wrap, space.knocks.len());
        for ((mover, &velocity), &knock) in self.movers.iter().zip(&self.velocities).zip(&self.knocks) {
            let body = space.slot_body_mut(mover.entity);
            body.position = wrap.map_or(mover.position, |edges| wrap_into(edges, mover.position));
            body.velocity = velocity;
            let physics = body.physics.unwrap_or_default();
            space.knocks.extend(knock::fade(knock, physics).map(|left| (mover.entity, left)));
        }
        for &(entity, knock) in &self.plain_knocks {
            let hits = space.slide(entity, knock, space.slot_body(entity).blocked_by);
            let left = hits.into_iter().fold(knock, |left, hit| left - hit.lost_velocity);
            space.knocks.extend(knock::fade(left, Physics::new()).map(|left| (entity, left)));
            self.wall_hits.extend(hits.into_iter().map(|hit| (entity, hit)));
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
        if *motion != so_far && mover.shape.is_some() {
            let reach = Rect { min: so_far.min(Vec2::ZERO), max: so_far.max(Vec2::ZERO) }.grown(mover.leeway);
            mover.go_to(space, walls, on_grain(mover.start + reach.nearest(*motion)));
            *motion = mover.position - mover.start;
        }
    }
}

#[inline]
fn on_grain(position: Vec2) -> Vec2 {
    // An `f32` of this size has no finer steps than the grain, so adding it rounds.
    let rounder = Vec2::splat((1 << 23) as f32 / GRAIN).copysign(position);
    Vec2::select(position.abs().cmplt(rounder.abs()), position + rounder - rounder, position)
}

fn surface(one: &Body, other: &Body, normal: Vec2) -> Surface {
    let (own, theirs) = (one.physics.unwrap_or_default().numbers(), other.physics.unwrap_or_default().numbers());
    let pull = max(one.acceleration.dot(normal).abs(), other.acceleration.dot(normal).abs());
    Surface {
        bounce: max(own.bounce, theirs.bounce),
        friction: min(own.friction, theirs.friction),
        resting: 3.0 * pull,
    }
}
