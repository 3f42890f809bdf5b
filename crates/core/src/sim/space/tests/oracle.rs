//! Every query against brute force, over random worlds that keep changing.
//!
//! The oracle shares no geometry with the engine. It lists each body's boxes and discs one by one, finding a picture's
//! pixels by drawing it whole. Coordinates are quarters of a pixel, so that its arithmetic and the engine's are exact.

use blitpunk_raster::{DrawList, Flip, Region, Style};
use glam::{ivec2, vec2};

use super::*;
use crate::math::{Rect, floor};
use crate::sim::{Area, Graphic, Random};

const GRID: [&str; 3] = ["#..#", ".#..", "..##"];
const FIELD: Rect = Rect::new(-100.0, -60.0, 220.0, 150.0);

#[derive(Clone, Copy, Debug)]
enum Atom {
    Box(Rect),
    Disc(Vec2, f32),
}

impl Atom {
    fn moved(self, by: Vec2) -> Atom {
        match self {
            Atom::Box(rect) => Atom::Box(rect.moved(by)),
            Atom::Disc(center, radius) => Atom::Disc(center + by, radius),
        }
    }

    /// Either kind is a box with rounded corners: its core, and how far it reaches beyond.
    fn core(self) -> (Vec2, Vec2, f32) {
        match self {
            Atom::Box(rect) => (rect.min, rect.max, 0.0),
            Atom::Disc(center, radius) => (center, center, radius),
        }
    }

    fn meets(self, other: Atom) -> bool {
        let ((min, max, reach), (other_min, other_max, other_reach)) = (self.core(), other.core());
        let gap = (min - other_max).max(other_min - max);
        match reach + other_reach {
            0.0 => gap.max_element() < 0.0,
            reach => gap.max(Vec2::ZERO).length_squared() < reach * reach,
        }
    }
}

struct Model {
    random: Random,
    space: Space,
    grid: Tilemap,
    /// Each entity with its atoms, relative to its position. A picture's are relative to its pixel.
    entities: Vec<(Handle, Vec<Atom>, Vec<Atom>)>,
}

impl Model {
    fn new(seed: u64, wraps: bool) -> Self {
        let (tick, grid) = stage(&GRID, 6);
        let mut space = Space::new(&tick);
        space.set_wrap(wraps.then_some(FIELD));
        Model { random: Random::new(seed), space, grid, entities: Vec::new() }
    }

    fn quarters(&mut self, most: i32) -> f32 {
        self.random.range(1..=most * 4) as f32 / 4.0
    }

    fn point(&mut self) -> Vec2 {
        floor(self.random.point_in(FIELD) * 4.0).as_vec2() / 4.0
    }

    fn simple(&mut self) -> (Collider, Atom) {
        let at = vec2(self.quarters(8), self.quarters(8)) - 6.0;
        let most = if self.random.chance(0.05) { 90 } else { 14 };
        if self.random.chance(0.6) {
            let rect = Rect::new(at.x, at.y, self.quarters(most), self.quarters(most));
            return (Collider::rect(rect), Atom::Box(rect));
        }
        let radius = self.quarters(most / 2);
        (Collider::circle_at(at, radius), Atom::Disc(at, radius))
    }

