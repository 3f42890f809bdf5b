use blitpunk::front_end::Outcome;
use blitpunk_games::rocks::{Rocks, config};

use crate::{allocations, support};

#[test]
fn the_autopilot_scores_on_every_seed() {
    support::autopilot_scores::<Rocks>(config(), "arcade", 300);
}

#[test]
fn a_recorded_round_plays_the_same() {
    assert_eq!(support::replay_plays::<Rocks>(config(), "arcade", 3600), Outcome::Lost);
}

#[test]
fn play_allocates_only_for_its_first_looping_sound() {
    allocations::only_on::<Rocks>(1, config(), "arcade");
}
