use super::*;
use crate::tanks::FIRE;
use crate::tanks::pickup::{Gift, Pickup};

/// The player faces right, and a turret that is walled in keeps the level from being won.
fn yard(row: &str) -> Table {
    let mut table = Table::drawn("story", 1, &format!("..............### {row}#t# ..............###"));
    table.face(0, 90.0);
    table
}

fn keys(actions: &[Action]) -> InputFrame {
    actions.iter().fold(InputFrame::NONE, |frame, &action| frame.hold(action))
}

#[test]
fn the_hull_turns_two_degrees_a_tick_about_its_centre_and_heading_zero_is_up() {
    let mut table = yard(".P............");
    let (player, start) = (table.player(0), table.position(table.player(0)));
    table.0.hold(Action::LEFT, 45).unwrap();
    assert_eq!((table.tank(player).hull.heading, table.position(player)), (0.0, start));
    table.0.hold(Action::UP, 4).unwrap();
    assert!(table.position(player).abs_diff_eq(start - vec2(0.0, 1.0), 0.001));
}

#[test]
fn speed_changes_by_a_tenth_a_tick_up_to_a_cap_each_way() {
    let mut table = yard(".....P........");
    let hull = table.model(Kind::Player).hull;
    for (action, ticks, speed) in [
        (Action::UP, 7, 0.7),
        (Action::UP, 20, hull.max_speed),
        (Action::DOWN, 5, 1.0),
        (Action::DOWN, 30, hull.min_speed),
    ] {
        table.0.hold(action, ticks).unwrap();
        assert!((table.tank(table.player(0)).hull.speed - speed).abs() < 0.001, "{speed}");
    }
}

#[test]
fn turning_driving_and_firing_work_together() {
    let mut table = yard(".P............");
    table.0.hold(keys(&[Action::UP, Action::RIGHT, FIRE]), 2).unwrap();
    let hull = table.tank(table.player(0)).hull;
    assert_eq!((hull.heading, hull.speed, table.shells()), (94.0, 0.2, 1));
}

#[test]
fn the_space_bar_fires_only_for_one_who_plays_alone() {
    let shells = ["story", "coop"].map(|mode| {
        let mut table = Table::mode(mode, 1);
        table.0.hold(Action::CONFIRM, 1).unwrap();
        table.shells()
    });
    assert_eq!(shells, [1, 0]);
}

#[test]
fn a_shell_flies_over_water_and_breaks_bricks_to_rubble_but_not_a_wall() {
    let mut table = yard(".P.~.%%.#.%...");
    table.0.hold(keys(&[Action::UP, FIRE]), 200).unwrap();
    let terrain = [5, 6, 8, 10].map(|x| table.map().terrain_at(ivec2(x, 1)).unwrap());
    assert_eq!(terrain, ["rubble", "rubble", "wall", "breakable"]);
    assert_eq!(table.position(table.player(0)).x, 42.0, "the water stops the tank");
    assert_eq!(table.0.game().score(), 2 * table.battle().field.stats.scores.wall);
}

#[test]
fn a_barrel_that_pokes_into_a_wall_does_not_fire_through_it() {
    let mut table = yard(".P#%..........");
    table.0.hold(keys(&[Action::UP, FIRE]), 100).unwrap();
    assert_eq!(table.map().terrain_at(ivec2(3, 1)), Some("breakable"));
}

#[test]
fn a_barrel_that_pokes_through_a_corner_does_not_fire_round_it() {
    let mut table = Table::drawn("story", 1, "......### .P#...#t# ......###");
    let player = table.player(0);
    table.battle_mut().world.body_mut(player).unwrap().position = vec2(26.0, 20.0);
    table.face(0, 60.0);
    table.0.hold(FIRE, 4).unwrap();
    assert_eq!(table.shells(), 0);
}

#[test]
fn pickups_repair_quicken_the_gun_and_shield() {
    let mut table = yard(".P.+..........");
    let (player, stats) = (table.player(0), table.battle().field.stats.pickups);
    table.tank_mut(player).health = 1;
    table.0.hold(Action::UP, 30).unwrap();
    assert_eq!((table.tank(player).health, table.battle().world.len()), (1 + stats.repair, 2));

    for gift in [Gift::Rapid, Gift::Shield] {
        let (body, pickup) = Pickup::placed(gift, table.position(player));
        table.battle_mut().world.spawn(body, pickup);
    }
    table.0.wait(1).unwrap();
    assert_eq!(table.tank(player).shield.remaining(), stats.shield_time);
    table.0.hold(FIRE, stats.rapid_reload * 2 + 1).unwrap();
    assert_eq!(table.shells(), 3);
}
