use super::*;
use crate::math::Rect;
use crate::sim::Random;

/// How far the two closest balls overlap.
fn worst_overlap(scene: &Scene) -> f32 {
    let pairs = scene.world.pairs(THING, THING);
    pairs.map(|(one, other)| 10.0 - scene.at(one).distance(scene.at(other))).fold(0.0, f32::max)
}

#[test]
fn a_crowd_that_is_spawned_on_one_spot_spreads_all_round_it() {
    let mut scene = Scene::open();
    let crowd: Vec<Handle> = (0..40).map(|_| scene.add(ball(0.0, 0.0))).collect();
    scene.run(90);
    assert!(worst_overlap(&scene) < 0.1, "{}", worst_overlap(&scene));
    assert!(crowd.iter().all(|&entity| scene.at(entity).length() < 60.0 && scene.velocity(entity) == Vec2::ZERO));
}

#[test]
fn a_crowd_that_presses_on_one_point_keeps_apart_and_allocates_nothing() {
    let mut scene = Scene::open();
    for place in 0..300 {
        let body = ball((place % 20) as f32 * 13.1 - 130.0, (place / 20) as f32 * 14.3 - 100.0);
        scene.world.spawn(body, Will::Seek(Vec2::ZERO));
    }
    let first = scene.world.tagged(THING).first().unwrap();
    scene.run(1);
    let allocations = allocation_counter::measure(|| {
        scene.run(100);
        scene.world.knock(first, vec2(40.0, 40.0));
        scene.run(150);
    });
    assert_eq!(allocations.count_total, 0);
    assert!(worst_overlap(&scene) < 2.5, "{}", worst_overlap(&scene));
}

#[test]
fn a_crowd_gets_through_a_door_of_one_tile() {
    let mut rows = ["......#....."; 9];
    rows[4] = "............";
    let mut scene = Scene::on(&rows);
    let start = |place: usize| ball((place % 6) as f32 * 12.0 + 10.0, (place / 6) as f32 * 12.0 + 18.0);
    (0..60).for_each(|place| _ = scene.world.spawn(start(place), Will::Seek(vec2(116.0, 72.0))));
    for _ in 0..900 {
        scene.run(1);
        scene.world.retain(|body, _| body.position.x < 112.0);
    }
    assert_eq!(scene.world.len(), 0);
}

fn brawl(seed: u64) -> (Scene, Random) {
    let rows = ["##########", "#........#", "#..#.....#", "#.....##.#", "#.#...#..#", "#........#", "##########"];
    let (mut scene, mut random) = (Scene::on(&rows), Random::new(seed));
    scene.world.map_mut().unwrap().position = Vec2::splat([0.0, -77.7, 9000.3][seed as usize % 3]);
    let inside = scene.world.map().unwrap().bounds().grown(-16.0);
    scene.add(Body::at(inside.center()).collider(Collider::circle(6.5)).tags(Tags::SOLID));
    while scene.world.len() < 30 {
        let (at, size) = (random.point_in(inside), random.range(1.5..14.0));
        let collider = if random.chance(0.6) { Collider::circle(size / 2.0) } else { Collider::sized(size, 7.3) };
        let physics = Physics::new().mass(random.range(0.1..50.0)).bounce(random.range(0.0..1.2)).friction(0.3);
        let will = if random.chance(0.5) { Will::Seek(random.point_in(inside)) } else { Will::None };
        if scene.world.is_clear(Rect::centered(at, Vec2::splat(15.0)), Tags::SOLID) {
            scene.world.spawn(thing(at.x, at.y, collider).physics(physics).acceleration(GRAVITY), will);
        }
    }
    (scene, random)
}

