//! What starts a conversation, opens a door or springs a trap.

use serde::{Deserialize, Serialize};

use crate::sim::{Action, Actor, Context, Tags};

/// Tells an actor when someone walks into it, or stands at it and presses a button. Keep one in the actor.
///
/// ```
/// # use blitpunk::prelude::*;
/// # tags!(PLAYER);
/// fn is_spoken_to<A: Actor>(trigger: &mut Trigger, cx: &mut Context<A>) -> bool {
///     trigger.used(cx, PLAYER, Action::UP)
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trigger {
    is_touched: bool,
}

impl Trigger {
    /// Whether an entity with one of the tags touches me now, and none did when this was last asked. So one that stays
    /// where a conversation has ended does not start it again.
    pub fn touched<A: Actor>(&mut self, cx: &Context<A>, by: Tags) -> bool {
        let was_touched = std::mem::replace(&mut self.is_touched, !cx.touching(by).is_empty());
        self.is_touched && !was_touched
    }

    /// Whether an entity with one of the tags touches me, and a player pressed the action on this tick.
    pub fn used<A: Actor>(&mut self, cx: &Context<A>, by: Tags, action: Action) -> bool {
        self.touched(cx, by);
        self.is_touched && cx.tick.pressed(action)
    }

    /// Whether it was being touched when it was last asked: the time to draw a prompt.
    pub fn is_touched(&self) -> bool {
        self.is_touched
    }
}
