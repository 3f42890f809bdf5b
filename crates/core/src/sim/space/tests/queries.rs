use blitpunk_raster::{Flip, Style};
use glam::{ivec2, vec2};

use super::*;
use crate::math::Rect;
use crate::sim::{Area, Graphic};

#[test]
fn a_pixel_collider_follows_the_flip_and_the_turn_of_its_graphic() {
    let solid_corners = |flip, angle| {
        let mut space = open_space();
        let graphic = Graphic::new("ell.png").styled(Style::new().flip(flip));
        space.insert(Body::at(Vec2::ZERO).graphic(graphic).angle(angle).collider(Collider::pixels()).tags(RED));
        [vec2(-3.5, -2.5), vec2(3.5, -2.5), vec2(-3.5, 2.5), vec2(3.5, 2.5)].map(|at| !space.is_clear(at, RED))
    };
    assert_eq!(solid_corners(Flip::NONE, 0.0), [true, false, true, true]);
    assert_eq!(solid_corners(Flip::HORIZONTAL, 0.0), [false, true, true, true]);
    assert_eq!(solid_corners(Flip::NONE, 180.0), [true, true, false, true]);
}

#[test]
fn a_ray_reports_the_cell_and_the_side_and_does_not_slip_between_corners() {
    let space = space_on(&[".#", "#."], 16);
    let hit = space.ray(vec2(24.0, 60.0), vec2(24.0, -60.0), Tags::SOLID).unwrap();
    assert_eq!((hit.cell, hit.point, hit.normal), (Some(ivec2(1, 0)), vec2(24.0, 16.0), Vec2::Y));
    assert!(space.ray(vec2(8.0, 8.0), vec2(24.0, 24.0), Tags::SOLID).is_some());
    assert_eq!(space.ray(vec2(8.0, 8.0), vec2(24.0, 24.0), RED), None);
}

#[test]
fn nearest_and_count_go_by_tag_and_look_across_a_seam() {
    let mut space = open_space();
    let [left, middle, _] =
        [(2.0, RED), (80.0, RED), (95.0, BLUE)].map(|(x, tags)| add_box(&mut space, vec2(x, 5.0), 2.0, tags));
    assert_eq!((space.count(RED), space.nearest(vec2(96.0, 5.0), RED)), (2, Some(middle)));
    space.set_wrap(Rect::new(0.0, 0.0, 100.0, 100.0));
    assert_eq!(space.nearest(vec2(96.0, 5.0), RED), Some(left));
}

#[test]
fn huge_and_undefined_bodies_and_areas_cause_no_panic_or_long_loop() {
    let odd = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30, 0.0, -4.0];
    let mut space = space_on(&[".#"], 16);
    let plain = add_box(&mut space, vec2(8.0, 8.0), 4.0, BLUE);
    for value in odd {
        add_box(&mut space, Vec2::splat(value), 4.0, RED);
        add_box(&mut space, Vec2::ZERO, value, RED);
        space.insert(Body::at(vec2(value, 0.0)).graphic("ell.png").angle(value).collider(Collider::pixels()).tags(RED));
    }
    for value in odd {
        let far = Vec2::splat(value);
        for area in [
            Area::Point(far),
            Area::Circle(Vec2::ZERO, value),
            Area::Line(-far, far),
            Area::Rect(Rect { min: -far, max: far }),
        ] {
            space.is_clear(area, Tags::ALL);
        }
        space.ray(Vec2::ZERO, far, Tags::ALL);
    }
    assert!(space.pairs(BLUE, RED).all(|(blue, _)| blue == plain));
    assert_eq!(*space.find(vec2(8.0, 8.0), BLUE), [plain]);
}
