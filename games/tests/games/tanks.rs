use blitpunk::Replay;
use blitpunk::front_end::{FrontEnd, Outcome};
use blitpunk::prelude::*;
use blitpunk_games::tanks::{Tanks, config};

use crate::{allocations, support};

const STORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games/fixtures/tanks-story.replay");

#[test]
fn the_autopilot_scores_on_every_seed() {
    support::autopilot_scores::<Tanks>(config(), "deathmatch2", 420);
}

/// With `BLESS=1` it is first recorded anew, with any levels that the autopilot loses and retries.
#[test]
fn a_recorded_story_plays_the_same_to_its_end() {
    if std::env::var_os("BLESS").is_some() {
        let mut runner = support::start::<Tanks>(config(), "story", 1).recording(STORY).unwrap();
        while runner.game().outcome() != Some(Outcome::Won) && runner.ticks() < 60_000 {
            runner.autopilot(1).unwrap();
        }
    }
    let runner = Runner::<FrontEnd<Tanks>>::replay(config(), Replay::open(STORY).unwrap())
        .unwrap_or_else(|error| panic!("{error}\nif the game was meant to change, run this test with BLESS=1"));
    assert_eq!(runner.game().outcome(), Some(Outcome::Won));
}

#[test]
fn play_allocates_only_for_its_first_looping_sound_a_save_a_new_level_and_broken_walls() {
    allocations::only_on::<Tanks>(5, config(), "story");
}

#[test]
#[ignore = "long: every tick is drawn twice over"]
fn play_on_a_split_screen_allocates_only_for_its_first_looping_sound() {
    allocations::only_on::<Tanks>(1, config(), "deathmatch2");
}
