use glam::{ivec2, vec2};

use super::*;
use crate::kits::motion::Path;
use crate::kits::navigation::{Nav, Route, WallGrid};
use crate::math::{heading, turn};
use crate::sim::Random;

type Steerer<'a> = &'a mut dyn FnMut(Vec2, &mut Route) -> Vec2;

fn bee() -> Mover {
    Mover::new(Vec2::ZERO, 2.0, 0.1)
}

/// Where `mover` is after each of `ticks`.
fn fly(mut mover: Mover, ticks: usize, mut wish: impl FnMut(&Mover) -> Vec2) -> Vec<Vec2> {
    let tick = |_| {
        let before = mover.velocity;
        let velocity = mover.steer(wish(&mover));
        assert!(velocity.distance(before) < mover.acceleration + 1e-4 && velocity.length() < mover.max_speed + 1e-4);
        mover.position += velocity;
        mover.position
    };
    (0..ticks).map(tick).collect()
}

/// Moves along each axis as far as is free, as a body slides along a wall.
fn slide(nav: &Nav, position: &mut Vec2, velocity: Vec2) {
    for step in [velocity.with_y(0.0), velocity.with_x(0.0)] {
        let mut tries = (1..=8).rev().map(|eighths| *position + step * eighths as f32 / 8.0);
        *position = tries.find(|&to| nav.fits(*position, to)).unwrap_or(*position);
    }
}

#[test]
fn seeking_and_fleeing_are_opposites_at_full_speed() {
    let spot = vec2(0.0, 30.0);
    assert_eq!([bee().seek(spot), bee().flee(spot, 31.0)], [vec2(0.0, 2.0), vec2(0.0, -2.0)]);
    assert_eq!(bee().flee(spot, 29.0), Vec2::ZERO);
    assert_eq!(bee().flee(Vec2::ZERO, 1.0).length(), 2.0);
}

#[test]
fn arriving_stops_on_the_target_without_passing_it() {
    for acceleration in [0.02, 0.1, 1.0, 50.0] {
        let track = fly(Mover { acceleration, ..bee() }, 250, |bee| bee.arrive(vec2(201.3, 0.0)));
        assert!(track.iter().all(|point| point.x < 201.4), "{acceleration}");
        assert!((track[249].x - 201.3).abs() < 1e-3, "{acceleration}");
    }
}

#[test]
fn pursuing_catches_sooner_than_seeking() {
    let ticks_to_catch = |wish: fn(&Mover, Vec2, Vec2) -> Vec2| {
        let prey = |tick: usize| vec2(-100.0, 150.0) + vec2(1.5, 0.0) * tick as f32;
        let mut ticks = 0..;
        let track = fly(bee(), 600, |bee| wish(bee, prey(ticks.next().unwrap()), vec2(1.5, 0.0)));
        (0..600).find(|&tick| track[tick].distance(prey(tick)) < 6.0).unwrap()
    };
    assert!(ticks_to_catch(Mover::pursue) + 15 < ticks_to_catch(|bee, prey, _| bee.seek(prey)));
}

#[test]
fn evading_never_runs_at_a_fast_threat() {
    let wish = bee().evade(vec2(-50.0, 5.0), vec2(20.0, 0.0), 100.0);
    assert!(wish.x > 0.0 && wish.y < bee().flee(vec2(-50.0, 5.0), 100.0).y, "{wish}");
    assert_eq!(bee().evade(vec2(-50.0, 5.0), vec2(20.0, 0.0), 40.0), Vec2::ZERO);
}

#[test]
fn wandering_curves_both_ways_and_never_jerks() {
    let (mut wander, mut random) = (Wander::new(2.0), Random::new(1));
    let track = fly(bee(), 2000, |bee| bee.wander(&mut wander, &mut random));
    let turns: Vec<_> = track[40..].windows(3).map(|at| turn(heading(at[1] - at[0]), heading(at[2] - at[1]))).collect();
    assert!(turns.iter().all(|turn| turn.abs() < 2.1));
    assert!(turns.iter().any(|&turn| turn > 1.5) && turns.iter().any(|&turn| turn < -1.5));
}

#[test]
fn a_wanderer_roams_a_room_without_touching_its_walls() {
    let walls = WallGrid::from_fn(ivec2(16, 12), |cell| cell.x % 5 == 4 && cell.y % 6 > 3);
    let nav = walls.nav().cells_of(Vec2::splat(16.0), Vec2::ZERO);
    for seed in 0..4 {
        let (mut wander, mut random) = (Wander::new(2.0), Random::new(seed));
        let track = fly(Mover::new(vec2(100.0, 40.0), 1.0, 0.15), 2000, |bee| {
            bee.avoid_walls(bee.wander(&mut wander, &mut random), &nav.body(Vec2::splat(10.0)), 20.0)
        });
        assert!(track.iter().all(|&point| nav.body(Vec2::splat(6.0)).fits(point, point)), "seed {seed}");
        let visited: std::collections::BTreeSet<_> = track.iter().map(|&at| nav.cell_at(at).to_array()).collect();
        assert!(visited.len() > 40, "seed {seed}: {}", visited.len());
    }
}

