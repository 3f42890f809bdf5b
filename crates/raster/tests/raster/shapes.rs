//! Shapes and lights.

use blitpunk_raster::{Bitmap, Color, Pen, Region, Shape};
use glam::{Vec2, vec2};

use crate::pictures::{RED, assert_draws, drawn_on};

const WHITE: Color = Color::WHITE;

#[test]
fn a_rectangle_is_outlined_on_the_inside() {
    let region = Region::new(0, 0, 6, 5);
    assert_draws("######. #....#. #....#. #....#. ######.", |list| list.stroke(region, WHITE));
    assert_draws("######. ######. ##..##. ######. ######.", |list| list.stroke(region, Pen::new(WHITE).width(2.0)));
    assert_draws("... .## .##", |list| list.fill(Region::new(1, 1, 9, 9), WHITE));
}

#[test]
fn a_line_has_both_its_ends_and_is_the_same_either_way() {
    for (from, to, expected) in [
        (vec2(0.0, 0.0), vec2(5.9, 2.0), "##.... ..##.. ....##"),
        (vec2(1.0, 0.0), vec2(0.0, 3.0), ".# .# #. #."),
        (vec2(1.0, 0.0), vec2(3.0, 0.0), ".###."),
        (vec2(1.0, 1.0), vec2(1.0, 1.0), "... .#."),
        (vec2(-1e6, -1e6), vec2(1e6, 1e6), "#.. .#. ..#"),
    ] {
        assert_draws(expected, |list| list.stroke(Shape::Line(from, to), WHITE));
        assert_draws(expected, |list| list.stroke(Shape::Line(to, from), WHITE));
    }
}

#[test]
fn a_thin_line_has_one_pixel_for_each_step_of_its_longer_axis() {
    for (x, y) in (-12..=12).flat_map(|x| (-12..=12).map(move |y| (x, y))) {
        let line = Shape::Line(vec2(12.0, 12.0), vec2(12.0 + x as f32, 12.0 + y as f32));
        let frame = drawn_on(Bitmap::new((25, 25)), |list| list.stroke(line, WHITE));
        assert_eq!(frame.pixels().iter().filter(|&&pixel| pixel != 0).count() as i32, i32::abs(x).max(i32::abs(y)) + 1);
        assert_eq!([frame.get((12, 12)), frame.get((12 + x, 12 + y))], [WHITE; 2]);
    }
}

#[test]
fn a_wide_line_has_round_ends() {
    assert_draws(".######. ######## ######## ######## .######. ........", |list| {
        list.stroke(Shape::Line(vec2(2.0, 2.0), vec2(5.0, 2.0)), Pen::new(WHITE).width(5.0));
    });
}

#[test]
fn a_circle_is_symmetrical_and_its_outline_is_its_rim() {
    let circle = Shape::circle(vec2(3.9, 3.1), 3.0);
    assert_draws(".####.. ######. ######. ######. ######. .####..", |list| list.fill(circle, WHITE));
    assert_draws(".####.. #....#. #....#. #....#. #....#. .####..", |list| list.stroke(circle, WHITE));
}

#[test]
fn the_outline_of_any_ellipse_is_the_pixels_of_its_fill_that_touch_the_outside() {
    for radii in (1..20).flat_map(|x| (1..20).map(move |y| vec2(x as f32 * 0.9, y as f32))) {
        let ellipse = Shape::Ellipse { center: vec2(20.0, 20.0), radii };
        let fill = drawn_on(Bitmap::new((40, 40)), |list| list.fill(ellipse, WHITE));
        let rim = Bitmap::from_fn((40, 40), |place| {
            let is_buried =
                [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().all(|(x, y)| fill.get((place.x + x, place.y + y)) == WHITE);
            if is_buried { Color::CLEAR } else { fill.get(place) }
        });
        assert_eq!(drawn_on(Bitmap::new((40, 40)), |list| list.stroke(ellipse, WHITE)), rim, "{radii}");
    }
}

#[test]
fn a_concave_polygon_is_filled_and_only_a_polygon_is_closed() {
    let cup = [(0, 0), (1, 0), (1, 2), (3, 2), (3, 0), (4, 0), (4, 3), (0, 3)].map(|(x, y)| vec2(x as f32, y as f32));
    assert_draws("#..#. #..#. ####. .....", |list| list.fill(Shape::Polygon(&cup), WHITE));
    let corner = [vec2(0.0, 0.0), vec2(3.0, 0.0), vec2(3.0, 3.0)];
    assert_draws("#### ...# ...# ...#", |list| list.stroke(Shape::Polyline(&corner), WHITE));
    assert_draws("#### .#.# ..## ...#", |list| list.stroke(Shape::Polygon(&corner), WHITE));
}

#[test]
fn no_pixel_is_blended_twice_by_an_outline_or_by_polygons_that_share_an_edge() {
    let faint = RED.with_alpha(0.5);
    let [a, b, c, d] = [vec2(0.0, 0.0), vec2(31.0, 0.0), vec2(31.0, 17.0), vec2(0.0, 17.0)];
    let halves = drawn_on(Bitmap::new((31, 17)), |list| {
        list.fill(Shape::Polygon(&[a, b, c]), faint);
        list.fill(Shape::Polygon(&[a, c, d]), faint);
    });
    assert_eq!(halves, Bitmap::filled((31, 17), faint));

    let bow =
        drawn_on(Bitmap::new((31, 17)), |list| list.stroke(Shape::Polygon(&[a, c, b, d]), Pen::new(faint).width(4.0)));
    assert_eq!(bow.pixels().iter().max(), Some(&faint.to_pixel()));
}

#[test]
fn a_curve_passes_through_its_ends_and_bends_towards_its_controls() {
    let (start, end) = (vec2(0.0, 40.0), vec2(40.0, 40.0));
    for (controls, summit) in
        [(&[start, vec2(20.0, 0.0), end][..], 20), (&[start, Vec2::ZERO, vec2(40.0, 0.0), end], 10)]
    {
        let line = drawn_on(Bitmap::new((41, 41)), |list| list.stroke(Shape::Curve(controls), WHITE));
        assert_eq!([line.get((0, 40)), line.get((40, 40)), line.get((20, summit))], [WHITE; 3]);
        let fill = drawn_on(Bitmap::new((41, 41)), |list| list.fill(Shape::Curve(controls), WHITE));
        assert_eq!(
            [line.get((20, 30)), fill.get((20, 30)), fill.get((20, summit - 1))],
            [Color::CLEAR, WHITE, Color::CLEAR]
        );
    }
}

#[test]
fn a_light_adds_its_colour_fades_to_its_radius_and_stops_at_a_shadow() {
    let night = Bitmap::filled((80, 80), Color::rgb(0, 0, 9));
    let lit = drawn_on(night.clone(), |list| list.light(vec2(40.0, 40.0), 32.0, RED, None));
    assert_eq!([lit.get((40, 40)), lit.get((56, 40))], [Color::rgb(255, 0, 9), Color::rgb(137, 0, 9)]);
    assert!((40..79).all(|x| lit.get((x + 1, 40)).r <= lit.get((x, 40)).r));
    assert_eq!(lit.get((72, 40)), night.get((0, 0)));

    let seen = [vec2(0.0, 0.0), vec2(50.0, 0.0), vec2(50.0, 80.0), vec2(0.0, 80.0)];
    let shadowed = drawn_on(night.clone(), |list| list.light(vec2(40.0, 40.0), 32.0, RED, Some(&seen)));
    assert_eq!(shadowed, Bitmap::from_fn((80, 80), |place| if place.x < 50 { &lit } else { &night }.get(place)));
}
