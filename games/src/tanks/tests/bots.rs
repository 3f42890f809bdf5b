use super::*;
use crate::tanks::FIRE;
use crate::tanks::bot::Mood;

/// The bot can see the player across the water, but has to go round it and the wall to get there.
const MOAT: &str = "
    ##############
    #.b..~..P..#.#
    #....~.....#.#
    #....#.....###
    #....#.......#
    #....#.......#
    #............#
    #............#
    ##############";

/// A cell that nothing can see into.
const HIDEOUT: IVec2 = ivec2(12, 1);

fn mood(table: &Table, bot: Handle) -> Mood {
    table.bot(bot).mood.state()
}

#[test]
fn a_bot_that_sees_nobody_roams_holds_its_fire_and_plans_no_path() {
    let mut table = Table::drawn("story", 1, MOAT);
    table.put(table.player(0), HIDEOUT);
    let (bot, mut driven) = (table.all(Kind::Bot)[0], 0.0);
    for _ in 0..900 {
        let before = table.position(bot);
        table.0.wait(1).unwrap();
        driven += table.position(bot).distance(before);
        assert_eq!((mood(&table, bot), table.bot(bot).route.points(), table.shells()), (Mood::Wander, &[][..], 0));
    }
    assert!(driven > 400.0, "{driven}");
}

#[test]
fn a_bot_hunts_on_sight_and_needs_no_path_for_that() {
    let mut table = Table::drawn("story", 1, MOAT);
    let (bot, player, health) = (table.all(Kind::Bot)[0], table.player(0), table.model(Kind::Player).health);
    table.tank_mut(player).shield.stop();
    table.until(2, |table| mood(table, bot) == Mood::Hunt);
    table.until(300, |table| {
        assert!(table.bot(bot).route.points().is_empty());
        table.tank(player).health < health
    });
}

#[test]
fn a_bot_that_loses_sight_steers_smoothly_along_one_path_to_the_last_sighting_and_then_roams() {
    for seed in 1..=5 {
        let mut table = Table::drawn("story", seed, MOAT);
        let (bot, player, hull) = (table.all(Kind::Bot)[0], table.player(0), table.model(Kind::Bot).hull);
        let sighting = table.position(player);
        table.0.wait(5).unwrap();
        table.put(player, HIDEOUT);
        table.until(2, |table| mood(table, bot) == Mood::Search);
        let route = table.bot(bot).route.points().to_vec();
        assert!(route.len() <= 5 && route.last() == Some(&sighting), "straight runs, not tiles: {route:?}");
        while mood(&table, bot) == Mood::Search {
            let before = table.tank(bot).hull;
            assert_eq!(table.bot(bot).route.points(), route, "it planned again");
            table.0.wait(1).unwrap();
            let after = table.tank(bot).hull;
            assert!(math::turn(before.heading, after.heading).abs() <= hull.turn_rate + 0.001);
            assert!((after.speed - before.speed).abs() <= hull.acceleration + 0.001);
        }
        assert!(mood(&table, bot) == Mood::Wander && table.position(bot).distance(sighting) < 16.0);
    }
}

#[test]
fn a_bot_that_is_shot_from_out_of_sight_goes_to_look() {
    let mut table = Table::drawn("story", 1, "P..........b");
    let bot = table.all(Kind::Bot)[0];
    table.tank_mut(bot).hull = Vehicle::new(0.0, 0.0, 0.0);
    table.face(0, 90.0);
    table.0.tap(FIRE).unwrap();
    table.until(60, |table| mood(table, bot) == Mood::Search);
    assert_eq!(table.bot(bot).last_seen, table.position(table.player(0)));
}

#[test]
fn bots_that_hunt_together_keep_apart() {
    let open = "................ ".repeat(4);
    for seed in 1..=3 {
        let mut table = Table::drawn("story", seed, &format!("{open} ...P......bb.... ..........bb.... {open}"));
        table.shield(0);
        table.0.wait(180).unwrap();
        let (bots, mut crowded) = (table.all(Kind::Bot), 0);
        for _ in 0..600 {
            table.0.wait(1).unwrap();
            let gap = |one: usize, other: usize| table.position(bots[one]).distance(table.position(bots[other]));
            crowded += u32::from((0..4).any(|one| (0..one).any(|other| gap(one, other) < 18.0)));
        }
        assert!(crowded < 30, "seed {seed}: two were all but touching for {crowded} ticks");
    }
}

#[test]
fn a_turret_tracks_what_it_sees_and_stays_where_it_is() {
    let mut table = Table::drawn("story", 1, "......... ......... ....t...P ......... .........");
    let (turret, player) = (table.all(Kind::Turret)[0], table.player(0));
    let place = table.position(turret);
    table.shield(0);
    for (cell, bearing) in [(ivec2(8, 2), 90.0), (ivec2(4, 4), 180.0), (ivec2(2, 0), 315.0)] {
        table.put(player, cell);
        table.until(120, |table| math::turn(table.tank(turret).aim, bearing).abs() < 0.01);
        table.until(120, |table| table.tank(turret).gun.progress() == 0.0);
    }
    assert_eq!(table.position(turret), place);
}

#[test]
fn a_boss_is_slow_and_fires_two_shells_at_once() {
    let open = "............ ".repeat(2);
    let mut table = Table::drawn("story", 1, &format!("{open} .P.......B.. {open}"));
    let boss = table.all(Kind::Boss)[0];
    table.until(300, |table| table.shells() > 0);
    assert_eq!(table.shells(), 2);
    table.until(300, |table| table.position(boss).x < 130.0);
    assert!(table.tank(boss).hull.speed <= table.model(Kind::Bot).hull.max_speed / 2.0);
}

#[test]
fn nobody_sees_between_two_walls_that_share_a_corner() {
    let mut table = Table::drawn("story", 1, "t#. #P. ...");
    table.0.wait(300).unwrap();
    assert_eq!(mood(&table, table.all(Kind::Turret)[0]), Mood::Wander);
}
