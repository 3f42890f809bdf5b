use blitpunk::front_end::FrontEnd;

use super::thing::Struck;
use super::*;

type Table = Runner<FrontEnd<Rocks>>;

fn start(seed: u64) -> Table {
    Runner::start(config(), Launch::seed(seed).mode("arcade")).unwrap()
}

fn rocks(table: &Table) -> &Rocks {
    table.game().round().unwrap()
}

fn bodies(table: &Table, tags: Tags) -> Vec<Body> {
    rocks(table).world.bodies().filter(|(_, body)| body.tags.any(tags)).map(|(_, body)| body.clone()).collect()
}

fn clear_space(table: &mut Table) {
    table.game_mut().round_mut().unwrap().world.retain(|body, _| body.tags.any(SHIP));
}

#[test]
fn level_n_starts_with_n_plus_two_rocks_up_to_the_cap_each_on_one_of_36_ways() {
    let mut table = start(1);
    let wave = rocks(&table).field.stats.wave;
    for level in 1..=11 {
        let rocks_now = bodies(&table, ROCK);
        assert_eq!((rocks(&table).field.level, rocks_now.len() as u32), (level, (level + 2).min(wave.most)));
        for rock in rocks_now {
            let (heading, speed) = (math::heading(rock.velocity), rock.velocity.length() / wave.pace);
            assert!((heading - (heading / 10.0).round() * 10.0).abs() < 0.01, "{heading}");
            assert!((0.999..level as f32 + 1.001).contains(&speed), "{speed}");
        }
        clear_space(&mut table);
        table.wait(rocks(&table).field.stats.pause).unwrap();
    }
}

#[test]
fn the_ship_turns_through_36_steps_and_coasts_to_rest() {
    let mut table = start(1);
    let mut angles = std::collections::BTreeSet::new();
    for _ in 0..90 {
        table.hold(Action::RIGHT, 1).unwrap();
        angles.insert(bodies(&table, SHIP)[0].angle as u32);
    }
    assert!(angles.into_iter().eq((0..360).step_by(10)));
    table.hold(Action::UP, 20).unwrap();
    let speed = bodies(&table, SHIP)[0].velocity.length();
    table.wait(30).unwrap();
    assert!((0.5 * speed..0.9 * speed).contains(&bodies(&table, SHIP)[0].velocity.length()));
}

/// Strikes every rock on each tick, and notes how many there were and which frame the first one showed.
#[derive(Clone, Serialize, Deserialize)]
struct Probe<const STRIKES: bool>(Rocks, Vec<(usize, u32)>);

impl<const STRIKES: bool> Game for Probe<STRIKES> {
    fn start(setup: &mut Setup) -> Result<Self> {
        Rocks::prepare(setup)?;
        Ok(Probe(Rocks::start(Start::new(&Rocks::MODES[0]), None, setup)?, Vec::new()))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        let Rocks { world, field, .. } = &mut self.0;
        let rocks = world.tagged(ROCK);
        let frame = rocks.first().and_then(|rock| world.body(rock)).map_or(0, |rock| rock.graphic.frame(tick));
        self.1.push((rocks.len(), frame));
        rocks.filter(|_| STRIKES).for_each(|rock| world.send(rock, Struck::ByPlayer, tick, field));
        self.0.update(tick).map(drop)
    }

    fn draw(&self, _: &mut Screen) {}
}

#[test]
fn a_rock_splits_twice() {
    let mut probe = Runner::<Probe<true>>::start(config(), Launch::seed(1)).unwrap();
    probe.wait(4).unwrap();
    assert!(probe.game().1.iter().map(|seen| seen.0).eq([3, 6, 12, 0]));
    assert_eq!(probe.game().0.score(), 3 * 20 + 6 * 50 + 12 * 100);
}

#[test]
fn a_rock_shows_each_of_12_frames_for_4_ticks() {
    let mut probe = Runner::<Probe<false>>::start(config(), Launch::seed(1)).unwrap();
    probe.wait(100).unwrap();
    let frames: Vec<u32> = probe.game().1.iter().map(|seen| seen.1).collect();
    assert_eq!(frames, (0..100).map(|tick| (frames[0] + tick / 4) % 12).collect::<Vec<_>>());
}

#[test]
fn a_rock_across_the_seam_wrecks_the_ship_once_its_shield_is_down() {
    let mut table = start(1);
    let place = |table: &mut Table| {
        let world = &mut table.game_mut().round_mut().unwrap().world;
        for thing in world.tagged(SHIP | ROCK) {
            let body = world.body_mut(thing).unwrap();
            (body.position, body.velocity) = (vec2(if body.tags.any(SHIP) { 8.0 } else { 470.0 }, 100.0), Vec2::ZERO);
        }
    };
    place(&mut table);
    table.wait(rocks(&table).field.stats.ship.shield_time - 1).unwrap();
    assert_eq!(rocks(&table).field.lives, 3);
    table.wait(1).unwrap();
    assert_eq!((rocks(&table).field.lives, bodies(&table, SHIP).len()), (2, 0));
}
