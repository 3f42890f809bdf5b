//! Pairs that press on each other, and how their motions and speeds are shared out.
//!
//! Each is done twice over. First the two sides give way by their masses, which moves a row of crates or spreads a crowd,
//! but leaves some overlap. Then whoever still presses on gives up that much of its own motion, whatever its mass. That
//! carries a wall's "no" back through any row, so a heavy body cannot crush a light one.

use glam::Vec2;

use super::TOUCH;
use crate::math::{max, min};

/// How often each contact shares out by mass.
const ROUNDS: usize = 4;
/// The most rounds of holding back. A row is settled from one end in two, and a heap in more.
const FIRM_ROUNDS: usize = 6;
/// Less than this many pixels is not worth another round.
const SETTLED: f32 = 1.0 / 1024.0;

#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// Places in the list of movers. Every wall is the place after the last.
    pub(super) sides: [u32; 2],
    /// From the first side toward the second.
    pub(super) normal: Vec2,
    /// How much of a push each side takes. It is 0 for a side that is not blocked by the other.
    pub(super) shares: [f32; 2],
    /// How much nearer they would like to come at most. It is negative if they overlap.
    pub(super) gap: f32,
    /// How much nearer they may come under pressure.
    pub(super) limit: f32,
    pub(super) is_pressed: bool,
}

/// What a contact does to speeds.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub(super) bounce: f32,
    pub(super) friction: f32,
    /// It does not bounce when it is slower than this, so that gravity lets it come to rest.
    pub(super) resting: f32,
}

impl Contact {
    #[inline]
    pub(super) fn of(&self, motions: &[Vec2]) -> [Vec2; 2] {
        [motions[self.sides[0] as usize], motions[self.sides[1] as usize]]
    }

    #[inline]
    pub(super) fn approach(&self, motions: &[Vec2]) -> f32 {
        let [one, other] = self.of(motions);
        (one - other).dot(self.normal)
    }

    #[inline]
    fn part(&self, motions: &mut [Vec2], by: Vec2, shares: [f32; 2]) {
        motions[self.sides[0] as usize] -= by * shares[0];
        motions[self.sides[1] as usize] += by * shares[1];
    }
}

pub(super) fn share_motion(contacts: &mut [Contact], motions: &mut [Vec2]) {
    for _ in 0..ROUNDS {
        for contact in contacts.iter_mut() {
            let excess = contact.approach(motions) - contact.gap;
            let excess = if excess > 0.0 { excess } else { 0.0 };
            contact.part(motions, contact.normal * excess, contact.shares);
            contact.is_pressed |= excess > 0.0;
        }
    }
}

pub(super) fn share_speed(contacts: &[Contact], surfaces: &[Surface], speeds: &mut [Vec2]) {
    for _ in 0..ROUNDS {
        for (contact, surface) in contacts.iter().zip(surfaces) {
            let [one, other] = contact.of(speeds);
            let approach = (one - other).dot(contact.normal);
            let approach = if approach > 0.0 { approach } else { 0.0 };
            let push = approach * if approach > surface.resting { 1.0 + surface.bounce } else { 1.0 };
            let mut change = contact.normal * push;
            if surface.friction > 0.0 {
                let (along, grip) = (contact.normal.perp(), push * surface.friction);
                change += along * min(max((one - other).dot(along), -grip), grip);
            }
            contact.part(speeds, change, contact.shares);
        }
    }
}

/// It only ever makes a motion shorter, so it comes to an end: at worst, nobody moves.
pub(super) fn hold_back(contacts: &[Contact], motions: &mut [Vec2]) {
    for round in 0..FIRM_ROUNDS {
        let mut is_settled = true;
        let mut hold = |contact: &Contact| {
            let excess = contact.approach(motions) - if contact.limit > 0.0 { contact.limit } else { 0.0 };
            if excess > SETTLED {
                let ([one, other], gives) = (contact.of(motions), contact.shares.map(|share| share > 0.0));
                let press = |motion: f32, gives| if gives && motion > 0.0 { motion } else { 0.0 };
                let presses = [press(one.dot(contact.normal), gives[0]), press(-other.dot(contact.normal), gives[1])];
                let total = presses[0] + presses[1];
                if total > SETTLED {
                    contact.part(motions, contact.normal * min(excess / total, 1.0), presses);
                    is_settled = false;
                }
            }
        };
        match round % 2 {
            0 => contacts.iter().for_each(&mut hold),
            _ => contacts.iter().rev().for_each(&mut hold),
        }
        if is_settled {
            return;
        }
    }
}

/// Parts those that are still too deep in each other. Holding back alone would lock a heap that was spawned on one spot.
pub(super) fn spread(contacts: &[Contact], motions: &mut [Vec2]) {
    for contact in contacts {
        let excess = contact.approach(motions) - contact.limit;
        if excess > TOUCH {
            contact.part(motions, contact.normal * excess, contact.shares);
        }
    }
}
