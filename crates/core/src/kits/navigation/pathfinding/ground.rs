//! What one step costs: walls, the number of ways and the game's rule, put together for a search.

use glam::{IVec2, ivec2};

use super::lattice::Lattice;
use super::walls::WallGrid;

/// Costs are integers, so that sums are exact. 577 / 408 is the square root of two to six digits.
pub(super) const STRAIGHT: u32 = 408;
pub(super) const DIAGONAL: u32 = 577;

/// The heaviest that a step can be. A rule that asks for more gets this.
const MAX_WEIGHT: f32 = 1000.0;

/// The straight steps, then the diagonal ones.
pub(super) const STEPS: [IVec2; 8] =
    [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

pub(super) type Rule<'a> = &'a dyn Fn(IVec2, IVec2) -> Option<f32>;
type Fits<'a> = &'a dyn Fn(IVec2, IVec2) -> bool;

/// A cost as games see it, in which a straight step on plain ground is 1.
pub(super) fn in_steps(cost: u32) -> f32 {
    cost as f32 / STRAIGHT as f32
}

/// The ground as one agent finds it. Its cells count from its own top left corner, and name the agent's top left cell.
pub(super) struct Ground<'a> {
    /// Where the agent does not fit.
    pub(super) walls: &'a WallGrid,
    /// What the game calls the top left cell.
    pub(super) corner: IVec2,
    pub(super) footprint: IVec2,
    pub(super) diagonals: bool,
    pub(super) rule: Option<Rule<'a>>,
    /// For its own cells.
    pub(super) lattice: Lattice,
    /// On staggered cells, a body that fits on two neighbours may still not fit between them. This says whether it does,
    /// of the game's cells. The number is a hash of the body's size.
    pub(super) passage: Option<(Fits<'a>, u64)>,
}

/// Tells one ground from another, as far as that can be told without asking the rule.
pub(super) type Stamp = (u64, IVec2, bool, bool);

impl Ground<'_> {
    pub(super) fn stamp(&self) -> Stamp {
        let shape = match self.lattice {
            Lattice::Square => 0,
            Lattice::Staggered { columns, even, hexagonal } => {
                u64::from_le_bytes([1, columns.into(), even.into(), hexagonal.into(), 0, 0, 0, 0])
            }
        };
        (
            self.walls.fingerprint() ^ shape ^ self.passage.map_or(0, |(_, body)| body),
            self.corner,
            self.diagonals,
            self.rule.is_some(),
        )
    }

    /// One of the game's cells as the ground counts it.
    pub(super) fn local(&self, cell: IVec2) -> IVec2 {
        cell.saturating_sub(self.corner)
    }

    /// As [`local`](Self::local), moved onto the ground if it is off it.
    pub(super) fn nearest_local(&self, cell: IVec2) -> IVec2 {
        self.local(cell).min(self.walls.size() - 1).max(IVec2::ZERO)
    }

    pub(super) fn steps(&self) -> &'static [IVec2] {
        if self.diagonals { &STEPS } else { &STEPS[..4] }
    }

    /// The cost of covering `offset` with nothing in the way.
    #[inline]
    pub(super) fn least_cost(&self, offset: IVec2) -> u32 {
        let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
        let saved_by_diagonal = if self.diagonals { 2 * STRAIGHT - DIAGONAL } else { 0 };
        (x + y) * STRAIGHT - x.min(y) * saved_by_diagonal
    }

    /// The cost of going between two cells with nothing in the way.
    #[inline]
    pub(super) fn least_cost_between(&self, from: IVec2, to: IVec2) -> u32 {
        let offset = self.lattice.offset(from, to);
        match self.lattice.is_hexagonal() {
            true => offset.abs().max_element().max(offset.element_sum().abs()) as u32 * STRAIGHT,
            false => self.least_cost(offset),
        }
    }

    /// The open cell that is nearest to `cell` as the crow flies, if there is one close by.
    pub(super) fn nearest_open(&self, cell: IVec2) -> Option<IVec2> {
        [0, 1, 4, 16].into_iter().find_map(|radius: i32| {
            let side = if self.lattice.is_square() { radius } else { 2 * radius };
            let square = (-side..=side).flat_map(|y| (-side..=side).map(move |x| cell + ivec2(x, y)));
            let distance = |other: &IVec2| self.lattice.distance_squared(cell, *other);
            square
                .filter(|other| distance(other) <= radius.pow(2) as u32 && !self.walls.is_wall(*other))
                .min_by_key(distance)
        })
    }

    /// The cost of `step` from a cell on the ground, or `None` if it cannot be taken.
    pub(super) fn step_cost(&self, from: IVec2, step: IVec2) -> Option<u32> {
        if !self.lattice.is_square() {
            return self.staggered_step_cost(from, step);
        }
        let to = from + step;
        let diagonal = step.x != 0 && step.y != 0;
        // A diagonal cuts no corner if both ways round it could be walked too.
        let can_go_round = |via| self.weight(from, via).is_some() && self.weight(via, to).is_some();
        if diagonal && !(can_go_round(ivec2(to.x, from.y)) && can_go_round(ivec2(from.x, to.y))) {
            return None;
        }
        let plain = if diagonal { DIAGONAL } else { STRAIGHT };
        // Rounding down keeps ten steps of 1.1 within a reach of 11.
        Some((self.weight(from, to)? * plain as f32) as u32)
    }

    #[inline(never)]
    fn staggered_step_cost(&self, from: IVec2, step: IVec2) -> Option<u32> {
        let to = Some(self.lattice.after(from, step)).filter(|&to| self.walls.contains(to))?;
        let can_go_round = |half_step| {
            let via = self.lattice.after(from, half_step);
            self.weight(from, via).is_some() && self.weight(via, to).is_some()
        };
        let plain = match self.lattice.crosses_a_side(step) {
            true => STRAIGHT,
            false if !self.lattice.is_hexagonal() && can_go_round(step.with_x(0)) && can_go_round(step.with_y(0)) => {
                DIAGONAL
            }
            false => return None,
        };
        let cost = (self.weight(from, to)? * plain as f32) as u32;
        let passage = self.passage.filter(|_| !self.walls.is_wall_nearby(from));
        passage.is_none_or(|(fits, _)| fits(from + self.corner, to + self.corner)).then_some(cost)
    }

    /// The heaviest of the steps that the agent's cells take.
    #[inline]
    fn weight(&self, from: IVec2, to: IVec2) -> Option<f32> {
        match self.rule {
            _ if self.walls.is_wall_nearby(to) => None,
            None => Some(1.0),
            Some(rule) if self.footprint == IVec2::ONE => {
                let weight = rule(from + self.corner, to + self.corner).filter(|weight| weight.is_finite())?;
                Some(weight.clamp(1.0, MAX_WEIGHT))
            }
            Some(rule) => self.weight_of_block(rule, from, to),
        }
    }

    #[inline(never)]
    fn weight_of_block(&self, rule: Rule, from: IVec2, to: IVec2) -> Option<f32> {
        let mut heaviest = 1.0_f32;
        for y in 0..self.footprint.y {
            for x in 0..self.footprint.x {
                // A large agent may start out hanging over the edge.
                if self.walls.contains(from + ivec2(x, y)) {
                    let part = self.corner + ivec2(x, y);
                    heaviest = heaviest.max(rule(from + part, to + part).filter(|weight| weight.is_finite())?);
                }
            }
        }
        Some(heaviest.min(MAX_WEIGHT))
    }
}