#[test]
fn nothing_is_ever_pushed_or_knocked_into_a_wall() {
    for seed in 0..6 {
        let (mut scene, mut random) = brawl(seed);
        let (things, bounds) = (scene.world.tagged(THING), scene.world.map().unwrap().bounds());
        for tick in 0..150 {
            let impulse = random.point_in(Rect::centered(Vec2::ZERO, Vec2::splat(400.0)));
            scene.world.knock(*random.pick(&things).unwrap(), impulse);
            scene.run(1);
            for &entity in things.iter() {
                let at = scene.at(entity);
                assert!(bounds.contains(at) && !scene.is_in_a_wall(entity), "seed {seed}, tick {tick}: {at}");
            }
        }
    }
}

#[test]
fn numbers_that_make_no_sense_harm_no_other_body() {
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, 1e30, 1e9, -3.0, 1e-30, 0.0] {
        let mut scene = Scene::on(&ROOM);
        let bystander = scene.add(ball(40.0, 40.0));
        let bodies = [
            ball(wild, 40.0),
            ball(44.0, 40.0).velocity(Vec2::splat(wild)),
            block(40.0, 44.0).acceleration(vec2(wild, 0.0)).drag(wild),
            thing(42.0, 42.0, Collider::circle(wild)).velocity(Vec2::ONE),
            thing(42.0, 42.0, Collider::sized(wild, 4.0)).velocity(Vec2::ONE),
            thing(42.0, 42.0, Collider::circle(wild)).physics(None),
            ball(36.0, 40.0).physics(Physics::new().mass(wild).bounce(wild).friction(wild).knock_drag(wild)),
        ];
        for body in bodies {
            let entity = scene.add(body);
            scene.world.knock(entity, Vec2::splat(wild));
        }
        scene.run(20);
        assert!(scene.velocity(bystander).is_finite() && scene.at(bystander).is_finite(), "{wild}");
        assert!(scene.world.map().unwrap().bounds().contains(scene.at(bystander)), "{wild}");
    }
}

#[test]
fn a_heap_of_bouncy_balls_comes_to_rest() {
    let mut scene = Scene::on(&["#....#", "#....#", "#....#", "#....#", "#....#", "#....#", "######"]);
    let place =
        |number: i32| vec2(22.0 + (number % 5 * 11 + number / 5 % 3 * 3) as f32, 80.0 - (number / 5 * 12) as f32);
    let drop = |at: Vec2| ball(at.x, at.y).acceleration(GRAVITY).physics(Physics::new().bounce(0.5).friction(0.2));
    let heap: Vec<Handle> = (0..35).map(|number| scene.add(drop(place(number)))).collect();
    scene.run(400);
    let before: Vec<Vec2> = heap.iter().map(|&entity| scene.at(entity)).collect();
    scene.run(60);
    let moved = heap.iter().zip(before).map(|(&entity, before)| scene.at(entity).distance(before)).fold(0.0, f32::max);
    assert!(moved < 0.5 && worst_overlap(&scene) < 2.0, "{moved} {}", worst_overlap(&scene));
}

#[test]
fn a_save_that_is_made_during_knocks_plays_on_the_same_and_a_damaged_one_is_refused() {
    let mut scene = Scene::open();
    scene.world.set_map(None);
    let crowd: Vec<Handle> =
        (0..20).map(|place| scene.world.spawn(ball(place as f32, 0.0), Will::Seek(Vec2::ONE))).collect();
    crowd.iter().rev().step_by(3).for_each(|&entity| scene.world.knock(entity, vec2(3.0, 5.0)));
    scene.run(3);
    let mut stored = serde_json::to_value(&scene.world).unwrap();
    let mut loaded = Scene::open();
    loaded.world = scene.tick.assets.bind(|| serde_json::from_value(stored.clone())).unwrap();
    scene.run(40);
    loaded.run(40);
    assert_eq!(serde_json::to_value(&loaded.world).unwrap(), serde_json::to_value(&scene.world).unwrap());
    stored["space"]["knocks"].as_array_mut().unwrap().reverse();
    let refused = scene.tick.assets.bind(|| serde_json::from_value::<World<Will>>(stored));
    assert!(refused.is_err_and(|error| error.to_string().contains("knocks")));
}
