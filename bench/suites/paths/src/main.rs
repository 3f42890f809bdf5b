//! `bench/run paths [--json] [DIR]`: shortest paths on each Moving AI map in DIR, beside the `pathfinding` crate's A*.
//!
//! A time is the mean of one problem. Ours includes making the `WallGrid` afresh for every pass over a map's problems.

mod maps;
mod peer;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use blitpunk::math::IVec2;
use blitpunk::{Trail, WallGrid};
use harness::{Race, Suite};

use maps::{Map, Problem};

const TARGET_OF_EACH: f64 = 3.5;
const TARGET_OF_MEAN: f64 = 20.0;
const TOLERANCE: f64 = 0.01;

fn main() -> ExitCode {
    let mut suite = Suite::from_args();
    let beside_repository = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/paths");
    let folder = suite.arguments.first().map_or_else(beside_repository, PathBuf::from);
    let maps = match maps::read_folder(&folder) {
        Ok(maps) => maps,
        Err(error) => {
            eprintln!("{error}\nusage: bench/run paths [--json] [DIR]");
            return ExitCode::FAILURE;
        }
    };
    let mut log_speedups = 0.0;
    for map in &maps {
        let trails = ours(map);
        let wrong = map.problems.iter().zip(&trails).filter(|(problem, trail)| !is_right(map, problem, trail)).count();
        let graph = peer::Graph::new(map);
        let outcome = Race::new(&map.name, || ours(map))
            .peer("pathfinding", || map.problems.iter().map(|problem| graph.find(problem)).collect::<Vec<_>>())
            .also("preparation_ms", || prepare(map))
            .run()
            .per(map.problems.len());
        log_speedups += outcome.speedup().map_or(f64::NAN, f64::ln);
        suite.report(outcome.figure("problems", map.problems.len() as f64).wrong(wrong).target(TARGET_OF_EACH));
    }
    let mean = (log_speedups / maps.len() as f64).exp();
    let verdict = if mean >= TARGET_OF_MEAN { "met" } else { "MISSED" };
    eprintln!("geometric mean of the speedups: {mean:.1}× (target {TARGET_OF_MEAN}× {verdict})");
    suite.finish()
}

fn prepare(map: &Map) -> WallGrid {
    WallGrid::from_fn(map.size, |cell| !map.is_open(cell))
}

fn ours(map: &Map) -> Vec<Trail> {
    let walls = prepare(map);
    map.problems.iter().map(|problem| walls.nav().find(problem.start, problem.goal)).collect()
}

/// Walks the trail on the map itself, and takes nothing that the engine says about it on trust.
fn is_right(map: &Map, problem: &Problem, trail: &Trail) -> bool {
    let cells: Vec<IVec2> = trail.cells().collect();
    let step_length =
        |step: &[IVec2]| map.can_step(step[0], step[1]).then(|| f64::from(step[0].distance_squared(step[1])).sqrt());
    let walked: Option<f64> = cells.windows(2).map(step_length).sum();
    let is_optimal = |length: f64| (length - problem.length).abs() <= TOLERANCE;
    (cells.first(), cells.last()) == (Some(&problem.start), Some(&problem.goal))
        && walked.is_some_and(is_optimal)
        && is_optimal(trail.cost().into())
}
