use glam::{ivec2, vec2};

use super::*;
use crate::math::{Rect, direction};
use crate::sim::Random;

#[test]
fn a_bullet_faster_than_a_tile_a_tick_stops_at_a_thin_wall() {
    for speed in [17.0, 100.0, 5e3, 1e30] {
        let mut space = space_on(&[".....#....", ".....#...."], 16);
        let bullet = add_box(&mut space, vec2(70.0, 20.0), 2.0, RED);
        let hit = space.slide(bullet, vec2(speed, 0.0), Tags::SOLID).x.unwrap();
        assert_eq!(position(&space, bullet), vec2(79.0, 20.0));
        assert_eq!((hit.cell, hit.point, hit.normal), (Some(ivec2(5, 1)), vec2(80.0, 20.0), Vec2::NEG_X));
    }
}

#[test]
fn a_fast_diagonal_keeps_to_its_line() {
    // Going all the way right and then down would hit the corner tiles, and miss the one on the line.
    let mut space = space_on(&["...#", "....", "..#.", "#..."], 16);
    let bullet = add_box(&mut space, vec2(8.0, 8.0), 2.0, RED);
    let hits = space.slide(bullet, vec2(26.0, 26.0), Tags::SOLID);
    assert_eq!(hits.into_iter().map(|hit| hit.cell).collect::<Vec<_>>(), [Some(ivec2(2, 2))]);
}

#[test]
fn a_box_sliding_along_a_wall_of_separate_tiles_never_snags() {
    let (wall, floor) = ("#".repeat(60), ".".repeat(60));
    let mut random = Random::new(1);
    for _ in 0..40 {
        let mut space = space_on(&[&wall, &floor, &floor, &wall], random.range(7..=19));
        let origin = vec2(random.range(-900.0..900.0), random.range(-900.0..900.0));
        space.shift(origin);
        let tile = space.map().unwrap().tile_size().as_vec2();
        let mover = add_box(&mut space, origin + tile * 2.0, random.range(1.0..9.0), RED);
        let push = vec2(random.range(0.3..2.0), random.range(0.5..9.0) * if random.chance(0.5) { 1.0 } else { -1.0 });
        for tick in 0..150 {
            let hits = space.slide(mover, push, Tags::SOLID);
            assert!(hits.x.is_none() && (hits.y.is_some() || tick < 40), "{hits:?} at tick {tick}");
        }
    }
}

#[test]
fn a_box_fits_a_gap_of_exactly_its_width() {
    let mut space = space_on(&["...", "#.#", "#.#", "..."], 16);
    let mover = add_box(&mut space, vec2(24.0, 8.0), 16.0, RED);
    assert!(!space.slide(mover, vec2(0.0, 48.0), Tags::SOLID).any());
}

#[test]
fn a_mover_never_ends_inside_a_tile_or_a_solid_entity() {
    let mut random = Random::new(2);
    for _ in 0..30 {
        let row = |_| (0..12).map(|_| if random.chance(0.2) { '#' } else { '.' }).collect::<String>();
        let rows: Vec<String> = (0..12).map(row).collect();
        let (tick, map) = stage(&rows.iter().map(String::as_str).collect::<Vec<_>>(), 10);
        let mut space = Space::new(&tick);
        space.set_map(map.tag_outside(Tags::SOLID));
        space.shift(vec2(-63.3, -41.0));
        let (bounds, mut movers) = (space.map().unwrap().bounds(), Vec::new());
        while movers.len() < 6 {
            let (at, side) = (random.point_in(bounds), random.range(0.5..12.0));
            if space.is_clear(Rect::centered(at, Vec2::splat(side)), Tags::SOLID) {
                movers.push(add_box(&mut space, at, side, Tags::SOLID));
            }
        }
        for &mover in movers.iter().cycle().take(300) {
            let speed = *random.pick(&[0.3, 3.0, 40.0, 500.0]).unwrap();
            space.slide(mover, direction(random.angle()) * speed, Tags::SOLID);
            let at = position(&space, mover);
            assert!(bounds.contains(at) && !space.would_hit(mover, at, Tags::SOLID), "{at}");
        }
    }
}

#[test]
fn a_move_says_which_entity_stopped_it_and_passes_other_tags() {
    let mut space = open_space();
    let mover = add_box(&mut space, Vec2::ZERO, 4.0, RED);
    add_box(&mut space, vec2(0.0, -10.0), 4.0, RED);
    let [_far, near] = [-60.0, -30.0].map(|y| add_box(&mut space, vec2(1.0, y), 4.0, BLUE));
    let hit = space.slide(mover, vec2(0.0, -100.0), BLUE).y.unwrap();
    assert_eq!((hit.entity, hit.tags, hit.normal), (Some(near), BLUE, Vec2::Y));
    assert_eq!(position(&space, mover), vec2(0.0, -26.0));
}

#[test]
fn a_body_that_starts_in_a_wall_can_leave_it() {
    let mut space = space_on(&[".#."], 16);
    let mover = add_box(&mut space, vec2(24.0, 8.0), 4.0, RED);
    assert!(!space.slide(mover, vec2(16.0, 0.0), Tags::SOLID).any());
}

#[test]
fn a_move_that_is_not_a_number_goes_nowhere() {
    let mut space = space_on(&[".#."], 16);
    let mover = add_box(&mut space, vec2(8.0, 8.0), 4.0, RED);
    for by in [vec2(f32::NAN, 1.0), Vec2::INFINITY] {
        space.slide(mover, by, Tags::SOLID);
        assert_eq!(position(&space, mover), vec2(8.0, 8.0));
    }
}

#[test]
fn velocity_gains_acceleration_loses_drag_and_keeps_under_the_cap() {
    let mut space = open_space();
    let falling = space.insert(Body::at(Vec2::ZERO).acceleration(vec2(0.0, 2.0)).max_speed(5.0));
    let coasting = space.insert(Body::at(Vec2::ZERO).velocity(vec2(16.0, 0.0)).drag(0.5));
    for entity in [falling, coasting].repeat(4) {
        space.drift(entity);
    }
    assert_eq!(position(&space, falling), vec2(0.0, 2.0 + 4.0 + 5.0 + 5.0));
    assert_eq!(position(&space, coasting), vec2(8.0 + 4.0 + 2.0 + 1.0, 0.0));
}

#[test]
fn a_wrapping_world_brings_a_body_round_and_blocks_it_across_the_seam() {
    let mut space = open_space();
    space.set_wrap(Rect::new(0.0, 0.0, 100.0, 50.0));
    let mover = add_box(&mut space, vec2(90.0, 1.0), 4.0, RED);
    let post = add_box(&mut space, vec2(7.0, 0.0), 4.0, BLUE);
    assert_eq!(space.slide(mover, vec2(30.0, -3.0), BLUE).x.unwrap().entity, Some(post));
    assert_eq!(position(&space, mover), vec2(3.0, 48.0));
    assert_eq!(space.offset(vec2(95.0, 2.0), vec2(5.0, 48.0)), vec2(10.0, -4.0));
}