    fn spawn(&mut self) {
        let tags = *self.random.pick(&[RED, BLUE, RED | BLUE, Tags::NONE]).unwrap();
        let mut body = Body::at(self.point()).tags(tags);
        let (mut parts, mut atoms, mut pixels) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..*self.random.pick(&[0, 1, 1, 1, 1, 2, 3]).unwrap() {
            match self.random.range(0..8) {
                0 => {
                    let cells = (0..3).flat_map(|y| (0..4).map(move |x| ivec2(x, y)));
                    let solid = cells.filter(|cell| GRID[cell.y as usize].as_bytes()[cell.x as usize] == b'#');
                    atoms.extend(solid.map(|cell| Atom::Box(Region::at(cell * 6, ivec2(6, 6)).into())));
                    parts.push(Collider::grid(self.grid.clone()));
                }
                1 | 2 if pixels.is_empty() => {
                    let flip = *self.random.pick(&[Flip::NONE, Flip::HORIZONTAL, Flip::DIAGONAL]).unwrap();
                    let style = Style::new().flip(flip).scale(self.quarters(2)).origin(vec2(self.quarters(3), 0.0));
                    (body.graphic, body.angle) = (Graphic::new("ell.png").styled(style), self.random.angle());
                    pixels = self.drawn_pixels(&body);
                    parts.push(Collider::pixels());
                }
                _ => {
                    let (collider, atom) = self.simple();
                    parts.push(collider);
                    atoms.push(atom);
                }
            }
        }
        body.collider = if parts.len() == 1 { parts.remove(0) } else { Collider::list(parts) };
        self.entities.push((self.space.insert(body), atoms, pixels));
    }

    fn drawn_pixels(&self, body: &Body) -> Vec<Atom> {
        let (sprite, style) = body.look().picture(&self.space.assets.0, 60).unwrap();
        let (mut list, mut bitmap) = (DrawList::new(), Bitmap::new((64, 64)));
        list.draw(&sprite, Vec2::splat(32.0), &style);
        list.render(&mut bitmap);
        let all = (0..64).flat_map(|y| (0..64).map(move |x| ivec2(x, y)));
        let drawn = all.filter(|&at| bitmap.get(at) == Color::WHITE);
        drawn.map(|at| Atom::Box(Region::at(at - 32, IVec2::ONE).into())).collect()
    }

    fn change(&mut self) {
        for _ in 0..8 {
            let (index, point) = (self.random.range(0..self.entities.len()), self.point());
            let entity = self.entities[index].0;
            match self.random.range(0..4) {
                0 => {
                    self.space.remove(entity);
                    self.space.release(entity);
                    self.entities.remove(index);
                    self.spawn();
                }
                1 => self.space.body_mut(entity).unwrap().tags = *self.random.pick(&[RED, BLUE]).unwrap(),
                _ => self.space.body_mut(entity).unwrap().position = point,
            }
        }
    }

    fn atoms(&self, index: usize) -> Vec<Atom> {
        let (entity, atoms, pixels) = &self.entities[index];
        let at = position(&self.space, *entity);
        atoms.iter().map(|atom| atom.moved(at)).chain(pixels.iter().map(|atom| atom.moved(at.floor()))).collect()
    }

    /// The entities with the tags that any of the probes meets, trying every one.
    fn meeting(&self, all: &[Vec<Atom>], probes: &[Atom], tags: Tags) -> Vec<Handle> {
        let steps: &[f32] = if self.space.wrap.is_some() { &[-1.0, 0.0, 1.0] } else { &[0.0] };
        let shifts = steps.iter().flat_map(|&y| steps.iter().map(move |&x| vec2(x, y) * FIELD.size()));
        let probes: Vec<Atom> = shifts.flat_map(|shift| probes.iter().map(move |probe| probe.moved(shift))).collect();
        let meets = |atoms: &[Atom]| probes.iter().any(|probe| atoms.iter().any(|atom| atom.meets(*probe)));
        let entities = self.entities.iter().map(|entity| entity.0).zip(all);
        let met = entities.filter(|(entity, atoms)| self.space.body(*entity).unwrap().tags.any(tags) && meets(atoms));
        met.map(|(entity, _)| entity).collect()
    }
}

