//! Jump point search, for ground on which every step costs the same.
//!
//! Of all the equally short paths it follows only one: that which takes its diagonal steps as early as it can or, with
//! four ways, its vertical ones. Such a path bends the other way only where a wall ends, so only those cells are
//! queued. From one to the next it is a sweep (the early steps) and then a straight run, either of which may be empty.

use glam::{IVec2, ivec2};

use super::frontier::{Frontier, NO_NODE, Node};
use super::ground::{DIAGONAL, Ground, STRAIGHT};
use super::walls::{CELLS_PER_VIEW, Facing, View, WAYS};

/// A sweep that is this long is queued to go on later, which it never has to if it leads away from the goal.
const LONGEST_SWEEP: u32 = 16;

/// How many landings are gathered before they are queued.
const BATCH: usize = 8;

/// Where the path between two queued cells turns from its sweep to its run.
pub(super) fn bend(from: IVec2, to: IVec2, diagonals: bool) -> IVec2 {
    let offset = to - from;
    if diagonals { from + offset.signum() * offset.abs().min_element() } else { ivec2(from.x, to.y) }
}

/// What a node keeps of how it was come to: by a sweep between two ways or, if they are the same, by a run.
fn arrival(way: usize, side: usize) -> u8 {
    (way + 4 * side) as u8
}

/// Queues the cells that can follow `node`.
#[inline(always)]
pub(super) fn expand(ground: &Ground, frontier: &mut Frontier, goal: IVec2, id: u32, node: Node) {
    let mut jumps = Jumps { ground, frontier, goal, parent: id, landings: Default::default(), landed: 0 };
    let (cell, way, side) = (node.cell(), usize::from(node.arrival % 4), usize::from(node.arrival / 4));
    if node.parent == NO_NODE {
        jumps.set_out(cell);
    } else if side != way {
        jumps.turn(cell, node.cost, way, side);
    } else {
        let lane = jumps.lane(way);
        jumps.run(&lane, cell, node.cost);
        let behind = lane.facing.view(lane.facing.place(cell) - 1);
        let wall_ends = |side: u64| u32::from(side & 0b11 == 0b01);
        // A bit for each number of right turns that leads round the end of a wall.
        let mut turns = wall_ends(behind.right) << 1 | wall_ends(behind.left) << 3;
        while turns != 0 {
            jumps.turn(cell, node.cost, way, (way + turns.trailing_zeros() as usize) % 4);
            turns &= turns - 1;
        }
    }
    jumps.queue_landings();
}

/// The jumps from one node.
struct Jumps<'a> {
    ground: &'a Ground<'a>,
    frontier: &'a mut Frontier,
    goal: IVec2,
    parent: u32,
    /// Whether a run is worth queueing is a coin toss to the processor. So every run is written here, and only the
    /// count depends on that, which saves a quarter of the time on a cluttered map.
    landings: [Landing; BATCH],
    landed: usize,
}

#[derive(Clone, Copy, Default)]
struct Landing {
    cell: IVec2,
    cost: u32,
    arrival: u8,
}

/// What all runs in one direction share.
struct Lane<'a> {
    facing: Facing<'a>,
    arrival: u8,
    step: IVec2,
    goal_place: usize,
}

impl<'a> Jumps<'a> {
    #[inline(always)]
    fn lane(&self, way: usize) -> Lane<'a> {
        let facing = self.ground.walls.facing(way);
        Lane { facing, arrival: arrival(way, way), step: WAYS[way], goal_place: facing.place(self.goal) }
    }

    /// Goes every way from the start.
    #[inline(always)]
    fn set_out(&mut self, start: IVec2) {
        for way in (0..4).step_by(if self.ground.diagonals { 1 } else { 2 }) {
            self.run(&self.lane(way), start, 0);
            self.turn(start, 0, way, (way + 1) % 4);
        }
    }

    /// Goes to the `side`, and on to all that lies between that and `way`.
    #[inline(always)]
    fn turn(&mut self, from: IVec2, cost: u32, way: usize, side: usize) {
        if self.ground.diagonals {
            self.sweep_diagonally(from, cost, way, side);
        } else {
            self.sweep_vertically(from, cost, way, side);
        }
    }

    #[inline(always)]
    fn sweep_diagonally(&mut self, mut cell: IVec2, mut cost: u32, way: usize, side: usize) {
        let (onwards, aside) = (self.lane(way), self.lane(side));
        for _ in 0..LONGEST_SWEEP {
            // The three cells that a diagonal step needs are all in view of the run to the side.
            let view = self.run(&aside, cell, cost);
            let next_row = if (side + 1) % 4 == way { view.right } else { view.left };
            (cell, cost) = (cell + onwards.step + aside.step, cost.saturating_add(DIAGONAL));
            if (view.ahead & 0b10 | next_row & 0b11) != 0 || self.frontier.knows_cheaper(cell, cost) {
                return;
            }
            self.run(&onwards, cell, cost);
        }
        self.land(Landing { cell, cost, arrival: arrival(way, side) }, true);
    }

    #[inline(always)]
    fn sweep_vertically(&mut self, mut cell: IVec2, mut cost: u32, way: usize, side: usize) {
        let across = [self.lane(0), self.lane(2)];
        for _ in 0..LONGEST_SWEEP {
            (cell, cost) = (cell + WAYS[side], cost.saturating_add(STRAIGHT));
            if self.ground.walls.is_wall_nearby(cell) || self.frontier.knows_cheaper(cell, cost) {
                return;
            }
            for lane in &across {
                self.run(lane, cell, cost);
            }
        }
        self.land(Landing { cell, cost, arrival: arrival(way, side) }, true);
    }

    /// Goes straight on, to land on the goal or the first cell beside which a wall has ended. Returns its first view.
    #[inline(always)]
    fn run(&mut self, lane: &Lane, from: IVec2, cost: u32) -> View {
        let start = lane.facing.place(from);
        let first_view = lane.facing.view(start);
        let (mut view, mut steps) = (first_view, 0);
        while view.stops() == 0 {
            steps += CELLS_PER_VIEW;
            view = lane.facing.view(start + steps);
        }
        let stop = view.stops().trailing_zeros() as usize;
        let hits_wall = view.ahead >> stop & 1 != 0;
        steps += stop - usize::from(hits_wall);
        let steps_to_goal = lane.goal_place.wrapping_sub(start);
        let lands = !hits_wall | (steps_to_goal <= steps);
        let steps = steps.min(steps_to_goal) as u32;

        let (cell, cost) = (from + lane.step * steps as i32, cost.saturating_add(steps * STRAIGHT));
        self.land(Landing { cell, cost, arrival: lane.arrival }, lands);
        first_view
    }

    #[inline(always)]
    fn land(&mut self, landing: Landing, counts: bool) {
        self.landings[self.landed % BATCH] = landing;
        self.landed += usize::from(counts & self.frontier.would_improve(landing.cell, landing.cost));
        if self.landed == BATCH {
            self.queue_landings();
        }
    }

    #[inline(always)]
    fn queue_landings(&mut self) {
        for &Landing { cell, cost, arrival } in &self.landings[..self.landed] {
            self.frontier.offer(cell, cost, self.parent, arrival, || self.ground.least_cost(self.goal - cell));
        }
        self.landed = 0;
    }
}
