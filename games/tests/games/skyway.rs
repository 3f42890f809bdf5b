use blitpunk::front_end::Outcome;
use blitpunk_games::skyway::{Skyway, config};

use crate::{allocations, support};

#[test]
fn the_autopilot_scores_on_every_seed() {
    support::autopilot_scores::<Skyway>(config(), "endless", 300);
}

#[test]
fn a_recorded_round_plays_the_same() {
    assert_eq!(support::replay_plays::<Skyway>(config(), "endless", 3600), Outcome::Lost);
}

#[test]
fn steady_play_allocates_nothing() {
    allocations::only_on::<Skyway>(0, config(), "endless");
}

#[test]
#[ignore = "self-checks five minutes of play"]
fn the_autopilot_passes_the_self_check_for_a_minute_on_every_seed() {
    support::autopilot_scores::<Skyway>(config(), "endless", 3600);
}