#[test]
fn every_query_agrees_with_brute_force_in_every_pairing_of_shapes() {
    let mut overlaps = 0;
    for seed in 0..8 {
        let mut model = Model::new(seed, seed % 4 == 3);
        (0..if seed == 0 { 4 } else { 45 }).for_each(|_| model.spawn());
        for _ in 0..3 {
            model.change();
            let all: Vec<Vec<Atom>> = (0..model.entities.len()).map(|index| model.atoms(index)).collect();
            let mut expected_pairs = Vec::new();
            for (&(entity, ..), atoms) in model.entities.iter().zip(&all) {
                let mut expected = model.meeting(&all, atoms, BLUE);
                expected.retain(|&other| other != entity);
                assert_eq!(*model.space.touching(entity, BLUE), expected, "seed {seed}");
                if model.space.body(entity).unwrap().tags.any(RED) {
                    expected_pairs.extend(expected.iter().map(|&other| (entity.min(other), entity.max(other))));
                }
            }
            expected_pairs.sort();
            expected_pairs.dedup();
            let pairs: Vec<(Handle, Handle)> = model.space.pairs(RED, BLUE).collect();
            let has = |entity, tags| model.space.body(entity).unwrap().tags.any(tags);
            assert!(pairs.iter().all(|&(red, blue)| has(red, RED) && has(blue, BLUE)));
            assert_eq!(pairs.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect::<Vec<_>>(), expected_pairs, "{seed}");
            overlaps += pairs.len();
            for _ in 0..10 {
                let (at, size) = (model.point(), vec2(model.quarters(60), model.quarters(60)));
                // Off the quarters, so that a point is never on an edge and a thin box can stand in for a level line.
                let (off, rect) = (at + 0.0625, Rect { min: at, max: at + size });
                let speck = Rect { min: off, max: off + 1.0 / 4096.0 };
                let probes = [
                    (Area::Rect(rect), Atom::Box(rect)),
                    (Area::Circle(at, size.x), Atom::Disc(at, size.x)),
                    (Area::Point(off), Atom::Box(speck)),
                    (Area::Line(off + vec2(size.x, 0.0), off), Atom::Box(speck.union(speck.moved(vec2(size.x, 0.0))))),
                ];
                for (area, probe) in probes {
                    assert_eq!(*model.space.find(area, RED), model.meeting(&all, &[probe], RED), "{seed} {area:?}");
                }
            }
        }
    }
    assert!(overlaps > 100, "the worlds are too empty to prove much: {overlaps}");
}

