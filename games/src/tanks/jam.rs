//! Noticing that a tank is getting nowhere, and getting it out.

use blitpunk::Controls;
use blitpunk::prelude::*;

use super::OBSTACLES;
use super::unit::Unit;

/// A tank that has gone this far is getting somewhere.
const HEADWAY: f32 = 5.0;
/// How far it backs out.
const WAY_OUT: f32 = 20.0;
/// It gives up after driving against something for what should have been this many pixels.
const FUTILE: f32 = 16.0;
/// It also gives up after standing for as long as it takes to turn this many degrees.
const PATIENCE: f32 = 150.0;
/// The ways out that it tries, in degrees from straight back: those that need the least turning come first.
const WAYS: [f32; 12] = [0.0, 30.0, -30.0, 180.0, 150.0, -150.0, 60.0, -60.0, 120.0, -120.0, 90.0, -90.0];

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Jam {
    /// Where it last made headway, and the ticks and the driving since.
    anchor: Vec2,
    ticks: u32,
    driven: f32,
    /// The heading to get out by.
    exit: Option<f32>,
}

impl Jam {
    /// Call it on each tick that the tank wants to move. While that is jammed, these controls take over.
    pub(super) fn controls(
        &mut self,
        me: Handle,
        hull: &Vehicle,
        world: &World<Unit>,
        random: &mut Random,
    ) -> Option<Controls> {
        let position = world.body(me)?.position;
        self.ticks += 1;
        self.driven += hull.speed.abs();
        let distance = position.distance(self.anchor);
        if distance > if self.exit.is_some() { WAY_OUT } else { HEADWAY } {
            *self = Jam { anchor: position, ..Jam::default() };
        } else if self.driven > distance + FUTILE || self.ticks as f32 * hull.turn_rate > PATIENCE {
            // Either hand, or two tanks that meet would mirror each other for ever.
            let hand = if random.chance(0.5) { 1.0 } else { -1.0 };
            let back = if hull.speed < 0.0 { hull.heading } else { hull.heading + 180.0 };
            let room = |heading: &f32| {
                let step = |steps: &u32| position + math::direction(*heading) * WAY_OUT * *steps as f32 / 5.0;
                (1..=5).take_while(|steps| !world.would_hit(me, step(steps), OBSTACLES)).count()
            };
            let exit = WAYS.iter().rev().map(|way| back + way * hand).max_by_key(room);
            *self = Jam { anchor: position, exit, ..Jam::default() };
        }
        let exit = self.exit?;
        let (heading, gear) =
            if math::turn(hull.heading, exit).abs() > 90.0 { (exit + 180.0, -1.0) } else { (exit, 1.0) };
        Some(Controls { turn: math::turn(hull.heading, heading) / hull.turn_rate, throttle: gear })
    }

    /// Call it when the tank is content to stand.
    pub(super) fn rest(&mut self) {
        *self = Jam { anchor: self.anchor, ..Jam::default() };
    }

    pub(super) fn is_backing_out(&self) -> bool {
        self.exit.is_some()
    }
}
