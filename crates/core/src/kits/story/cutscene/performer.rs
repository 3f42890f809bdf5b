//! An entity that a script moves, fades and animates.

use std::collections::VecDeque;

use blitpunk_content::cutscene::{Leg, Place, Word};
use blitpunk_content::{Result, Script, Sheet};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::smallvec;

use super::ground::Ground;
use crate::kits::motion::{Lerp, Tween};
use crate::sim::{Graphic, Handle, Space, Tick};

const STANDING: &str = "idle";
const WALKING: &str = "walk";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Performer {
    pub(super) entity: Handle,
    /// Whether the game gave it, and so keeps it.
    pub(super) is_cast: bool,
    /// The tile that the first of `runs` starts from.
    origin: Vec2,
    runs: VecDeque<Run>,
    /// How many ticks of the first run have passed.
    elapsed: f32,
    /// Whether the next command waits for its runs.
    awaited: bool,
    /// Whether its walking animation was put on for a walk, and not by the script.
    strides: bool,
    /// Ticks until an animation that ends has ended.
    posing: u32,
    fade: Option<Tween<f32>>,
}

/// A straight part of a walk. A turn on the spot is one too, so that it keeps its place among them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Run {
    to: Vec2,
    ticks: f32,
    faces_left: Option<bool>,
}

impl Performer {
    pub(super) fn new(entity: Handle, is_cast: bool) -> Self {
        let (origin, runs, elapsed, awaited, strides, posing, fade) = Default::default();
        Performer { entity, is_cast, origin, runs, elapsed, awaited, strides, posing, fade }
    }

    /// Notes where the game has put it.
    pub(super) fn take_bearings(&mut self, space: &Space, foothold: Vec2) {
        if let Some(body) = space.body(self.entity) {
            self.origin = Ground::of(space, foothold).tiles(body.position);
        }
    }

    pub(super) fn place(&mut self, place: &Place, space: &mut Space, foothold: Vec2) {
        self.origin = place.position;
        self.put(Ground::of(space, foothold).pixels(place.position), place.faces_left, space);
        self.restyle(space, |graphic| graphic.style.alpha = place.alpha);
    }

    /// The tile that it will stand on when it has done all its walking.
    pub(super) fn goal(&self) -> Vec2 {
        self.runs.back().map_or(self.origin, |run| run.to)
    }

    pub(super) fn is_awaited(&self) -> bool {
        self.awaited
    }

    pub(super) fn is_still(&self) -> bool {
        self.runs.is_empty() && self.posing == 0 && self.fade.is_none()
    }

    /// Queues a walk, and says whether there is a way. If there is none, it queues a jump.
    pub(super) fn walk(
        &mut self,
        leg: &Leg,
        climb: u32,
        awaited: bool,
        tick: &Tick,
        space: &mut Space,
        foothold: Vec2,
    ) -> bool {
        let (ground, goal) = (Ground::of(space, foothold), leg.goal(self.goal()));
        let way = if leg.straight { Some(smallvec![goal]) } else { ground.way(self.goal(), goal, climb) };
        for &to in way.as_deref().unwrap_or(&[goal]) {
            let from = self.goal();
            let ticks = if way.is_some() { from.distance(to) * tick.rate as f32 / leg.speed } else { 0.0 };
            let across = ground.pixels(to).x - ground.pixels(from).x;
            self.runs.push_back(Run { to, ticks, faces_left: (across != 0.0).then_some(across < 0.0) });
        }
        self.awaited |= awaited;
        self.travel(0.0, tick, space, foothold);
        way.is_some()
    }

    pub(super) fn face(&mut self, left: bool, tick: &Tick, space: &mut Space, foothold: Vec2) {
        self.runs.push_back(Run { to: self.goal(), ticks: 0.0, faces_left: Some(left) });
        self.travel(0.0, tick, space, foothold);
    }

    pub(super) fn fade(&mut self, to: f32, ticks: u32, space: &mut Space) {
        let from = space.body(self.entity).map_or(to, |body| body.graphic.style.alpha);
        self.fade = Some(Tween::new(from, to, ticks));
        if ticks == 0 {
            self.show_fade(Tween::finish, space);
        }
    }