#[test]
fn an_obstacle_dead_ahead_is_gone_round() {
    let rock = vec2(100.0, 0.0);
    let track = fly(bee(), 200, |bee| bee.seek(rock * 9.0) + bee.avoid_obstacles([(rock, 25.0)], 30.0) * 2.0);
    assert!(track.iter().all(|point| point.distance(rock) > 25.0) && track[199].x > 250.0);
}

#[test]
fn a_flock_comes_to_fly_one_way_together_and_apart() {
    let mut random = Random::new(3);
    let mut hatch = || Mover { position: vec2(random.range(0.0..200.0), random.range(0.0..200.0)), ..bee() };
    let mut flock = [(); 12].map(|()| hatch());
    for _ in 0..400 {
        let (positions, velocities) = (flock.map(|bird| bird.position), flock.map(|bird| bird.velocity));
        for bird in &mut flock {
            let together = bird.align(velocities) + bird.cohere(positions) * 0.2 + bird.cruise() * 0.3;
            let velocity = bird.steer(together + bird.separate(positions, 20.0) * 1.5);
            bird.position += velocity;
        }
    }
    for (index, bird) in flock.iter().enumerate() {
        for other in &flock[..index] {
            assert!((8.0..110.0).contains(&bird.position.distance(other.position)));
            assert!(bird.velocity.dot(other.velocity) > 3.0);
        }
    }
    assert_eq!([bee().separate([], 9.0), bee().align([]), bee().cohere([])], [Vec2::ZERO; 3]);
}

#[test]
fn a_looped_path_is_followed_round_and_an_open_one_to_its_end() {
    let track = fly(bee(), 800, |bee| bee.follow_path(&Path::circle(vec2(0.0, 80.0), 80.0), 20.0));
    assert!(track.iter().all(|point| (point.distance(vec2(0.0, 80.0)) - 80.0).abs() < 5.0));
    assert!(track[798].distance(track[799]) > 1.9);
    let track = fly(bee(), 300, |bee| bee.follow_path(&Path::line(vec2(0.0, 30.0), vec2(99.0, 30.0)), 20.0));
    assert!(track[299].distance(vec2(99.0, 30.0)) < 0.01);
}

#[test]
fn a_vehicle_keeps_to_its_turning_rate_and_reaches_a_target_inside_its_turning_circle() {
    let (mut tank, mut position) = (Vehicle { speed: 2.0, ..Vehicle::new(2.0, 0.1, 2.0) }, Vec2::ZERO);
    for _ in 0..300 {
        let before = tank;
        position += tank.steer(tank.at(position).arrive(vec2(20.0, 0.0)));
        assert!(turn(before.heading, tank.heading).abs() < 2.001 && (before.speed - tank.speed).abs() < 0.101);
    }
    assert!(position.distance(vec2(20.0, 0.0)) < 0.1, "{position}");
}

#[test]
fn a_missile_never_drops_below_its_least_speed() {
    let mut missile = Vehicle { speed: 3.0, min_speed: 2.5, ..Vehicle::new(3.0, 0.2, 4.0) };
    assert!((0..60).all(|_| missile.steer(vec2(0.0, 3.0)).length() > 2.499));
    assert_eq!(missile.heading, 180.0);
}

#[test]
fn tanks_and_free_movers_follow_routes_through_clutter_to_the_end() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let walls = WallGrid::from_fn(ivec2(24, 16), |cell| cell.element_sum() > 3 && random.chance(0.2));
        let side = [10.0, 14.0, 15.0][seed as usize % 3];
        let nav = walls.nav().cells_of(Vec2::splat(16.0), Vec2::ZERO).body(Vec2::splat(side));
        let planned = nav.route(vec2(9.0, 9.0), vec2(360.0, 230.0));
        let (mut tank, mut free) = (Vehicle::new(1.5, 0.1, 2.0), bee());
        let steerers: [Steerer; 2] =
            [&mut |position, route| tank.steer(tank.at(position).follow(route)), &mut |position, route| {
                free.position = position;
                free.steer(free.follow(route))
            }];
        for steer in steerers {
            let (mut position, mut route) = (vec2(9.0, 9.0), planned.clone());
            for _ in 0..1500 {
                if route.is_finished() {
                    break;
                }
                let velocity = steer(position, &mut route);
                slide(&nav, &mut position, velocity);
            }
            assert!(route.is_finished(), "seed {seed}: stuck at {position} in {route:?}");
            assert!(position.distance(*planned.points().last().unwrap()) < 2.0, "seed {seed}");
        }
    }
}

#[test]
fn a_wish_that_is_not_a_number_is_no_wish() {
    assert_eq!(bee().steer(Vec2::NAN), Vec2::ZERO);
    assert_eq!(Vehicle::new(0.0, 0.0, 0.0).steer(Vec2::INFINITY), Vec2::ZERO);
}
