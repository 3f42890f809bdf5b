//! A game as it was written for release 0.1.0, and what that release made of it: its notes of a round, its replay and
//! its save. Neither the game nor the fixtures are ever changed. If a test here fails, users' games have changed too.

mod damage;
mod props;
mod quarry;
mod round;
mod thing;

use blitpunk::Files;
use blitpunk::prelude::*;

use self::quarry::{Quarry, SAVED_AT, SLOT, config};

const NOTES: &str = include_str!("../fixtures/quarry-0.1.0.txt");
const REPLAY: &str = include_str!("../fixtures/quarry-0.1.0.replay");
const SAVE: &str = include_str!("../fixtures/quarry-0.1.0.save.json");
const NOTES_FROM_THE_SAVE: &str = include_str!("../fixtures/quarry-0.1.0.resumed.txt");

fn from_save(text: &str) -> Result<Runner<Quarry>> {
    Runner::start(config(), Launch::seed(round::SEED).with_save_text(SLOT, text))
}

/// Says where two long texts part.
#[track_caller]
fn assert_same_lines(now: &str, released: &str) {
    for (number, (now, released)) in (1..).zip(now.lines().zip(released.lines())) {
        assert_eq!(now, released, "line {number} is not what the release gave");
    }
    assert_eq!(now.lines().count(), released.lines().count());
}

#[test]
fn a_game_of_the_first_release_has_the_same_positions_and_frames() -> Result {
    let mut runner = Runner::start(config(), Launch::seed(round::SEED))?;
    assert_same_lines(&round::play(&mut runner)?, NOTES);
    Ok(())
}

#[test]
fn its_replay_plays_to_the_same_last_frame() -> Result {
    let mut runner = Runner::<Quarry>::replay(config(), Files::memory([("run.replay", REPLAY)]).load("run.replay")?)?;
    let last = format!("tick {} frame {:016x}", runner.ticks(), runner.summary()?.frame);
    assert!(NOTES.lines().rfind(|line| line.starts_with("tick")).unwrap().starts_with(&last), "{last}");
    Ok(())
}

#[test]
fn its_save_of_a_whole_world_opens_with_nothing_lost() -> Result {
    let runner = from_save(SAVE)?;
    assert_eq!((&runner.game().refusal, runner.game().age), (&None, SAVED_AT));
    let read = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let written_again = read(&serde_json::to_string(runner.game()).unwrap());
    assert_same_lines(&format!("{written_again:#}"), &format!("{:#}", read(SAVE)["data"]));
    Ok(())
}

#[test]
fn its_save_plays_on_as_the_round_did() -> Result {
    let notes = round::play(&mut from_save(SAVE)?)?;
    assert_same_lines(&notes, NOTES_FROM_THE_SAVE);
    // What blinks goes by the run's own clock, which starts again, so only the frames may differ from the round's.
    let places = |notes: &str| notes.lines().filter(|line| !line.starts_with("tick")).collect::<Vec<_>>().join("\n");
    assert!(places(NOTES).ends_with(&places(&notes)));
    Ok(())
}
