use blitpunk::front_end::{FrontEnd, Outcome};
use blitpunk::prelude::*;
use blitpunk::{Files, Replay};
use blitpunk_games::tactics::{SKIP, Tactics, config};

use crate::{allocations, support};

/// Nothing in this game is random, so one seed stands for all.
#[test]
fn the_autopilot_scores_under_the_self_check() {
    let mut runner = support::start::<Tactics>(config(), "story", 1).self_checking();
    runner.autopilot(1500).unwrap();
    assert!(runner.game().score() > 0);
}

#[test]
fn the_autopilot_wins_all_three_battles_in_a_recorded_round() {
    assert_eq!(support::replay_plays::<Tactics>(config(), "story", 30_000), Outcome::Won);
    let replay =
        Replay::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games/fixtures/tactics-story.replay")).unwrap();
    let stats = Runner::<FrontEnd<Tactics>>::replay(config(), replay).unwrap().summary().unwrap().stats;
    assert!(stats.contains(r#""battles_won":3"#), "{stats}");
}

#[test]
fn play_allocates_only_in_cutscenes_in_saves_and_as_a_battle_begins() {
    allocations::only_on::<Tactics>(28, config(), "story");
}

/// The game on its own folder, with one piece of one file replaced.
fn edited(file: &str, old: &str, new: &str) -> Runner<FrontEnd<Tactics>> {
    let folder = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tactics/assets"));
    let files = folder.list("").into_iter().map(|path| match path == file {
        true => (path, folder.text(file).unwrap().as_str().replace(old, new).into_bytes()),
        false => (path.clone(), folder.read(&path).unwrap().into_owned()),
    });
    support::start(config().assets(Files::memory(files)), "story", 1)
}

#[test]
fn the_story_and_the_stats_are_data() {
    let mut short_story = edited("story.xml", r#"goto="battle""#, r#"goto="victory""#);
    short_story.tap(SKIP).unwrap();
    assert_eq!(short_story.game().outcome(), Some(Outcome::Won));

    let mut dear_foes = edited("units.xml", r#"points=""#, r#"points="10"#);
    dear_foes.autopilot(1500).unwrap();
    assert!(dear_foes.game().score() > 1000);
}

#[test]
fn a_unit_that_is_posted_in_the_river_is_an_error() {
    let error = edited("battles.xml", r#"at="6, 4""#, r#"at="9, 0""#).tap(SKIP).unwrap_err();
    assert_eq!((error.message(), error.file()), ("`aldo` cannot stand on 9,0 in `ford`", Some("battles.xml")));
}

#[test]
fn a_map_with_no_battle_of_its_own_is_fought_over_to_an_end() {
    let map = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games/fixtures/tactics-skirmish.txt");
    let mut runner = Runner::<FrontEnd<Tactics>>::start(config(), Launch::seed(1).mode("story").map(map)).unwrap();
    while runner.game().outcome() == Some(Outcome::Playing) {
        assert!(runner.ticks() < 20_000);
        runner.autopilot(1).unwrap();
    }
    runner.frame().unwrap();
    assert!(runner.game().score() > 0);
}