#[test]
fn pairs_agree_with_brute_force_in_crowds_rows_and_far_flung_clusters() {
    let mut random = Random::new(5);
    let spreads = [vec2(150.0, 150.0), vec2(3000.0, 4.0), vec2(4.0, 3000.0), vec2(30.0, 30.0), vec2(320.0, 320.0)];
    let clustered = [300.0, 700.0, 2e3, 5e3, 1e4, 1e5, 1e6, 1e7].map(|clusters| (vec2(60.0, 60.0), clusters));
    for (spread, clusters) in spreads.map(|spread| (spread, 0.0)).into_iter().chain(clustered) {
        let mut space = open_space();
        for _ in 0..300 {
            let cluster = vec2(random.range(-1..=1) as f32, random.range(-1..=1) as f32) * clusters;
            add_box(
                &mut space,
                cluster + random.point_in(Rect::centered(Vec2::ZERO, spread)),
                random.range(2.0..9.0),
                RED,
            );
        }
        let boxes: Vec<(Handle, Rect)> =
            space.tagged(RED).map(|entity| (entity, space.bounds(entity).unwrap())).collect();
        let every_pair =
            boxes.iter().enumerate().flat_map(|(index, one)| boxes[index + 1..].iter().map(move |two| (one, two)));
        let expected: Vec<_> =
            every_pair.filter(|(one, two)| one.1.overlaps(two.1)).map(|(one, two)| (one.0, two.0)).collect();
        assert!(expected.len() > 30);
        assert_eq!(space.pairs(RED, RED).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_ray_stops_where_small_steps_first_find_something() {
    let mut random = Random::new(3);
    let mut space = space_on(&["....#...#...", "..#.......#.", "......#.....", "#...#.....#."], 16);
    space.insert(Body::at(vec2(120.0, 20.0)).collider(Collider::circle(7.0)).tags(Tags::SOLID));
    space.insert(Body::at(vec2(20.0, 40.0)).graphic("ell.png").collider(Collider::pixels()).tags(Tags::SOLID));
    for _ in 0..60 {
        let [from, to] = [(); 2].map(|()| random.point_in(Rect::new(-10.0, -10.0, 212.0, 84.0)));
        let mut steps = (0..=1000).map(|step| from.lerp(to, step as f32 / 1000.0));
        let expected = steps.find(|&point| !space.is_clear(point, Tags::SOLID));
        match (space.ray(from, to, Tags::SOLID), expected) {
            (Some(hit), Some(point)) => assert!(hit.point.distance(point) < 0.25, "{from} to {to}"),
            (hit, point) => assert_eq!((hit, point), (None, None), "{from} to {to}"),
        }
    }
}

#[test]
fn the_queries_by_tag_agree_with_a_look_at_every_body_even_in_ties() {
    crate::tags!(COMMON, OTHER, RARE);
    for seed in 0..6 {
        let (mut random, mut space) = (Random::new(seed), open_space());
        let field = Rect::centered(Vec2::splat([0.0, 5e5, 3e7][seed as usize % 3]), Vec2::splat(600.0));
        space.set_wrap((seed == 3).then_some(field));
        // On a coarse grid, many are equally near.
        let place = |random: &mut Random| (random.point_in(field) / 20.0).floor() * 20.0;
        let tags = |random: &mut Random| match random.chance(0.03) {
            true => RARE,
            false => *random.pick(&[COMMON, COMMON, OTHER, COMMON | OTHER, Tags::NONE]).unwrap(),
        };
        let mut colliders = vec![Collider::NONE, Collider::sized(8.0, 8.0), Collider::circle(40.0)];
        colliders.extend((seed >= 3).then(|| Collider::circle_at(vec2(-45.0, 30.0), 2.0)));
        for round in 0..60 {
            for _ in 0..if round == 0 { 500 } else { 6 } {
                let body = Body::at(if random.chance(0.01) { Vec2::NAN } else { place(&mut random) });
                space.insert(body.collider(random.pick(&colliders).unwrap().clone()).tags(tags(&mut random)));
            }
            let [gone, moved, changed] = [(); 3].map(|()| *random.pick(&space.everyone()).unwrap());
            space.body_mut(moved).unwrap().position = place(&mut random);
            space.body_mut(changed).unwrap().tags = tags(&mut random);
            space.remove(gone);
            space.release(gone);
            if round == 30 {
                space.shift(vec2(20.0, 0.0));
            }
            for asked in [COMMON, RARE, OTHER | RARE, Tags::ALL, Tags::NONE] {
                let all = space.bodies().filter(|(_, body)| body.tags.any(asked)).map(|(entity, _)| entity);
                let expected: Vec<Handle> = all.collect();
                assert_eq!((&*space.tagged(asked), space.count(asked)), (&*expected, expected.len()));
                for point in [place(&mut random), place(&mut random) + 10.0, place(&mut random) + 400.0, Vec2::NAN] {
                    let nearest = space.nearest_of(point, expected.iter().copied());
                    assert_eq!(space.nearest(point, asked), nearest, "seed {seed}, {point}");
                    let others = expected.iter().copied().filter(|&entity| Some(entity) != nearest);
                    assert_eq!(space.nearest_but(nearest, point, asked), space.nearest_of(point, others));
                }
            }
        }
    }
}

#[test]
fn the_first_long_answer_allocates_nothing() {
    let mut space = open_space();
    let crowd = (0..1000).map(|place| add_box(&mut space, ivec2(place % 40, place / 40).as_vec2() * 5.0, 4.0, RED));
    let first = crowd.min();
    assert!(space.find(Vec2::splat(-50.0), RED).is_empty());
    let allocations = allocation_counter::measure(|| {
        assert_eq!(space.find(Area::Circle(Vec2::ZERO, 500.0), RED).len(), 1000);
        assert_eq!((space.tagged(RED).len(), space.count(RED)), (1000, 1000));
        assert_eq!(space.nearest(Vec2::ZERO, RED), first);
    });
    assert_eq!(allocations.count_total, 0);
}
