//! Hexagonal and staggered maps, against an oracle that knows only where the map says its cells lie in pixels.

use std::collections::BTreeMap;

use blitpunk_content::Files;
use blitpunk_raster::{Bitmap, Region};
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::kits::navigation::{Reach, Search, Trail};
use crate::math::Rect;
use crate::sim::{Assets, Random, Tags, Tilemap};

struct Board {
    map: Tilemap,
    is_hexagonal: bool,
    /// Of a cell, from its centre, in order.
    corners: Vec<Vec2>,
}

/// Both shapes in all four layouts. A few maps have cells with negative numbers.
fn boards(each: usize) -> impl Iterator<Item = (Board, Random)> {
    (0..8 * each).map(|number| {
        let mut random = Random::new(number as u64);
        let [is_hexagonal, columns, even] = [1, 2, 4].map(|bit| number & bit != 0);
        let (is_infinite, size) = (number % 27 == 26, ivec2(random.range(2..9), random.range(2..9)));
        let density = *random.pick(&[0.05, 0.15, 0.3]).unwrap();
        let tiles: Vec<&str> =
            (0..size.element_product()).map(|_| if random.chance(density) { "1" } else { "2" }).collect();
        let (width, height, tiles) = (size.x, size.y, tiles.join(","));
        let chunk = format!(r#"<chunk x="-11" y="-9" width="{width}" height="{height}">{tiles}</chunk>"#);
        let level = format!(
            r#"<map orientation="{}" staggeraxis="{}" staggerindex="{}" hexsidelength="12" infinite="{}"
                    width="{width}" height="{height}" tilewidth="32" tileheight="24">
                 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
                   <image source="tiles.png" width="32" height="16"/><tile id="0" type="solid"/>
                 </tileset>
                 <layer name="ground" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>
               </map>"#,
            if is_hexagonal { "hexagonal" } else { "staggered" },
            if columns { "x" } else { "y" },
            if even { "even" } else { "odd" },
            u8::from(is_infinite),
            if is_infinite { chunk } else { tiles }
        );
        let picture = Bitmap::new((32, 16)).to_png().unwrap();
        let assets = Assets::new(Files::memory([("level.tmx", level.into_bytes()), ("tiles.png", picture)]));
        let mut map = Tilemap::load(&assets, "level.tmx").unwrap();
        map.position = vec2(-40.0, 7.0);
        let half = match (is_hexagonal, columns) {
            (false, _) => vec![vec2(0.0, -12.0), vec2(16.0, 0.0)],
            (true, false) => vec![vec2(0.0, -12.0), vec2(16.0, -6.0), vec2(16.0, 6.0)],
            (true, true) => vec![vec2(-6.0, -12.0), vec2(6.0, -12.0), vec2(16.0, 0.0)],
        };
        let corners = half.iter().copied().chain(half.iter().map(|&corner| -corner)).collect();
        (Board { map, is_hexagonal, corners }, random)
    })
}

impl Board {
    fn cells(&self) -> impl Iterator<Item = IVec2> {
        self.map.cells().cells()
    }

    fn is_open(&self, cell: IVec2) -> bool {
        self.map.cells().contains(cell) && !self.map.tags_at(cell).any(Tags::SOLID)
    }

    fn open_cell(&self, random: &mut Random) -> Option<IVec2> {
        random.pick(&self.cells().filter(|&cell| self.is_open(cell)).collect::<Vec<_>>()).copied()
    }

    fn outline(&self, cell: IVec2) -> Vec<Vec2> {
        let center = self.map.cell_center(cell);
        self.corners.iter().map(|corner| center + corner).collect()
    }

    /// The other cells, on the map or off it, that have so many corners in common with this one.
    fn sharing(&self, cell: IVec2, corners: usize) -> Vec<IVec2> {
        let (own, around) = (self.outline(cell), (0..25).map(|place| cell + ivec2(place % 5 - 2, place / 5 - 2)));
        around
            .filter(|&other| self.outline(other).iter().filter(|corner| own.contains(corner)).count() == corners)
            .collect()
    }

    fn steps(&self, cell: IVec2, diagonals: bool) -> Vec<(IVec2, f32)> {
        let sides = self.sharing(cell, 2);
        let is_between_open_cells =
            |to: &IVec2| self.sharing(*to, 2).iter().filter(|via| sides.contains(via)).all(|&via| self.is_open(via));
        let across = self.sharing(cell, 1).into_iter().filter(|_| diagonals).filter(is_between_open_cells);
        let steps = sides.iter().map(|&to| (to, 1.0)).chain(across.map(|to| (to, 2_f32.sqrt())));
        steps.filter(|&(to, _)| self.is_open(to)).collect()
    }

    /// Dijkstra's algorithm, from the nearest of `sources`.
    fn costs(&self, sources: &[IVec2], diagonals: bool, weight: impl Fn(IVec2, IVec2) -> Option<f32>) -> Costs {
        let (mut costs, mut queue) = (Costs::new(), sources.iter().map(|&cell| (cell, 0.0)).collect::<Vec<(_, f32)>>());
        while let Some(least) = (0..queue.len()).min_by(|&one, &other| queue[one].1.total_cmp(&queue[other].1)) {
            let (cell, cost) = queue.swap_remove(least);
            if *costs.entry(cell.into()).or_insert(cost) == cost {
                let steps =
                    self.steps(cell, diagonals).into_iter().filter(|(to, _)| !costs.contains_key(&to.to_array()));
                queue.extend(steps.filter_map(|(to, length)| Some((to, cost + length * weight(cell, to)?))));
                queue.retain(|(other, _)| *other != cell);
            }
        }
        costs
    }

    /// Whether a moving box comes within `margin` of a cell that is not open. Two convex shapes are apart if a side of
    /// one has all of the other outside it.
    fn meets_a_wall(&self, [from, to]: [Vec2; 2], size: Vec2, margin: f32, border: i32) -> bool {
        let half_diagonals = [size, -size, size * vec2(1.0, -1.0), size * vec2(-1.0, 1.0)].map(|corner| corner / 2.0);
        let swept = [half_diagonals.map(|corner| from + corner), half_diagonals.map(|corner| to + corner)].concat();
        let area = Region::at(self.map.cells().position() - border, self.map.cells().size() + 2 * border);
        let near = Rect { min: from.min(to) - size - 17.0, max: from.max(to) + size + 17.0 };
        area.cells().filter(|&cell| near.contains(self.map.cell_center(cell)) && !self.is_open(cell)).any(|cell| {
            let outline = self.outline(cell);
            let sides = outline.windows(2).map(|pair| pair[1] - pair[0]).chain([Vec2::X, Vec2::Y, to - from]);
            sides.filter_map(|side| side.perp().try_normalize()).flat_map(|normal| [normal, -normal]).all(|normal| {
                let furthest =
                    |points: &[Vec2], way: Vec2| points.iter().map(|point| point.dot(way)).fold(f32::MIN, f32::max);
                furthest(&swept, normal) + furthest(&outline, -normal) > -margin
            })
        })
    }

    #[track_caller]
    fn assert_walks(&self, trail: &Trail, diagonals: bool, weight: impl Fn(IVec2, IVec2) -> Option<f32>) {
        let cells: Vec<IVec2> = trail.cells().collect();
        let length = |pair: &[IVec2]| self.steps(pair[0], diagonals).iter().find(|step| step.0 == pair[1]).unwrap().1;
        let cost = cells.windows(2).map(|pair| length(pair) * weight(pair[0], pair[1]).unwrap()).sum();
        assert_near(Some(trail.cost()), Some(cost));
    }
}

type Costs = BTreeMap<[i32; 2], f32>;

#[track_caller]
fn assert_near(cost: Option<f32>, expected: Option<f32>) {
    let is_near = cost.zip(expected).map_or(cost == expected, |(cost, expected)| (cost - expected).abs() < 0.01);
    assert!(is_near, "{cost:?} is not {expected:?}");
}

#[test]
fn neighbors_are_the_cells_that_share_a_side() {
    for (board, _) in boards(1) {
        for cell in board.cells() {
            let (nav, mut expected) = (board.map.nav(), board.sharing(cell, 2));
            assert_eq!(expected.len(), if board.is_hexagonal { 6 } else { 4 });
            expected.retain(|&other| board.map.cells().contains(other));
            let found: Vec<IVec2> = nav.neighbors(cell).collect();
            assert!(found.len() == expected.len() && found.iter().all(|other| expected.contains(other)));
            assert_eq!(
                (nav.cell_center(cell), nav.cell_at(nav.cell_center(cell))),
                (board.map.cell_center(cell), cell)
            );
        }
    }
}

#[test]
fn finding_advancing_reaching_and_flowing_give_the_oracles_costs() {
    for (board, mut random) in boards(8) {
        let [Some(start), Some(goal), Some(second_goal)] = [(); 3].map(|()| board.open_cell(&mut random)) else {
            continue;
        };
        let (diagonals, is_muddy) = (random.chance(0.6), random.chance(0.4));
        let weight =
            |from: IVec2, to: IVec2| Some(if is_muddy && (to.x + 2 * to.y + from.y) % 3 == 0 { 3.0 } else { 1.0 });
        let mut nav = if diagonals { board.map.nav() } else { board.map.nav().four_ways() }.steps(weight);
        nav.rule = nav.rule.filter(|_| is_muddy);

        let (costs, trail) = (board.costs(&[start], diagonals, weight), nav.find(start, goal));
        assert_eq!(trail.reaches_goal(), costs.contains_key(&goal.to_array()));
        assert_near(Some(trail.cost()), costs.get(&trail.end().to_array()).copied());
        board.assert_walks(&serde_json::from_value(serde_json::to_value(&trail).unwrap()).unwrap(), diagonals, weight);

        let mut search = Search::new(start, goal);
        while nav.advance(&mut search, 3).is_none() {
            search = serde_json::from_value(serde_json::to_value(&search).unwrap()).unwrap();
        }
        assert_eq!(search.trail(), Some(&trail));

        let reach: Reach = serde_json::from_value(serde_json::to_value(nav.reach(start, 4.1)).unwrap()).unwrap();
        let field = nav.flow_to_any(&[goal, second_goal]);
        let to_goals = board.costs(&[goal, second_goal], diagonals, |to, from| weight(from, to));
        for cell in board.cells() {
            assert_near(reach.cost(cell), costs.get(&cell.to_array()).copied().filter(|&cost| cost <= 4.1));
            reach.trail_to(cell).inspect(|trail| board.assert_walks(trail, diagonals, weight));
            assert_near(field.cost(cell), to_goals.get(&cell.to_array()).copied());
            if let Some(cost) = field.cost(cell).filter(|&cost| cost > 0.0) {
                let next = field.next(cell).unwrap();
                let length = board.steps(cell, diagonals).iter().find(|step| step.0 == next).unwrap().1;
                assert_near(field.cost(next), Some(cost - length * weight(cell, next).unwrap()));
            } else if let Some(way_out) = field.next(cell) {
                assert!(!board.is_open(cell) && board.is_open(way_out) && board.sharing(cell, 2).contains(&way_out));
            }
        }
    }
}

#[test]
fn a_way_to_a_wall_ends_beside_it() {
    for (board, mut random) in boards(3) {
        let Some(start) = board.open_cell(&mut random) else { continue };
        let costs = board.costs(&[start], true, |_, _| Some(1.0));
        for wall in board.cells().filter(|&cell| !board.is_open(cell)) {
            let beside = board.sharing(wall, 2).into_iter().filter_map(|cell| costs.get(&cell.to_array()).copied());
            if let Some(least) = beside.reduce(f32::min) {
                assert_near(Some(board.map.nav().find(start, wall).cost()), Some(least));
            }
        }
    }
}

#[test]
fn sight_and_fit_follow_the_cells_true_outlines() {
    let mut answers = [0; 4];
    for (board, mut random) in boards(4) {
        for _ in 0..30 {
            let [Some(one), Some(other)] = [(); 2].map(|()| board.open_cell(&mut random)) else { continue };
            let mut near = |cell| board.map.cell_center(cell) + vec2(random.range(-9.0..9.0), random.range(-9.0..9.0));
            let ends @ [from, to] = [near(one), near(other)];
            let body = vec2(random.range(0.0..20.0), random.range(0.0..20.0));
            let nav = board.map.nav().body(body);
            assert_eq!((nav.can_see(from, to), nav.fits(from, to)), (nav.can_see(to, from), nav.fits(to, from)));
            for (question, (answer, size, border)) in
                [(nav.can_see(from, to), Vec2::ZERO, 0), (nav.fits(from, to), body, 3)].into_iter().enumerate()
            {
                assert_ne!(
                    answer,
                    board.meets_a_wall(ends, size, if answer { -0.01 } else { 0.01 }, border),
                    "{ends:?}"
                );
                answers[2 * question + usize::from(answer)] += 1;
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 50), "{answers:?}");
}

#[test]
fn nothing_is_seen_through_the_corner_that_two_diamonds_share() {
    let mut tried = 0;
    for (board, _) in boards(6).filter(|(board, _)| !board.is_hexagonal) {
        for from in board.cells().filter(|&cell| board.is_open(cell)) {
            for to in board.sharing(from, 1).into_iter().filter(|&cell| board.is_open(cell)) {
                let between = board.sharing(from, 2).into_iter().filter(|via| board.sharing(to, 2).contains(via));
                if between.filter(|&via| board.map.tags_at(via).any(Tags::SOLID)).count() == 2 {
                    assert!(!board.map.nav().can_see(board.map.cell_center(from), board.map.cell_center(to)));
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_body_of_any_size_gets_a_route_that_it_fits_along_if_there_is_one() {
    let mut arrivals = 0;
    for (board, mut random) in boards(8) {
        let body = Vec2::splat(*random.pick(&[0.0, 8.0, 14.0, 26.0]).unwrap());
        let center = |cell| board.map.cell_center(cell);
        let fits = |from, to| !board.meets_a_wall([center(from), center(to)], body, -0.01, 3);
        let mut room = |_| board.open_cell(&mut random).filter(|&cell| fits(cell, cell));
        let [Some(start), Some(goal)] = [(); 2].map(|()| (0..5).find_map(&mut room)) else { continue };
        let route = board.map.nav().body(body).route(center(start), center(goal));
        assert!(route.points().windows(2).all(|run| !board.meets_a_wall([run[0], run[1]], body, -0.01, 3)));
        let costs = board.costs(&[start], false, |from, to| fits(from, to).then_some(1.0));
        assert!(route.reaches_goal() || !costs.contains_key(&goal.to_array()));
        arrivals += usize::from(route.reaches_goal() && route.points().last() == Some(&center(goal)));
    }
    assert!(arrivals > 15, "{arrivals}");
}

#[test]
fn a_route_cuts_no_corner_over_ground_that_the_rule_forbids() {
    for (board, mut random) in boards(4) {
        let (Some(start), Some(goal)) = (board.open_cell(&mut random), board.open_cell(&mut random)) else { continue };
        let nav = board.map.nav_around(Tags::NONE).steps(|_, to| board.is_open(to).then_some(1.0));
        let route = nav.route(board.map.cell_center(start), board.map.cell_center(goal));
        assert!(route.points().windows(2).all(|run| !board.meets_a_wall([run[0], run[1]], Vec2::ZERO, -0.01, 0)));
    }
}

#[test]
fn absurd_cells_points_and_bodies_have_harmless_answers() {
    for (board, _) in boards(1) {
        for number in [f32::NAN, f32::INFINITY, -1e30, 3e9] {
            let (nav, far, here) = (board.map.nav(), Vec2::splat(number), board.map.bounds().center());
            assert!(!nav.fits(here, far) && nav.can_see(here, far) == nav.can_see(far, here));
            assert!(!nav.route(far, here).points().is_empty() && !nav.body(far).route(here, far).points().is_empty());
        }
        for cell in [IVec2::MIN, IVec2::MAX] {
            assert!(
                board.map.nav().find(cell, IVec2::ZERO).cells().eq([cell])
                    && board.map.nav().neighbors(cell).count() == 0
            );
            assert_eq!(board.map.nav().flow(cell).next(cell), None);
        }
    }
}
