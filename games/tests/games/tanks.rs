use blitpunk_games::arcade::{Outcome, Round};
use blitpunk_games::tanks::{Tanks, config};

use crate::support;

#[test]
fn the_autopilot_scores_on_every_seed() {
    support::autopilot_scores::<Tanks>(config(), "deathmatch2", 420);
}

#[test]
fn a_recorded_story_plays_the_same_and_is_won() {
    assert_eq!(support::replay_plays::<Tanks>(config(), "story", 40_000), Outcome::Won);
}

#[test]
fn steady_play_allocates_nothing() {
    for mode in Tanks::CABINET.modes {
        support::steady_play_allocates_nothing::<Tanks>(config(), mode.name);
    }
}
