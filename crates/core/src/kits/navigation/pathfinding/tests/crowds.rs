//! Several goals, entities as walls, and what it costs to keep a flow field up to date.

use blitpunk_content::Files;
use glam::{IVec2, Vec2, ivec2, vec2};

use super::oracle::Puzzle;
use super::tilemaps::map;
use crate::kits::navigation::{FlowField, WallGrid};
use crate::sim::{Body, Collider, Random, Space, Tags, Tick};

crate::tags!(CRATE);

#[test]
fn a_field_with_several_goals_leads_to_the_cheapest_of_them() {
    let (mut random, mut field) = (Random::new(3), FlowField::default());
    for _ in 0..60 {
        let puzzle = Puzzle::new(&mut random);
        let mut goals: Vec<IVec2> = (0..4).map(|_| puzzle.any_cell(&mut random)).collect();
        goals.retain(|&goal| puzzle.can_stand(goal));
        // The same field is used again, with one goal fewer each time, down to none.
        let costs: Vec<Vec<f64>> = goals.iter().map(|&goal| puzzle.costs(goal, true)).collect();
        for count in (0..=goals.len()).rev() {
            puzzle.ask(|nav| nav.flow_to_any_into(&goals[..count], &mut field));
            for cell in puzzle.cells() {
                let least = costs[..count].iter().map(|costs| costs[puzzle.index(cell)]).fold(f64::INFINITY, f64::min);
                let cost = field.cost(cell).map_or(f64::INFINITY, f64::from);
                assert!(cost == least || (cost - least).abs() <= least * 2e-3, "{cost} is not {least}");
                assert!(cost.is_infinite() || field.next(cell).is_none() == goals[..count].contains(&cell));
            }
        }
    }
}

#[test]
fn the_quick_way_to_fill_a_field_takes_the_same_steps_as_the_general_one() {
    let mut random = Random::new(4);
    for _ in 0..60 {
        let puzzle = Puzzle::new(&mut random);
        let nav = if puzzle.diagonals { puzzle.walls.nav() } else { puzzle.walls.nav().four_ways() };
        let goal = puzzle.any_cell(&mut random);
        let (quick, general) = (nav.flow(goal), nav.steps(|_, _| Some(1.0)).flow(goal));
        assert!(
            puzzle.cells().all(|cell| (quick.next(cell), quick.cost(cell)) == (general.next(cell), general.cost(cell)))
        );
    }
}

fn space() -> Space {
    Space::new(&Tick::for_tests(Files::default()))
}

fn crate_at(position: Vec2, side: f32) -> Body {
    Body::at(position).collider(Collider::sized(side, side)).tags(CRATE)
}

#[test]
fn an_entity_is_a_wall_to_every_question_until_it_moves_or_is_ignored() {
    for map in [map("orthogonal", 16), map("hexagonal\" hexsidelength=\"8", 16)] {
        let (mut space, center) = (space(), |x, y| map.cell_center(ivec2(x, y)));
        let plug = space.insert(crate_at(center(2, 2), 6.0));
        space.insert(crate_at(center(1, 2), 6.0).tags(Tags::NONE));
        let is_open = |space: &Space, ignored| {
            let nav = map.nav().blocked_by(space, CRATE);
            let nav = Option::into_iter(ignored).fold(nav, |nav, entity| nav.ignoring(entity));
            let (from, to) = (center(0, 2), center(4, 2));
            let answers = [
                nav.find(ivec2(0, 2), ivec2(4, 2)).reaches_goal(),
                nav.reach(ivec2(0, 2), 9.0).contains(ivec2(4, 2)),
                nav.flow(ivec2(4, 2)).cost(ivec2(0, 2)).is_some(),
                nav.can_see(from, to),
                nav.body(Vec2::splat(4.0)).fits(from, to),
                nav.body(Vec2::splat(4.0)).route(from, to).reaches_goal(),
            ];
            assert!(answers.iter().all(|&answer| answer == answers[0]), "{answers:?}");
            answers[0]
        };
        assert_eq!([None, Some(plug), None].map(|ignored| is_open(&space, ignored)), [false, true, false]);
        space.body_mut(plug).unwrap().position = center(4, 0);
        assert!(is_open(&space, None));
    }
}

#[test]
fn an_entity_fills_the_cells_that_its_box_overlaps_and_not_those_that_it_touches() {
    let (walls, mut space) = (WallGrid::new(ivec2(8, 8)), space());
    for body in [crate_at(vec2(15.0, 15.0), 10.0), crate_at(vec2(50.0, 55.0), 4.0), crate_at(Vec2::NAN, 4.0)] {
        space.insert(body);
    }
    let field = walls.nav().blocked_by(&space, CRATE).cells_of(Vec2::splat(10.0), Vec2::ZERO).flow(IVec2::ZERO);
    let filled = (0..64).map(|place| ivec2(place % 8, place / 8)).filter(|&cell| field.cost(cell).is_none());
    assert_eq!(filled.collect::<Vec<_>>(), [ivec2(1, 1), ivec2(4, 5), ivec2(5, 5)]);
}

#[test]
fn digging_pushing_crates_and_moving_two_goals_allocate_nothing() {
    let (mut random, mut space, mut field) = (Random::new(1), space(), FlowField::default());
    let mut walls = WallGrid::from_fn(ivec2(96, 96), |_| random.chance(0.3));
    let pushed = space.insert(crate_at(vec2(40.0, 40.0), 1.5));
    let mut play = |_| {
        let [dug, one, other] = [(); 3].map(|()| ivec2(random.range(0..96), random.range(0..96)));
        walls.set(dug, false);
        space.body_mut(pushed).unwrap().position.x += 0.4;
        walls.nav().blocked_by(&space, CRATE).flow_to_any_into(&[one, other, dug], &mut field);
        assert!(field.cost(dug).is_some());
    };
    play(0);
    assert_eq!(allocation_counter::measure(|| (0..20).for_each(play)).count_total, 0);
}
