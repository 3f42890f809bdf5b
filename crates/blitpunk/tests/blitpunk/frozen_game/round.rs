//! The round of the quarry that the fixtures hold, and how it is written down.

use std::fmt::Write;

use blitpunk::prelude::*;

use super::quarry::Quarry;
use super::thing::{DIG, JUMP};

pub(super) const SEED: u64 = 13;
pub(super) const TICKS: u32 = 720;
const TICKS_A_NOTE: u32 = 30;

/// What the player holds on the tick after this many.
pub(super) fn input(age: u32) -> InputFrame {
    let held: &[Action] = match age {
        0..67 | 135..151 | 185..207 | 470..540 | 560..720 => &[Action::RIGHT],
        67..130 => &[Action::UP],
        155..158 => &[Action::DOWN, JUMP],
        300..302 => &[Action::DOWN],
        330..332 => &[Action::CONFIRM],
        540..560 => &[Action::RIGHT, DIG],
        _ => &[],
    };
    held.iter().fold(InputFrame::NONE, |frame, &action| frame.hold(action)).hold_if(JUMP, (652..655).contains(&age))
}

/// Plays to the end of the round. Every half second it notes the frame, the dice and where everything is.
pub(super) fn play(runner: &mut Runner<Quarry>) -> Result<String> {
    let mut notes = String::new();
    while runner.game().age < TICKS {
        runner.step(&[input(runner.game().age)])?;
        if runner.game().age.is_multiple_of(TICKS_A_NOTE) {
            let (frame, game) = (runner.summary()?.frame, runner.game());
            _ = writeln!(notes, "tick {} frame {frame:016x} dice {:?}", game.age, game.props.dice);
            _ = writeln!(notes, "  camera {}", game.camera.center());
            game.world.bodies().for_each(|(_, body)| _ = writeln!(notes, "  {}", body.position));
        }
    }
    let game = runner.game();
    _ = writeln!(notes, "{:?}\n{:?}", game.shared.tally, game.flags.iter().collect::<Vec<_>>());
    Ok(notes)
}
