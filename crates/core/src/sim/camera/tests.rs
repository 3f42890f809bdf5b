use glam::{ivec2, vec2};

use super::*;
use crate::math::direction;

fn camera(smoothing: f32) -> Camera {
    Camera { smoothing, ..Camera::new(Region::new(10, 20, 101, 60)) }
}

#[test]
fn a_followed_sprite_never_jitters_by_a_pixel() {
    for smoothing in [0.0, 0.5, 0.8, 0.95] {
        for speed in [0.1, 0.37, 1.0, 1.5, 2.3, -0.37, -1.5, -3.7] {
            let mut camera = camera(smoothing);
            let mut sprite = vec2(-40.3, 0.0);
            camera.look_at(sprite);
            let way = if speed > 0.0 { 1 } else { -1 };
            for tick in 0..600 {
                let (on_screen, view) = (camera.pixel_of(sprite).x, camera.pixel.x);
                sprite.x += speed;
                camera.follow(sprite);
                let (drift, scroll) = (camera.pixel_of(sprite).x - on_screen, camera.pixel.x - view);
                // The sprite may pull ahead while the camera gathers speed, but nothing ever steps back.
                assert!(drift * way >= 0 && scroll * way >= 0, "{smoothing} {speed} {tick}");
                assert!(drift == 0 || smoothing > 0.0 && tick < 300, "{smoothing} {speed} {tick}");
            }
        }
    }
}

#[test]
fn a_smoothed_camera_arrives_from_every_side() {
    for target in [vec2(7.25, -3.0), vec2(70_000.5, -90_000.0)] {
        for side in (0..360).step_by(45) {
            let mut camera = camera(0.95);
            camera.look_at(target + direction(side as f32) * 200.0);
            (0..300).for_each(|_| camera.follow(target));
            assert_eq!((camera.center(), camera.pixel_of(target)), (target, ivec2(60, 50)), "from {side}");
        }
    }
}

#[test]
fn the_view_stops_at_the_bounds_and_centres_smaller_ones() {
    let mut camera = Camera { bounds: Some(Rect::new(0.0, 0.0, 500.0, 20.0)), ..camera(0.5) };
    for (target, left) in [(-50.0, 0.0), (9000.0, 399.0)] {
        (0..100).for_each(|_| camera.follow(vec2(target, 300.0)));
        assert_eq!(camera.view(), Rect::new(left, -20.0, 101.0, 60.0));
    }
}

#[test]
fn a_target_moves_the_camera_only_once_it_leaves_the_dead_zone() {
    let mut camera = Camera { dead_zone: ivec2(8, 8), ..camera(0.0) };
    camera.look_at(Vec2::ZERO);
    camera.follow(vec2(8.0, -11.5));
    assert_eq!(camera.center(), vec2(0.0, -3.5));
    assert_eq!(camera.to_world(camera.to_screen(vec2(-5.0, 9.0))), vec2(-5.0, 9.0));
}

#[test]
fn scrolling_stops_exactly_at_the_end_of_the_bounds() {
    let level = Rect::new(0.0, 0.0, 320.0, 1000.0);
    let mut camera = Camera::covering(IVec2::new(320, 181)).bounded(level).looking_at(level.max);
    assert_eq!(camera.view(), Rect::new(0.0, 819.0, 320.0, 181.0));
    let ticks = std::iter::repeat_with(|| camera.scroll(Vec2::NEG_Y * 0.8)).take_while(|&moved| moved != Vec2::ZERO);
    assert_eq!(ticks.count(), 1024);
    assert_eq!(camera.view(), Rect::new(0.0, 0.0, 320.0, 181.0));
}

#[test]
fn a_sound_is_panned_by_where_it_is_in_the_view() {
    let camera = Camera::covering(IVec2::new(200, 100)).looking_at(Vec2::new(1000.0, 0.0));
    assert_eq!([0.0, 900.0, 1000.0, 1050.0].map(|x| camera.pan_at(Vec2::new(x, 0.0))), [-1.0, -0.5, 0.0, 0.25]);
}
