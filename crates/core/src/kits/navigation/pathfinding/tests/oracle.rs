//! Random grids, and the plainest possible way to find what they cost.

use glam::{IVec2, ivec2};

use crate::kits::navigation::{Nav, WallGrid};
use crate::sim::Random;

type AnyRule<'a> = Box<dyn Fn(IVec2, IVec2) -> Option<f32> + 'a>;

pub(super) struct Puzzle {
    pub(super) size: IVec2,
    pub(super) walls: WallGrid,
    /// The same walls, in a form that shares no code with the search.
    wall_list: Vec<bool>,
    heights: Vec<i32>,
    pub(super) diagonals: bool,
    pub(super) footprint: IVec2,
    pub(super) hilly: bool,
}

impl Puzzle {
    pub(super) fn new(random: &mut Random) -> Self {
        // Some are longer than one view, each way, and some than one sweep.
        let size = match random.range(0..12) {
            2 => ivec2(random.range(30..50), random.range(30..50)),
            0 => ivec2(random.range(50..140), random.range(1..5)),
            1 => ivec2(random.range(1..5), random.range(50..140)),
            _ => ivec2(random.range(1..22), random.range(1..22)),
        };
        let density = *random.pick(&[0.0, 0.01, 0.05, 0.1, 0.2, 0.35]).unwrap();
        let wall_list: Vec<bool> = (0..size.element_product()).map(|_| random.chance(density)).collect();
        Self {
            size,
            walls: WallGrid::from_fn(size, |cell| wall_list[(cell.y * size.x + cell.x) as usize]),
            heights: wall_list.iter().map(|_| random.range::<i32>(-8..4).max(0)).collect(),
            wall_list,
            diagonals: random.chance(0.65),
            footprint: if random.chance(0.75) { IVec2::ONE } else { ivec2(random.range(1..4), random.range(1..4)) },
            hilly: random.chance(0.3),
        }
    }

    pub(super) fn any_cell(&self, random: &mut Random) -> IVec2 {
        ivec2(random.range(0..self.size.x), random.range(0..self.size.y))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = IVec2> {
        (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y)))
    }

    pub(super) fn index(&self, cell: IVec2) -> usize {
        assert!(self.contains(cell), "{cell} is off the grid");
        (cell.y * self.size.x + cell.x) as usize
    }

    fn contains(&self, cell: IVec2) -> bool {
        cell.min_element() >= 0 && cell.cmplt(self.size).all()
    }

    pub(super) fn toggle(&mut self, cell: IVec2) {
        let index = self.index(cell);
        self.wall_list[index] ^= true;
        self.walls.set(cell, self.wall_list[index]);
    }

    /// Climbing is dearer than going down, and two levels cannot be climbed, so no step is like its reverse.
    fn slope(&self, from: IVec2, to: IVec2) -> Option<f32> {
        let climb = self.heights[self.index(to)] - self.heights[self.index(from)];
        (climb < 2).then_some(if climb == 1 { 30.5 } else { 1.0 - climb as f32 * 0.25 })
    }

    /// Gives `ask` the puzzle as the engine sees it.
    pub(super) fn ask<T>(&self, ask: impl FnOnce(&Nav<AnyRule>) -> T) -> T {
        let mut nav =
            self.walls.nav().body(self.footprint.as_vec2()).steps::<AnyRule>(Box::new(|a, b| self.slope(a, b)));
        nav.rule = nav.rule.filter(|_| self.hilly);
        ask(&if self.diagonals { nav } else { nav.four_ways() })
    }

    fn parts(&self) -> impl Iterator<Item = IVec2> {
        (0..self.footprint.y).flat_map(|y| (0..self.footprint.x).map(move |x| ivec2(x, y)))
    }

    pub(super) fn can_stand(&self, cell: IVec2) -> bool {
        self.parts().all(|part| self.contains(cell + part) && !self.wall_list[self.index(cell + part)])
    }

    fn weight(&self, from: IVec2, to: IVec2) -> Option<f32> {
        self.can_stand(to).then_some(())?;
        let mut parts = self.parts().filter(|&part| self.hilly && self.contains(from + part));
        parts.try_fold(1.0, |heaviest, part| Some(self.slope(from + part, to + part)?.max(heaviest)))
    }

    pub(super) fn step_cost(&self, from: IVec2, to: IVec2) -> Option<f64> {
        let length = (to - from).length_squared();
        if length == 2 && self.diagonals {
            for via in [ivec2(from.x, to.y), ivec2(to.x, from.y)] {
                self.weight(from, via).and(self.weight(via, to))?;
            }
        } else if length != 1 {
            return None;
        }
        Some(f64::from(self.weight(from, to)?) * f64::from(length).sqrt())
    }

    /// Dijkstra's algorithm: the cost from `source` to each cell or, `backwards`, from each cell to `source`.
    pub(super) fn costs(&self, source: IVec2, backwards: bool) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.wall_list.len()];
        // The bits of floats that are not negative sort as the floats do.
        let mut queue = std::collections::BTreeSet::from([(0, source.to_array())]);
        while let Some((cost, cell)) = queue.pop_first() {
            let (cost, cell) = (f64::from_bits(cost), IVec2::from(cell));
            if costs[self.index(cell)].is_finite() {
                continue;
            }
            costs[self.index(cell)] = cost;
            for next in (0..9).map(|around| cell + ivec2(around % 3 - 1, around / 3 - 1)) {
                if self.can_stand(next) && costs[self.index(next)].is_infinite() {
                    let step = if backwards { self.step_cost(next, cell) } else { self.step_cost(cell, next) };
                    queue.extend(step.map(|step| ((cost + step).to_bits(), next.to_array())));
                }
            }
        }
        costs
    }
}
