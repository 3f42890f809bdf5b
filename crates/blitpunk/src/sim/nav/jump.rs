//! Jump point search, for ground on which every step costs the same.
//!
//! Of all the equally short paths it follows only one: that which takes its diagonal steps as early as it can or, with
//! four ways, its vertical ones. Such a path bends the other way only where a wall ends, so only those cells are
//! queued. From one to the next it is a sweep (the early steps) and then a straight run, either of which may be empty.

use glam::{IVec2, ivec2};

use super::frontier::{Frontier, NO_NODE, Node};
use super::ground::{DIAGONAL, Ground, STRAIGHT};
use super::walls::WAYS;

/// Where the path between two queued cells turns from its sweep to its run.
pub(super) fn bend(from: IVec2, to: IVec2, diagonals: bool) -> IVec2 {
    let offset = to - from;
    if diagonals { from + offset.signum() * offset.abs().min_element() } else { ivec2(from.x, to.y) }
}

/// Queues the cells that can follow `node`.
#[inline]
pub(super) fn expand(ground: &Ground, frontier: &mut Frontier, goal: IVec2, id: u32, node: Node) {
    let mut jumps = Jumps { ground, frontier, goal, parent: id };
    let (cell, way) = (node.cell(), usize::from(node.arrival) % 4);
    if node.parent == NO_NODE {
        for way in (0..4).step_by(if ground.diagonals { 1 } else { 2 }) {
            jumps.run(cell, 0, way);
            jumps.sweep(cell, 0, way, (way + 1) % 4);
        }
        return;
    }
    jumps.run(cell, node.cost, way);
    for side in [(way + 1) % 4, (way + 3) % 4] {
        let beside = cell + WAYS[side];
        if !ground.walls.is_wall_nearby(beside) & ground.walls.is_wall_nearby(beside - WAYS[way]) {
            if ground.diagonals {
                jumps.run(cell, node.cost, side);
            }
            jumps.sweep(cell, node.cost, way, side);
        }
    }
}

struct Jumps<'a> {
    ground: &'a Ground<'a>,
    frontier: &'a mut Frontier,
    goal: IVec2,
    parent: u32,
}

impl Jumps<'_> {
    /// Goes straight on, and queues the goal or the first cell at which a wall beside it has ended.
    #[inline(always)]
    fn run(&mut self, from: IVec2, cost: u32, way: usize) {
        let run = self.ground.walls.run(from, way);
        let to_goal = self.goal - from;
        let steps = if to_goal.perp_dot(WAYS[way]) == 0 && (0..run.steps).contains(&to_goal.dot(WAYS[way])) {
            to_goal.dot(WAYS[way])
        } else if run.hits_wall {
            return;
        } else {
            run.steps
        };
        let cell = from + WAYS[way] * steps;
        let remaining = || self.ground.least_cost(self.goal - cell);
        self.frontier.offer(cell, cost.saturating_add(steps as u32 * STRAIGHT), self.parent, way as u8, remaining);
    }

    /// Goes diagonally between `way` and `side`, with a run along each from every cell. With four ways it goes to the
    /// `side`, with runs both ways across.
    #[inline]
    fn sweep(&mut self, mut cell: IVec2, mut cost: u32, way: usize, side: usize) {
        let (step, step_cost, other_way) = match self.ground.diagonals {
            true => (WAYS[way] + WAYS[side], DIAGONAL, side),
            false => (WAYS[side], STRAIGHT, (way + 2) % 4),
        };
        let is_wall = |cell| self.ground.walls.is_wall_nearby(cell);
        while !(is_wall(cell + step) | is_wall(cell + WAYS[side]) | (self.ground.diagonals & is_wall(cell + WAYS[way])))
        {
            cell += step;
            cost = cost.saturating_add(step_cost);
            self.run(cell, cost, way);
            self.run(cell, cost, other_way);
        }
    }
}
