//! A box that feels its way among blocks. Each move is tested before it is made, so none ends inside a solid.

use glam::{Vec2, vec2};

use super::blocks::{Block, Kind, each_block, each_cell};
use crate::math::{Rect, max, min};
use crate::sim::space::flush;
use crate::sim::{Handle, Space, Tags};

/// The longest move sideways between two looks at the ground.
pub(super) const STRIDE: f32 = 2.0;
/// Nearer than this is touching. It is well above the rounding of positions in a large world.
pub(super) const TOUCH: f32 = 1.0 / 16.0;

/// Which of the things that can be passed it comes down on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gait {
    Walking,
    Climbing,
    Dropping,
}

/// It only reads the space, so a copy can try a move and be thrown away.
#[derive(Clone, Copy)]
pub(super) struct Walker<'a> {
    space: &'a Space,
    me: Handle,
    pub(super) shape: Rect,
    pub(super) position: Vec2,
    /// A platform that is not in its way.
    pub(super) passing: Option<Handle>,
    pub(super) gait: Gait,
}

impl<'a> Walker<'a> {
    pub(super) fn new(space: &'a Space, me: Handle) -> Option<Self> {
        let body = space.body(me)?;
        let shape = space.bounds_at(body, Vec2::ZERO)?;
        Some(Walker { space, me, shape, position: body.position, passing: None, gait: Gait::Walking })
    }

    pub(super) fn dropping(self) -> Self {
        Walker { gait: Gait::Dropping, ..self }
    }

    pub(super) fn rect(&self) -> Rect {
        self.shape.moved(self.position)
    }

    /// The most that a slope can rise or fall over this distance.
    pub(super) fn rise_over(&self, run: f32) -> f32 {
        let cell = self.space.map().map_or(Vec2::ONE, |map| map.tile_size().as_vec2());
        run.abs() * (cell.y / cell.x).max(1.0) + TOUCH
    }

    /// Goes sideways to `x`, at most a [`STRIDE`] away and up any slope. Says whether it got there.
    pub(super) fn stride(&mut self, x: f32) -> bool {
        if self.step_to(x) {
            return true;
        }
        let (from, swept, start) = (self.rect(), self.swept(vec2(x, self.position.y)), self.position.x);
        let mut stop = x;
        self.each_block(swept, |block| {
            if block.holds(swept) && x > start && block.rect.min.x >= from.max.x {
                stop = min(stop, max(flush(block.rect.min.x, self.shape.max.x), start));
            } else if block.holds(swept) && x < start && block.rect.max.x <= from.min.x {
                stop = max(stop, min(-flush(-block.rect.max.x, -self.shape.min.x), start));
            }
        });
        self.step_to(stop);
        false
    }

    /// Goes up or down to `y`, or to the block that it gives.
    pub(super) fn fly(&mut self, y: f32) -> Option<Block> {
        let (from, swept, start) = (self.rect(), self.swept(vec2(self.position.x, y)), self.position.y);
        let mut first: Option<(f32, Block)> = None;
        self.each_block(swept, |block| {
            let (top, bottom) = (block.top_under(from), block.rect.max.y);
            let stop = if y > start {
                let lands = self.lands_on(block) && (from.max.y..swept.max.y).contains(&top);
                lands.then(|| max(flush(top, self.shape.max.y), start))
            } else {
                (block.is_solid() && bottom <= from.min.y).then(|| min(-flush(-bottom, -self.shape.min.y), start))
            };
            let is_nearer = |stop: &f32| first.is_none_or(|(first, _)| (stop - start).abs() < (first - start).abs());
            first = stop.filter(is_nearer).map(|stop| (stop, block)).or(first);
        });
        self.position.y = first.map_or(y, |(stop, _)| stop);
        first.map(|(_, block)| block)
    }

