use glam::vec2;

use super::*;

const ZIGZAG: [Vec2; 4] = [vec2(0.0, 0.0), vec2(20.0, 150.0), vec2(200.0, 160.0), vec2(230.0, 10.0)];

fn curves() -> [Path; 4] {
    let [a, b, c, d] = ZIGZAG;
    [Path::quadratic(a, b, d), Path::cubic(a, b, c, d), Path::curve(ZIGZAG), Path::arc(a, 40.0, 90.0, -500.0)]
}

fn trip(mut follower: Follower, ticks: usize) -> Vec<(bool, f32)> {
    let path = Path::line(Vec2::ZERO, vec2(5.0, 0.0));
    (0..ticks).map(|_| (follower.update(&path), follower.position(&path).x)).collect()
}

#[test]
fn every_curve_is_travelled_at_a_constant_speed() {
    for path in curves() {
        for pixel in 1..path.length() as u32 {
            let step = path.point_at(pixel as f32).distance(path.point_at(pixel as f32 - 1.0));
            assert!((step - 1.0).abs() < 0.005, "{step} at {pixel}");
        }
    }
}

#[test]
fn a_curve_passes_through_all_its_points() {
    let path = Path::curve(ZIGZAG);
    for point in ZIGZAG {
        assert!(path.point_at(path.nearest(point)).distance(point) < 1e-3);
    }
    assert_eq!((path.point_at(-5.0), path.point_at(1e9)), (ZIGZAG[0], ZIGZAG[3]));
}

#[test]
fn a_closed_curve_has_no_corner_where_it_joins() {
    let path = Path::curve(ZIGZAG.into_iter().chain([ZIGZAG[0]]));
    assert!(path.direction_at(0.0).dot(path.direction_at(path.length())) > 0.995);
}

#[test]
fn a_quadratic_passes_half_way_to_its_control_point() {
    let path = Path::quadratic(Vec2::ZERO, vec2(50.0, 100.0), vec2(100.0, 0.0));
    assert!(path.point_at(path.length() / 2.0).distance(vec2(50.0, 50.0)) < 0.05);
}

#[test]
fn a_circle_runs_clockwise_from_the_top() {
    let path = Path::circle(vec2(100.0, 100.0), 50.0);
    assert!((path.length() - 314.16).abs() < 0.05);
    assert!(path.point_at(path.length() / 4.0).distance(vec2(150.0, 100.0)) < 0.05);
    assert!((path.heading_at(0.0) - 90.0).abs() < 2.0);
}

#[test]
fn a_chain_bridges_the_gaps_between_its_parts() {
    let path = Path::chain([Path::line(Vec2::ZERO, Vec2::X), Path::line(vec2(1.0, 5.0), vec2(3.0, 5.0))]);
    assert_eq!((path.length(), path.point_at(3.0)), (8.0, vec2(1.0, 2.0)));
}

#[test]
fn a_path_with_no_length_is_finished_at_once() {
    let spot = vec2(3.0, 4.0);
    for (path, place) in
        [(Path::lines([]), Vec2::ZERO), (Path::curve([spot; 3]), spot), (Path::circle(spot, 0.0), spot)]
    {
        for mut follower in [Follower::new(1.0), Follower::new(1.0).looping(), Follower::new(-1.0).ping_pong()] {
            assert!(follower.update(&path));
            assert_eq!(follower.position(&path), place);
        }
    }
}

#[test]
fn a_follower_waits_its_turn_and_arrives_once() {
    let stops = [(false, 0.0), (false, 1.0), (false, 3.0), (true, 5.0), (false, 5.0)];
    assert_eq!(trip(Follower::new(2.0).starting_at(-3.0), 5), stops);
    assert_eq!(trip(Follower::new(-3.0).starting_at(5.0), 3), [(false, 2.0), (true, 0.0), (false, 0.0)]);
}

#[test]
fn a_follower_loses_no_distance_at_the_ends() {
    assert_eq!(trip(Follower::new(3.0).looping(), 3), [(false, 3.0), (true, 1.0), (false, 4.0)]);
    assert_eq!(trip(Follower::new(-3.0).starting_at(3.0).looping(), 2), [(true, 5.0), (false, 2.0)]);
    assert_eq!(trip(Follower::new(3.0).ping_pong(), 4), [(false, 3.0), (false, 4.0), (false, 1.0), (true, 2.0)]);
}

#[test]
fn a_follower_faces_the_way_it_goes() {
    let path = Path::line(Vec2::ZERO, vec2(0.0, -5.0));
    let mut follower = Follower::new(3.0).ping_pong();
    let headings = [(); 2].map(|()| (follower.update(&path), follower.heading(&path).abs().round()).1);
    assert_eq!(headings, [0.0, 180.0]);
}

#[test]
fn a_path_is_stored_as_its_control_points() {
    let read = |json| serde_json::from_str::<Path>(json).unwrap();
    assert_eq!(read(r#"{"line": [[0, 0], [1, 0]]}"#), Path::line(Vec2::ZERO, Vec2::X));
    assert_eq!(read(r#"{"circle": {"center": [1, 0], "radius": 9}}"#), Path::circle(Vec2::X, 9.0));
    let path = Path::chain(curves());
    let json = serde_json::to_string(&path).unwrap();
    assert!(json.len() < 400, "{json}");
    assert_eq!(read(&json), path);
}
