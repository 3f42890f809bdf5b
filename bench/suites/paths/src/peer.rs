//! The `pathfinding` crate's A*, given integer nodes, integer costs, the octile heuristic and no allocation for a node.

use blitpunk::math::{IVec2, ivec2};
use pathfinding::prelude::astar;

use crate::maps::{Map, Problem};

const STRAIGHT: u32 = 408;
const DIAGONAL: u32 = 577;
const STEPS: [IVec2; 8] =
    [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

/// The steps that can be taken from each cell, as bits. Working them out is not counted against the peer.
pub struct Graph {
    width: i32,
    exits: Vec<u8>,
}

impl Graph {
    pub fn new(map: &Map) -> Self {
        let cells = (0..map.size.y).flat_map(|y| (0..map.size.x).map(move |x| ivec2(x, y)));
        let exits = |cell| (0..8).map(|step| u8::from(map.can_step(cell, cell + STEPS[step])) << step).sum();
        Self { width: map.size.x, exits: cells.map(exits).collect() }
    }

    pub fn find(&self, problem: &Problem) -> Option<(Vec<u32>, u32)> {
        let node = |cell: IVec2| (cell.y << 16 | cell.x) as u32;
        let cell = |node: u32| ivec2(node as i32 & 0xffff, node as i32 >> 16);
        let successors = |&from: &u32| {
            let from = cell(from);
            let exits = self.exits[(from.y * self.width + from.x) as usize];
            let steps = (0..8).filter(move |step| exits >> step & 1 != 0);
            steps.map(move |step| (node(from + STEPS[step]), if step < 4 { STRAIGHT } else { DIAGONAL }))
        };
        let octile = |&from: &u32| {
            let offset = (problem.goal - cell(from)).abs();
            offset.max_element() as u32 * STRAIGHT + offset.min_element() as u32 * (DIAGONAL - STRAIGHT)
        };
        astar(&node(problem.start), successors, octile, |&at| at == node(problem.goal))
    }
}
