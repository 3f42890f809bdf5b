use glam::Vec2;

use super::World;
use crate::sim::{Body, Handle, Handles, Hit, Hits, Tags, Tick};

/// The game's own part of an entity: usually an enum with a variant for each kind of thing.
///
/// While an actor is called it is lent out of the world, so it can change anything there. It affects other actors by
/// messages, which they can answer.
#[allow(unused_variables, reason = "the default bodies do nothing")]
pub trait Actor: Sized {
    /// The game's data that every actor can reach, such as the score. `()` if there is none.
    type Shared;
    /// What actors tell each other. `()` if they never do.
    type Message;

    /// Called once a tick, before the world moves its body.
    fn update(&mut self, cx: &mut Context<Self>);

    /// Called with each message to it, as soon as the sender has returned.
    fn receive(&mut self, message: Self::Message, cx: &mut Context<Self>) {}

    /// Called when the world, in moving its body, was stopped by something in [`Body::blocked_by`]: once for each axis.
    /// A body that has physics is told of each wall and body that it pressed on, or was pushed by.
    fn blocked(&mut self, hit: Hit, cx: &mut Context<Self>) {}
}

/// What an actor can reach while it is called. Its methods are short forms for "me".
pub struct Context<'a, A: Actor> {
    /// Every other entity, every body and the level.
    pub world: &'a mut World<A>,
    /// Input, random numbers, content and sound.
    pub tick: &'a mut Tick,
    /// The game's own data.
    pub shared: &'a mut A::Shared,
    pub(super) me: Handle,
}

impl<A: Actor> Context<'_, A> {
    /// My handle.
    pub fn me(&self) -> Handle {
        self.me
    }

    /// My body. It stays within reach until I return, even after [`despawn`](Self::despawn).
    pub fn body(&mut self) -> &mut Body {
        self.world.slot_body_mut(self.me)
    }

    /// Where I am.
    pub fn position(&self) -> Vec2 {
        self.world.slot_body(self.me).position
    }

    /// The way that I face, in degrees.
    pub fn angle(&self) -> f32 {
        self.world.slot_body(self.me).angle
    }

    /// Whether my animation is one that ends, and has.
    pub fn animation_ended(&self) -> bool {
        self.world.slot_body(self.me).graphic.has_ended(self.tick)
    }

    /// Moves me now: see [`Space::slide`](crate::Space::slide).
    pub fn slide(&mut self, by: Vec2, blocked_by: Tags) -> Hits {
        self.world.slide(self.me, by, blocked_by)
    }

    /// Knocks me back: see [`Space::knock`](crate::Space::knock).
    #[cfg(feature = "physics")]
    pub fn knock(&mut self, impulse: Vec2) {
        self.world.knock(self.me, impulse);
    }

    /// The others with one of the tags that I overlap.
    pub fn touching(&self, tags: Tags) -> Handles {
        self.world.touching(self.me, tags)
    }

    /// Whether I would overlap a tile or another entity with one of the tags, were I at `position`.
    pub fn would_hit(&self, position: Vec2, tags: Tags) -> bool {
        self.world.would_hit(self.me, position, tags)
    }

    /// The other entity with one of the tags that is nearest to me.
    pub fn nearest(&self, tags: Tags) -> Option<Handle> {
        self.world.nearest_but(Some(self.me), self.position(), tags)
    }

    /// Adds an entity, which first updates on the next tick.
    pub fn spawn(&mut self, body: Body, actor: A) -> Handle {
        self.world.spawn(body, actor)
    }

    /// Removes me from the world.
    pub fn despawn(&mut self) {
        self.world.despawn(self.me);
    }

    /// Removes me for good: see [`World::retire`].
    pub fn retire(&mut self) {
        self.world.retire(self.me);
    }

    /// Has it remembered that I was opened, lit or used: see [`World::mark`].
    pub fn mark(&mut self) {
        self.world.mark(self.me);
    }

    /// Sends a message. Messages are delivered in order as soon as I return, and dropped if their entity has gone.
    pub fn send(&mut self, to: Handle, message: A::Message) {
        self.world.dispatch.mail.push_back((to, message));
    }
}
