//! Numbers that make no sense, and sizes that are far too large.

use blitpunk_raster::{Bitmap, Color, Pen, Region, Shape, Style};
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::pictures::{RED, assert_draws, drawn_on, sprite};

const NOT_FINITE: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];

#[test]
fn what_is_not_a_finite_number_draws_nothing() {
    let block = sprite("rr rr");
    for number in NOT_FINITE {
        assert_draws(".. ..", |list| {
            let (style, point) = (Style::new(), vec2(number, 0.0));
            list.draw(&block, point, &style);
            for style in [style.angle(number), style.scale(number), style.origin(point), style.anchor(point)] {
                list.draw(&block, Vec2::ZERO, &style);
            }
            let corners = [Vec2::ZERO, vec2(0.0, 9.0), point];
            let (circle, line) = (Shape::circle(Vec2::ONE, number), Shape::Line(Vec2::ZERO, point));
            for shape in [circle, line, Shape::circle(point, 5.0), Shape::Polygon(&corners), Shape::Curve(&corners)] {
                list.fill(shape, RED);
                list.stroke(shape, RED);
            }
            list.stroke(Region::new(0, 0, 2, 2), Pen::new(RED).width(number));
            list.light(point, 9.0, RED, None);
            list.light(Vec2::ONE, number, RED, None);
            list.light(Vec2::ONE, number, RED, Some(&[Vec2::ZERO, vec2(0.0, 9.0), vec2(9.0, 0.0)]));
        });
    }
}

#[test]
fn what_has_no_size_or_is_far_away_draws_nothing() {
    let block = sprite("rr rr");
    assert_draws(".. ..", |list| {
        for size in [0, -1, i32::MIN] {
            list.fill(Region::new(1, 1, size, size), RED);
            list.stroke(Region::new(1, 1, size, 1), RED);
            list.fill(Shape::circle(Vec2::ONE, size as f32), RED);
            list.light(Vec2::ONE, size as f32, RED, None);
            list.begin_layer(Region::new(1, 1, size, 1), RED);
            list.end_layer(&Style::new());
        }
        for far in [i32::MIN, i32::MAX, -65_536, 65_536] {
            list.blit(&block, ivec2(far, 0));
            list.draw(&block, vec2(0.0, far as f32), &Style::new().angle(10.0));
        }
        for style in
            [Style::new().scale(0.0), Style::new().scale(1e-30), Style::new().alpha(-1.0), Style::new().alpha(f32::NAN)]
        {
            list.draw(&block, Vec2::ZERO, &style);
        }
        assert!(list.is_empty());
    });
}

#[test]
fn what_is_huge_is_clipped() {
    let (huge, corners) = (1e30, [vec2(-1e30, -1e30), vec2(1e30, -1e30), vec2(0.0, 1e30)]);
    assert_draws("rr rr", |list| list.fill(Region::new(-9, -9, i32::MAX, i32::MAX), RED));
    assert_draws("rr rr", |list| list.fill(Shape::circle(Vec2::ZERO, huge), RED));
    assert_draws("rr rr", |list| list.fill(Shape::Polygon(&corners), RED));
    assert_draws("rr rr", |list| list.light(Vec2::ZERO, huge, RED, None));
    assert_draws("rr rr", |list| list.draw(&sprite("r"), Vec2::ZERO, &Style::new().centered().scale(huge)));
    assert_draws("rr rr", |list| list.begin_layer(Region::new(-9, -9, i32::MAX, i32::MAX), RED));
}

#[test]
fn a_bitmap_of_a_senseless_size_is_clamped_and_can_be_drawn_on() {
    assert_eq!(Bitmap::new((-5, i32::MAX)).size(), ivec2(0, Bitmap::MAX_SIDE));
    for size in [IVec2::ZERO, ivec2(0, 9), ivec2(Bitmap::MAX_SIDE, 1), ivec2(1, Bitmap::MAX_SIDE)] {
        let frame = drawn_on(Bitmap::new(size), |list| list.fill(Region::EVERYWHERE, Color::WHITE));
        assert_eq!(frame, Bitmap::filled(size, Color::WHITE));
    }
}
