use blitpunk::front_end::{FrontEnd, Outcome};
use blitpunk::prelude::*;
use blitpunk_games::burrow::{Burrow, config};

use crate::{allocations, support};

#[test]
fn the_autopilot_scores_on_every_seed() {
    support::autopilot_scores::<Burrow>(config(), "daily", 500);
}

#[test]
fn a_recorded_round_is_lost_when_the_player_lets_go() {
    assert_eq!(support::replay_plays::<Burrow>(config(), "solo", 3000), Outcome::Lost);
}

/// Each of three levels takes five ticks, the second cave takes one, and on five a list grows to its size.
#[test]
fn a_minute_of_play_allocates_only_for_cards_saves_and_caves() {
    allocations::only_on::<Burrow>(21, config(), "daily");
}

#[test]
#[ignore = "self-checks ten minutes of play"]
fn the_autopilot_passes_the_self_check_for_a_minute_on_every_seed() {
    support::autopilot_scores::<Burrow>(config(), "solo", 3600);
    support::autopilot_scores::<Burrow>(config(), "coop", 3600);
}

#[test]
#[ignore = "plays whole trips"]
fn the_autopilot_can_beat_the_queen_among_hundreds_of_bugs() {
    let wins = (1..=8).filter(|&seed| {
        let mut runner: Runner<FrontEnd<Burrow>> = support::start(config(), "solo", seed);
        while runner.game().outcome() == Some(Outcome::Playing) {
            runner.autopilot(1).unwrap();
            assert!(runner.ticks() < 60_000, "seed {seed} does not end");
        }
        let most_bugs = serde_json::json!(runner.game().stats())["bugs"].as_u64().unwrap();
        runner.game().outcome() == Some(Outcome::Won) && most_bugs >= 200
    });
    assert!(wins.take(1).count() > 0);
}
