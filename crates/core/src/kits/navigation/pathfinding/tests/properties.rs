//! Every kind of question, on seeded random grids, against the oracle.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::oracle::Puzzle;
use crate::kits::navigation::{Search, Trail, WallGrid};
use crate::math::Rect;
use crate::sim::Random;

fn for_puzzles(count: u64, mut check: impl FnMut(u64, &mut Puzzle, &mut Random)) {
    for seed in 0..count {
        let mut random = Random::new(seed);
        check(seed, &mut Puzzle::new(&mut random), &mut random);
    }
}

/// A weight is rounded to a 408th, and plain costs are far more exact.
fn agrees(puzzle: &Puzzle, cost: f32, expected: f64) -> bool {
    (f64::from(cost) - expected).abs() <= expected * if puzzle.hilly { 2e-3 } else { 1e-5 }
}

fn assert_cheapest(seed: u64, puzzle: &Puzzle, trail: &Trail, start: IVec2, costs: &[f64]) {
    let cells: Vec<_> = trail.cells().collect();
    assert_eq!((cells[0], cells[cells.len() - 1]), (start, trail.end()), "seed {seed}");
    let walked: Option<f64> = cells.windows(2).map(|step| puzzle.step_cost(step[0], step[1])).sum();
    assert!(walked.is_some_and(|walked| agrees(puzzle, trail.cost(), walked)), "seed {seed}: {trail:?}");
    assert!(agrees(puzzle, trail.cost(), costs[puzzle.index(trail.end())]), "seed {seed}: {trail:?}{:?}", puzzle.walls);
}

#[test]
fn a_trail_is_the_cheapest_way_to_the_nearest_reachable_cell_as_walls_come_and_go() {
    for_puzzles(300, |seed, puzzle, random| {
        for _ in 0..2 {
            let start = puzzle.any_cell(random);
            let costs = puzzle.costs(start, false);
            for _ in 0..6 {
                let goal = puzzle.any_cell(random);
                let trail = puzzle.ask(|nav| nav.find(start, goal));
                assert_cheapest(seed, puzzle, &trail, start, &costs);
                let reachable = puzzle.cells().filter(|&cell| costs[puzzle.index(cell)].is_finite());
                let nearest = reachable.map(|cell| cell.distance_squared(goal)).min();
                assert_eq!(Some(trail.end().distance_squared(goal)), nearest, "seed {seed}");
                assert_eq!(trail.reaches_goal(), nearest == Some(0), "seed {seed}");
            }
            puzzle.toggle(puzzle.any_cell(random));
        }
    });
}

#[test]
fn a_reach_holds_just_the_cells_within_its_cost() {
    for_puzzles(100, |seed, puzzle, random| {
        let (start, max_cost) = (puzzle.any_cell(random), random.range(0..9) as f32);
        let (reach, costs) = (puzzle.ask(|nav| nav.reach(start, max_cost)), puzzle.costs(start, false));
        for cell in puzzle.cells() {
            let cost = costs[puzzle.index(cell)];
            match reach.trail_to(cell) {
                Some(trail) => assert_cheapest(seed, puzzle, &trail, start, &costs),
                None => assert!(cost > max_cost.into(), "seed {seed}"),
            }
            assert!(reach.cost(cell).is_none_or(|cost| cost <= max_cost), "seed {seed}");
        }
        assert_eq!(reach.cells().len(), puzzle.cells().filter(|&cell| reach.contains(cell)).count());
    });
}

#[test]
fn a_flow_field_takes_the_cheapest_step_from_every_cell() {
    for_puzzles(100, |seed, puzzle, random| {
        let Some(goal) = (0..9).map(|_| puzzle.any_cell(random)).find(|&cell| puzzle.can_stand(cell)) else { return };
        let (field, costs) = (puzzle.ask(|nav| nav.flow(goal)), puzzle.costs(goal, true));
        for cell in puzzle.cells() {
            let cost = costs[puzzle.index(cell)];
            assert!(field.cost(cell).map_or(cost.is_infinite(), |found| agrees(puzzle, found, cost)), "seed {seed}");
            if !puzzle.can_stand(cell) {
                let cost_of = |cell| field.cost(cell).unwrap_or(f32::INFINITY);
                let best = [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y]
                    .map(|step| cost_of(cell + step))
                    .into_iter()
                    .reduce(f32::min);
                assert_eq!(Some(field.next(cell).map_or(f32::INFINITY, cost_of)), best, "seed {seed}");
                continue;
            }
            let by_next =
                field.next(cell).map(|next| puzzle.step_cost(cell, next).unwrap() + costs[puzzle.index(next)]);
            assert!(
                by_next.map_or(cell == goal || cost.is_infinite(), |by| agrees(puzzle, by as f32, cost)),
                "seed {seed}"
            );
        }
    });
}

