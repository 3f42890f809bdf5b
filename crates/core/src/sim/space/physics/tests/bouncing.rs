use super::*;

#[test]
fn a_ball_comes_back_with_its_share_of_the_speed_and_the_hit_says_what_it_lost() {
    let mut scene = Scene::on(&ROOM);
    let entity = scene.add(ball(100.0, 40.0).velocity(vec2(4.0, 0.25)).physics(Physics::new().bounce(0.5)));
    let hit = scene.run_to_a_hit();
    assert_eq!((scene.at(entity).x, scene.velocity(entity)), (171.0, vec2(-2.0, 0.25)));
    assert_eq!((hit.normal, hit.lost_velocity, hit.point.x), (Vec2::NEG_X, vec2(6.0, 0.0), 176.0));
    assert_eq!((hit.cell, hit.tags), (Some(glam::ivec2(11, 2)), Tags::SOLID));
}

#[test]
fn a_dropped_ball_never_gains_height_and_comes_to_rest_unless_its_bounce_is_whole() {
    for (bounce, rests) in [(0.8, true), (1.0, false)] {
        let mut scene = Scene::on(&ROOM);
        let entity = scene.add(ball(50.0, 30.3).acceleration(GRAVITY).physics(Physics::new().bounce(bounce)));
        let heights: Vec<f32> = (0..600).map(|_| (scene.run(1), scene.at(entity).y).1).collect();
        assert!(heights.iter().all(|&y| y >= 30.3));
        assert_eq!(heights[500..].iter().all(|&y| y == 75.0), rests);
    }
}

#[test]
fn balls_keep_their_momentum_and_with_a_whole_bounce_their_energy() {
    for aside in [0.0, 3.0, 7.0, 9.5] {
        let (mut scene, physics) = (Scene::open(), Physics::new().bounce(1.0));
        let light = scene.add(ball(0.0, aside).velocity(vec2(30.0, 0.0)).physics(physics));
        let heavy = scene.add(ball(100.0, 0.0).physics(physics.mass(3.0)));
        scene.run(10);
        let (light, heavy) = (scene.velocity(light), scene.velocity(heavy));
        assert_near(light + 3.0 * heavy, vec2(30.0, 0.0), 1e-3);
        assert!((light.length_squared() + 3.0 * heavy.length_squared() - 900.0).abs() < 0.1);
        assert!((heavy.normalize().y + aside / 10.0).abs() < 0.02, "{aside}: {heavy}");
    }
}

#[test]
fn a_fast_ball_that_only_just_misses_is_not_turned() {
    let mut scene = Scene::open();
    let fast = scene.add(ball(0.0, 10.2).velocity(vec2(30.0, 0.0)));
    let still = scene.add(ball(100.0, 0.0));
    scene.run(10);
    assert_eq!([scene.at(fast), scene.at(still)], [vec2(300.0, 10.2), vec2(100.0, 0.0)]);
}

#[test]
fn friction_stops_a_sliding_crate_where_the_textbook_says() {
    let mut scene = Scene::on(&ROOM);
    let physics = Physics::new().friction(0.2);
    let entity = scene.add(block(30.0, 74.0).velocity(vec2(3.0, 0.0)).acceleration(GRAVITY).physics(physics));
    scene.run(100);
    assert_near(scene.at(entity), vec2(30.0 + 3.0 * 3.0 / (2.0 * 0.2 * GRAVITY.y), 74.0), 2.0);
    assert_eq!(scene.velocity(entity), Vec2::ZERO);
}

#[test]
fn a_knock_plays_out_while_the_actor_sets_its_velocity() {
    for (physics, distance) in [(None, 20.0), (Some(Physics::new().mass(2.0).knock_drag(0.5)), 4.0)] {
        let mut scene = Scene::open();
        let entity = scene.world.spawn(ball(0.0, 0.0).physics(physics), Will::Walk(Vec2::X));
        scene.world.knock(entity, vec2(0.0, 1.0));
        scene.world.knock(entity, vec2(0.0, 3.0));
        scene.run(60);
        assert_near(scene.at(entity), vec2(60.0, distance), 0.11);
        assert_eq!((scene.velocity(entity), scene.world.knockback(entity)), (Vec2::X, Vec2::ZERO));
    }
}

