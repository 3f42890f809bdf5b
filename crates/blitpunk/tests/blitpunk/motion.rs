//! Motion and navigation in steady play.

use std::hint::black_box;

use allocation_counter::measure;
use blitpunk::prelude::*;
use blitpunk::{Reach, Search, Trail};

#[test]
fn tweens_and_followers_are_made_and_run_without_allocating() {
    let path = Path::curve([Vec2::ZERO, vec2(50.0, 90.0), vec2(100.0, 0.0)]);
    let shared = Tween::new(0.0, 1.0, 10).ease(Ease::ElasticOut).then(Tween::new(1.0, 0.0, 10)).forever();
    let allocations = measure(|| {
        let (mut sequence, mut follower) = (shared.clone(), Follower::new(2.0).ping_pong());
        for _ in 0..200 {
            black_box((sequence.update(), sequence.value(), follower.update(&path), follower.position(&path.clone())));
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn finding_the_way_again_does_not_allocate_even_as_walls_break() {
    let mut random = Random::new(1);
    let mut walls = WallGrid::from_fn(ivec2(24, 24), |cell| cell.x % 6 == 5 && cell.y % 12 > 2);
    let (mut search, mut trail, mut reach, mut field, mut route) =
        <(Search, Trail, Reach, FlowField, Route)>::default();
    let mut ask_everything = |walls: &WallGrid, start: IVec2, goal: IVec2, max_cost: f32| {
        for nav in [walls.nav(), walls.nav().body(vec2(2.0, 2.0))] {
            nav.find_into(start, goal, &mut trail);
            nav.steps(|_, to| Some(1.0 + to.x as f32 / 8.0)).reach_into(start, max_cost, &mut reach);
            nav.flow_into(goal, &mut field);
            nav.route_into(nav.cell_center(start), nav.cell_center(goal), &mut route);
            search.restart(start, goal);
            while nav.advance(&mut search, 10).is_none() {}
        }
    };
    ask_everything(&walls, IVec2::ZERO, ivec2(20, 20), f32::INFINITY);
    let allocations = measure(|| {
        for _ in 0..30 {
            let [broken, start, goal] = [(); 3].map(|()| ivec2(random.range(0..24), random.range(0..24)));
            walls.set(broken.with_x(11), false);
            ask_everything(&walls, start, goal, 9.0);
        }
    });
    assert_eq!(allocations.count_total, 0);
}