#[test]
fn a_search_that_is_spread_over_ticks_and_snapshots_ends_as_one_that_is_not() {
    for_puzzles(100, |seed, puzzle, random| {
        let (start, goal, budget) = (puzzle.any_cell(random), puzzle.any_cell(random), random.range(1..40));
        puzzle.ask(|nav| {
            let mut searches = [(); 3].map(|()| Search::new(start, goal));
            while searches[0].trail().is_none() {
                searches[1] = searches[1].clone();
                searches[2] = serde_json::from_str(&serde_json::to_string(&searches[2]).unwrap()).unwrap();
                let [kept, cloned, stored] = searches.each_mut().map(|search| nav.advance(search, budget));
                assert!(kept == cloned && kept == stored, "seed {seed}");
            }
            assert_eq!(searches[0].trail(), Some(&nav.find(start, goal)), "seed {seed}");
        });
    });
}

#[test]
fn a_wall_grid_is_the_same_after_a_snapshot_and_whatever_its_history() {
    for_puzzles(30, |_, puzzle, random| {
        (0..20).for_each(|_| puzzle.toggle(puzzle.any_cell(random)));
        assert_eq!(WallGrid::from_fn(puzzle.size, |cell| puzzle.walls.is_wall(cell)), puzzle.walls);
        let json = serde_json::to_string(&puzzle.walls).unwrap();
        assert_eq!(serde_json::from_str::<WallGrid>(&json).unwrap(), puzzle.walls);
    });
}

/// Whether a box touches a wall anywhere between two points, by trying many places.
fn hits_wall(walls: &WallGrid, [from, to]: [Vec2; 2], size: Vec2) -> bool {
    let samples = (from.distance(to) * 20.0) as u32 + 1;
    (0..=samples).any(|sample| {
        let body = Rect::centered(from.lerp(to, sample as f32 / samples as f32), size);
        let (first, last) = (body.min.floor().as_ivec2(), body.max.floor().as_ivec2());
        (first.y..=last.y).any(|y| (first.x..=last.x).any(|x| walls.is_wall(ivec2(x, y))))
    })
}

#[test]
fn sight_is_mutual_and_stopped_by_just_the_walls_on_the_line() {
    for_puzzles(200, |seed, puzzle, random| {
        let nav = puzzle.walls.nav();
        // Half cells make lines that pass exactly through corners.
        let [from, to] = [(); 2].map(|()| puzzle.any_cell(random).as_vec2() + *random.pick(&[0.5, 0.3]).unwrap());
        assert_eq!(nav.can_see(from, to), nav.can_see(to, from), "seed {seed}");
        let [thin, thick] = [0.0, 0.1].map(|side| hits_wall(&puzzle.walls, [from, to], Vec2::splat(side)));
        assert!(if nav.can_see(from, to) { !thin } else { thick }, "seed {seed}");
    });
}

#[test]
fn a_route_is_no_longer_than_its_trail_and_the_body_fits_all_along_it() {
    for_puzzles(200, |seed, puzzle, random| {
        let body = vec2(random.range(0.1..2.0), *random.pick(&[0.4, 1.0, 1.5]).unwrap());
        let nav = puzzle.walls.nav().body(body);
        let [from, to] = [(); 2].map(|()| random.point_in(Rect { min: Vec2::ZERO, max: puzzle.size.as_vec2() }));
        if hits_wall(&puzzle.walls, [from; 2], body) {
            return;
        }
        let (route, trail) = (nav.route(from, to), nav.find(nav.cell_at(from), nav.cell_at(to)));
        let runs = || route.points().windows(2).map(|run| [run[0], run[1]]);
        assert!(runs().all(|run| !hits_wall(&puzzle.walls, run, body - 1e-3)), "seed {seed}");
        assert!(runs().map(|[a, b]| a.distance(b)).sum::<f32>() < trail.cost() + 1.5, "seed {seed}");
        let arrives = trail.reaches_goal() && !hits_wall(&puzzle.walls, [to; 2], body);
        assert_eq!(
            route.points().last(),
            Some(&if arrives { to } else { nav.cell_center(trail.end()) }),
            "seed {seed}"
        );
    });
}
