use blitpunk::front_end::Outcome;
use blitpunk_games::starfall::{Starfall, config};

use crate::{allocations, support};

#[test]
fn the_autopilot_scores_in_the_campaign_on_every_seed() {
    support::autopilot_scores::<Starfall>(config(), "campaign", 300);
}

#[test]
fn the_autopilot_scores_in_the_endless_game_on_every_seed() {
    support::autopilot_scores::<Starfall>(config(), "endless", 300);
}

#[test]
fn a_recorded_round_plays_the_same() {
    assert_eq!(support::replay_plays::<Starfall>(config(), "campaign", 7200), Outcome::Lost);
}

#[test]
fn steady_play_allocates_nothing() {
    allocations::only_on::<Starfall>(0, config(), "campaign");
}

#[test]
#[ignore = "self-checks ten minutes of play"]
fn the_autopilot_passes_the_self_check_for_a_minute_on_every_seed_in_every_mode() {
    for mode in ["campaign", "endless"] {
        support::autopilot_scores::<Starfall>(config(), mode, 3600);
    }
}
