//! What every game must show.

use blitpunk::Replay;
use blitpunk::front_end::{FrontEnd, Outcome, Round};
use blitpunk::prelude::*;

/// How long a round may go on once the autopilot has let go.
const IDLE_TICKS: u32 = 100_000;

/// The game, straight in this mode.
pub(crate) fn start<R: Round>(config: Config, mode: &str, seed: u64) -> Runner<FrontEnd<R>> {
    Runner::start(config, Launch::seed(seed).mode(mode)).unwrap()
}

/// For seeds 1 to 5, the autopilot passes the self-check for so many ticks, and scores.
pub(crate) fn autopilot_scores<R: Round>(config: Config, mode: &str, ticks: u32) {
    for seed in 1..=5 {
        let mut runner = start::<R>(config.clone(), mode, seed).self_checking();
        runner.autopilot(ticks).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        runner.frame().unwrap();
        assert!(runner.game().score() > 0, "seed {seed} scored nothing in {ticks} ticks");
    }
}

/// `fixtures/GAME-MODE.replay` plays to its hashes and to the end of a round, and this says how that ended.
///
/// With `BLESS=1` it is first recorded anew: on the autopilot for at most `piloted` ticks, and then hands off.
pub(crate) fn replay_plays<R: Round>(config: Config, mode: &str, piloted: u32) -> Outcome {
    let path = format!("{}/tests/games/fixtures/{}-{mode}.replay", env!("CARGO_MANIFEST_DIR"), config.name());
    if std::env::var_os("BLESS").is_some() {
        let mut runner = start::<R>(config.clone(), mode, 1).recording(&path).unwrap();
        while runner.game().outcome() == Some(Outcome::Playing) && runner.ticks() < piloted + IDLE_TICKS {
            if runner.ticks() < piloted { runner.autopilot(1) } else { runner.wait(1) }.unwrap();
        }
    }
    let replay = Replay::open(&path).unwrap();
    assert!(!replay.is_cut_short());
    let runner = Runner::<FrontEnd<R>>::replay(config, replay)
        .and_then(Runner::verified)
        .unwrap_or_else(|error| panic!("{error}\nif the game was meant to change, run this test with BLESS=1"));
    assert!(runner.game().score() > 0);
    runner.game().outcome().filter(|&outcome| outcome != Outcome::Playing).expect("the replay ends with its round")
}
