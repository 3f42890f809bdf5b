//! A way from cell to cell.

use glam::IVec2;
use serde::Serialize;
use smallvec::SmallVec;

use super::ground::{Ground, in_steps};
use super::walls::MAX_SIDE;
use crate::sim::checked::{Checked, deserialize_checked, require};

/// The cheapest way from one cell to another or, if there is none, to the nearest cell that can be reached.
///
/// It holds 16 corners without allocating.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Trail {
    corners: SmallVec<[IVec2; 16]>,
    cost: u32,
    reaches_goal: bool,
}

impl Trail {
    /// Whether it ends at the goal that was asked for.
    pub fn reaches_goal(&self) -> bool {
        self.reaches_goal
    }

    /// The sum of its steps. On plain ground a straight one is 1 and a diagonal one √2.
    pub fn cost(&self) -> f32 {
        in_steps(self.cost)
    }

    /// Its last cell.
    pub fn end(&self) -> IVec2 {
        self.corners.last().copied().unwrap_or_default()
    }

    /// Its first cell, those at which it turns, and its last.
    pub fn corners(&self) -> &[IVec2] {
        &self.corners
    }

    /// Every cell in turn, the first included.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> {
        self.steps().map(|(cell, _)| cell).chain(self.corners.last().copied())
    }

    pub(super) fn with_room(corners: usize) -> Self {
        Self { corners: SmallVec::with_capacity(corners), ..Self::default() }
    }

    /// Each cell but the last, and the step from it.
    fn steps(&self) -> impl Iterator<Item = (IVec2, IVec2)> {
        self.corners.windows(2).flat_map(|leg| {
            let (from, offset) = (leg[0], leg[1] - leg[0]);
            (0..offset.abs().max_element()).map(move |steps| (from + offset.signum() * steps, offset.signum()))
        })
    }

    pub(super) fn can_be_walked(&self, ground: &Ground) -> bool {
        let costs = self.steps().map(|(cell, step)| ground.step_cost(ground.local(cell), step));
        costs.map(|cost| cost.map(u64::from)).sum::<Option<u64>>() == Some(self.cost.into())
    }

    /// Becomes the way through `cells`, which run from the end back to the start, each in line with the last.
    pub(super) fn retrace(&mut self, cells: impl IntoIterator<Item = IVec2>, cost: u32, goal: IVec2) {
        self.corners.clear();
        for cell in cells {
            match &mut self.corners[..] {
                [.., last] if *last == cell => {}
                [.., before, last] if (*last - *before).signum() == (cell - *last).signum() => *last = cell,
                _ => self.corners.push(cell),
            }
        }
        self.corners.reverse();
        (self.cost, self.reaches_goal) = (cost, self.end() == goal);
    }

    /// Copies `other` into the memory that it has.
    pub(super) fn copy_from(&mut self, other: &Trail) {
        self.corners.clone_from(&other.corners);
        (self.cost, self.reaches_goal) = (other.cost, other.reaches_goal);
    }
}

deserialize_checked!(Trail { corners: SmallVec<[IVec2; 16]>, cost: u32, reaches_goal: bool });

impl Trail {
    fn check(&self) -> Checked {
        let is_straight = |leg: &[IVec2]| {
            let (across, down) = (leg[0].x.abs_diff(leg[1].x), leg[0].y.abs_diff(leg[1].y));
            (across == 0 || down == 0 || across == down) && across.max(down) <= MAX_SIDE as u32
        };
        require(self.corners.windows(2).all(is_straight), "a trail has a leg that no grid has")
    }
}
