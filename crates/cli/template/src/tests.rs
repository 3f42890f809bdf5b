//! A `Runner` plays the game with no window, on whatever input a test gives it.

use super::*;

/// The game just after its opening. It checks on every tick that going back and playing again gives the same state.
fn started() -> Result<Runner<Adventure>> {
    let mut runner = Runner::start(config(), Launch::seed(1))?.self_checking();
    runner.tap(Action::CANCEL)?;
    Ok(runner)
}

#[test]
fn walking_into_a_star_gathers_it() -> Result {
    let mut runner = started()?;
    runner.hold(Action::RIGHT, 40)?;
    assert_eq!(runner.game().progress.stars, 1);
    Ok(())
}

#[test]
fn the_autopilot_reaches_the_flag() -> Result {
    let mut runner = started()?;
    while !runner.game().progress.has_arrived {
        assert!(runner.ticks() < 3600, "after a minute the hero is at {}", runner.game().hero_position());
        runner.autopilot(1)?;
    }
    Ok(())
}

/// After a change to the rules or the level, record another: `cargo run -- --record replays/round.replay`.
#[test]
fn the_recorded_round_plays_as_it_did() -> Result {
    let mut runner = Runner::<Adventure>::replay(config(), Replay::open("template/replays/round.replay")?)?;
    runner.frame()?;
    Ok(())
}
