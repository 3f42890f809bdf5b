use blitpunk::front_end::Outcome;
use blitpunk::prelude::*;
use blitpunk_games::hollow::{DASH, Hollow, JUMP, STRIKE, config};

use crate::{allocations, support};

#[test]
fn the_autopilot_scores_on_every_seed() {
    support::autopilot_scores::<Hollow>(config(), "story", 300);
}

#[test]
fn a_recorded_round_reaches_the_ending() {
    assert_eq!(support::replay_plays::<Hollow>(config(), "story", 7200), Outcome::Won);
}

/// The autopilot is never ten seconds in one room, and entering one allocates.
#[test]
fn play_in_one_room_allocates_only_to_remember_what_is_gone() {
    allocations::with_input_only_on::<Hollow>(99, config(), Launch::seed(1).mode("story").level("Hoard"), |tick| {
        let run = InputFrame::from(if tick % 240 < 120 { Action::RIGHT } else { Action::LEFT });
        Some(run.hold_if(JUMP, tick % 60 < 20).hold_if(DASH, tick % 120 == 25).hold_if(STRIKE, tick % 40 == 0))
    });
}

#[test]
#[ignore = "self-checks five minutes of play"]
fn the_autopilot_passes_the_self_check_for_a_minute_on_every_seed() {
    support::autopilot_scores::<Hollow>(config(), "story", 3600);
}