    /// Says how many ticks the animation lasts, or one round of it if it loops.
    pub(super) fn animate(&mut self, name: &Word, script: &Script, tick: &Tick, space: &mut Space) -> Result<u32> {
        (self.strides, self.posing) = (false, 0);
        self.restyle(space, |graphic| graphic.restart(&name.text));
        let Some(graphic) = self.graphic(space).filter(|graphic| graphic.sheet != "") else { return Ok(0) };
        let sheet = tick.load::<Sheet>(graphic.sheet)?;
        let found = graphic.find(&sheet).map_err(|error| script.locate(error, name.offset))?;
        let Some(animation) = found else { return Ok(0) };
        let ticks = |millis: u64| millis.saturating_mul(tick.rate.into()).div_ceil(1000).try_into().unwrap_or(u32::MAX);
        self.posing = animation.duration().map_or(0, ticks);
        Ok(ticks(animation.duration().unwrap_or(animation.cycle())))
    }

    pub(super) fn advance(&mut self, tick: &Tick, space: &mut Space, foothold: Vec2) {
        self.posing = self.posing.saturating_sub(1);
        self.show_fade(|fade| _ = fade.update(), space);
        self.travel(1.0, tick, space, foothold);
    }

    pub(super) fn finish(&mut self, tick: &Tick, space: &mut Space, foothold: Vec2) {
        let posing = std::mem::take(&mut self.posing);
        self.restyle(space, |graphic| *graphic = graphic.advanced(posing));
        self.show_fade(Tween::finish, space);
        self.travel(f32::INFINITY, tick, space, foothold);
    }

    fn show_fade(&mut self, move_on: impl FnOnce(&mut Tween<f32>), space: &mut Space) {
        if let Some(mut fade) = self.fade.take() {
            move_on(&mut fade);
            self.restyle(space, |graphic| graphic.style.alpha = fade.value());
            self.fade = Some(fade).filter(|fade| !fade.is_finished());
        }
    }

    fn travel(&mut self, ticks: f32, tick: &Tick, space: &mut Space, foothold: Vec2) {
        self.elapsed += ticks;
        while let Some(&Run { to, ticks, faces_left }) = self.runs.front() {
            let ground = Ground::of(space, foothold);
            if self.elapsed < ticks {
                // Not the vector's own `lerp`, which lets an axis that should stand still waver across a pixel's edge.
                self.put(
                    Lerp::lerp(ground.pixels(self.origin), ground.pixels(to), self.elapsed / ticks),
                    faces_left,
                    space,
                );
                return self.stride(tick, space);
            }
            self.put(ground.pixels(to), faces_left, space);
            (self.origin, self.elapsed) = (to, self.elapsed - ticks);
            self.runs.pop_front();
        }
        (self.elapsed, self.awaited) = (0.0, false);
        if std::mem::take(&mut self.strides) {
            self.restyle(space, |graphic| graphic.play(STANDING));
        }
    }

    fn stride(&mut self, tick: &Tick, space: &mut Space) {
        let standing =
            self.graphic(space).filter(|graphic| graphic.sheet != "" && graphic.animation() == Some(STANDING.into()));
        let sheet = standing.and_then(|graphic| tick.assets.or_report(tick.load::<Sheet>(graphic.sheet)));
        if sheet.is_some_and(|sheet| sheet.animation(WALKING).is_some()) {
            self.strides = true;
            self.restyle(space, |graphic| graphic.play(WALKING));
        }
    }

    fn put(&self, position: Vec2, faces_left: Option<bool>, space: &mut Space) {
        if let Some(body) = space.body_mut(self.entity) {
            (body.position, body.velocity) = (position, Vec2::ZERO);
            body.graphic.style.flip.horizontal = faces_left.unwrap_or(body.graphic.style.flip.horizontal);
        }
    }

    fn graphic(&self, space: &Space) -> Option<Graphic> {
        space.body(self.entity).map(|body| body.graphic)
    }

    fn restyle(&self, space: &mut Space, change: impl FnOnce(&mut Graphic)) {
        if let Some(body) = space.body_mut(self.entity) {
            change(&mut body.graphic);
        }
    }
}