    /// Comes down on the ground if that is within reach, and otherwise stays.
    pub(super) fn settle(&mut self, reach: f32) -> Option<Block> {
        let mut trial = *self;
        trial.fly(self.position.y + reach).inspect(|_| *self = trial)
    }

    /// Rises to `y` by stepping aside, the least that will do, to one of these sides. Says whether it could.
    pub(super) fn slip_past(&mut self, y: f32, sides: &[f32], most: u8) -> bool {
        let slipped = |(pixels, side): (u8, &f32)| {
            let mut trial = *self;
            let is_aside = (0..pixels).all(|_| trial.stride(trial.position.x + side));
            (is_aside && trial.fly(y).is_none()).then_some(trial)
        };
        let mut tries = (1..=most).flat_map(|pixels| sides.iter().map(move |side| (pixels, side)));
        tries.find_map(slipped).map(|trial| *self = trial).is_some()
    }

    pub(super) fn is_inside_solid(&self) -> bool {
        let mut is_inside = false;
        self.each_block(self.rect(), |block| is_inside |= block.holds(self.rect()));
        is_inside
    }

    /// Whether it is part of the way through a one-way platform.
    pub(super) fn is_inside_ledge(&self) -> bool {
        let (own, mut is_inside) = (self.rect(), false);
        let cuts_through = |block: Block| (own.min.y..own.max.y - TOUCH).contains(&block.rect.min.y);
        self.each_block(own, |block| is_inside |= block.kind == Kind::Ledge && cuts_through(block));
        is_inside
    }

    /// The middle of a ladder that is behind its own middle, between these heights.
    pub(super) fn ladder(&self, top: f32, bottom: f32) -> Option<f32> {
        let (x, mut middle) = (self.rect().center().x, None);
        let column = Rect { min: vec2(x - TOUCH, top), max: vec2(x + TOUCH, bottom) };
        each_cell(self.space, column, Tags::LADDER, &mut |_, piece| middle = Some(piece.rect.center().x));
        middle
    }

    /// How far it is from the middle of its feet down to the slope that a corner of it rests on.
    pub(super) fn clearance(&self) -> f32 {
        let half = self.shape.size().x / 2.0;
        let sole = Rect::new(self.shape.min.x + half - TOUCH, self.shape.max.y - 1.0, 2.0 * TOUCH, 1.0);
        let mut probe = Walker { shape: sole, ..*self };
        probe.settle(self.rise_over(half));
        probe.position.y - self.position.y
    }

    /// Goes to `x`, and up by as much as a slope would take it, if there is room there.
    fn step_to(&mut self, x: f32) -> bool {
        let mut goal = vec2(x, self.position.y);
        if let Some(top) = self.top_in_way(self.swept(goal)) {
            goal.y = flush(top, self.shape.max.y);
            let is_too_high = self.position.y - goal.y > self.rise_over(x - self.position.x);
            if is_too_high || self.top_in_way(self.shape.moved(goal)).is_some() {
                return false;
            }
        }
        self.position = goal;
        true
    }

    /// What it is inside already is not in its way, so that it can always get out.
    fn top_in_way(&self, area: Rect) -> Option<f32> {
        let mut top: Option<f32> = None;
        self.each_block(area, |block| {
            if block.holds(area) && !block.holds(self.rect()) {
                top = Some(min(block.top_under(area), top.unwrap_or(f32::MAX)));
            }
        });
        top
    }

    fn lands_on(&self, block: Block) -> bool {
        match self.gait {
            Gait::Walking => true,
            Gait::Climbing => block.kind != Kind::LadderTop,
            Gait::Dropping => block.is_solid(),
        }
    }

    fn swept(&self, goal: Vec2) -> Rect {
        self.rect().union(self.shape.moved(goal))
    }

    fn each_block(&self, area: Rect, mut found: impl FnMut(Block)) {
        each_block(self.space, area, &mut |block| {
            if block.entity.is_none_or(|entity| entity != self.me && Some(entity) != self.passing) {
                found(block);
            }
        });
    }
}