#[test]
fn a_knock_bounces_off_a_wall_and_passes_on_to_a_body_that_steers() {
    let mut scene = Scene::on(&ROOM);
    let physics = Physics::new().bounce(1.0).knock_drag(0.02);
    let [first, second] =
        [160.0, 140.0].map(|x| scene.world.spawn(ball(x, 40.0).physics(physics), Will::Walk(Vec2::ZERO)));
    scene.world.knock(first, vec2(3.0, 0.0));
    scene.run(20);
    assert_eq!(scene.world.knockback(first), Vec2::ZERO);
    assert!(scene.world.knockback(second).x < -1.5 && scene.at(second).x < 130.0);
}

#[test]
fn a_knock_goes_with_its_entity_and_waits_out_a_hit_stop() {
    let mut scene = Scene::open();
    let gone = scene.add(ball(0.0, 0.0));
    scene.world.knock(gone, Vec2::X);
    scene.world.despawn(gone);
    let heir = scene.add(ball(0.0, 0.0));
    scene.world.knock(heir, Vec2::Y);
    scene.world.freeze(5);
    scene.run(6);
    assert_eq!((scene.at(heir), scene.world.knockback(gone)), (Vec2::Y, Vec2::ZERO));
}

#[test]
fn physics_is_stored_as_its_numbers_and_only_by_a_body_that_has_it() {
    let physics = Physics::new().mass(2.5).bounce(0.3);
    let text = r#"{"mass":2.5,"bounce":0.3,"friction":0.0,"knock_drag":0.2}"#;
    assert_eq!(serde_json::to_string(&physics).unwrap(), text);
    assert_eq!(serde_json::from_str::<Physics>(r#"{"mass":2.5,"bounce":0.3}"#).unwrap(), physics);
    assert!(serde_json::to_string(&Body::at(Vec2::ZERO)).unwrap().ends_with(r#""layer":0,"visible":true}"#));
    let wild = Physics::new().mass(f32::NAN).bounce(9.0).friction(-1.0).knock_drag(0.0);
    assert_eq!(wild, Physics::new().mass(0.001).bounce(2.0).knock_drag(0.01));
}

#[test]
fn a_blow_passes_along_a_row_of_bouncy_balls_in_either_order() {
    for way in [1.0, -1.0] {
        let (mut scene, physics) = (Scene::open(), Physics::new().bounce(1.0));
        let row: Vec<Handle> =
            (-4..=4).map(|place| scene.add(ball(10.0 * place as f32, 0.0).physics(physics))).collect();
        scene.add(ball(-60.0 * way, 0.0).velocity(Vec2::X * way).physics(physics));
        scene.run(30);
        assert_near(scene.velocity(row[if way > 0.0 { 8 } else { 0 }]), Vec2::X * way, 1e-3);
    }
}

#[test]
fn a_body_with_no_physics_is_told_what_it_lost_too() {
    let mut scene = Scene::on(&ROOM);
    let entity = scene.add(block(100.0, 40.0).velocity(vec2(4.0, 0.25)).physics(None));
    assert_eq!((scene.run_to_a_hit().lost_velocity, scene.velocity(entity)), (vec2(4.0, 0.0), vec2(0.0, 0.25)));
}

#[test]
fn both_bodies_are_told_of_their_hit() {
    let mut scene = Scene::open();
    let (striker, struck) = (scene.add(ball(0.0, 0.0).velocity(vec2(4.0, 0.0))), scene.add(block(15.0, 2.0)));
    scene.run_to_a_hit();
    let told = scene.hits.iter().map(|(me, hit)| (*me, hit.entity, hit.normal.x, hit.lost_velocity.x, hit.point));
    let point = vec2(9.0, 0.0);
    assert_eq!(
        told.collect::<Vec<_>>(),
        [(striker, Some(struck), -1.0, 2.0, point), (struck, Some(striker), 1.0, -2.0, point)]
    );
}
