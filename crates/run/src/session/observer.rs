use std::any::Any;

use blitpunk_content::Result;
use blitpunk_core::machine::TickInput;

use super::run::{Run, Source};

/// Something that is told of all that happens to a run. It knows no other observer.
///
/// It may draw and hash the machine, and even run it, but must leave its state as it found it.
#[allow(unused_variables, reason = "the default bodies do nothing")]
pub trait Observer: Any {
    /// It has been attached. The machine's effects are those of `start`, or of the last tick.
    fn begin(&mut self, run: &mut Run) -> Result {
        Ok(())
    }

    /// Adds what it has learned from outside to the input of a new tick.
    fn add_input(&mut self, input: &mut TickInput) {}

    /// A tick is about to be run for the first time.
    fn before_tick(&mut self, run: &mut Run, input: &TickInput) -> Result {
        Ok(())
    }

    /// That tick has been run. This is the place for its effects, which must happen only once.
    fn after_tick(&mut self, run: &mut Run) -> Result {
        Ok(())
    }

    /// A tick of the past has been run again.
    fn after_repeated_tick(&mut self, run: &mut Run) -> Result {
        Ok(())
    }

    /// Something else has happened.
    fn changed(&mut self, run: &mut Run, change: Change) -> Result {
        Ok(())
    }

    /// The run is over. Whatever is being written should now be made whole.
    fn finish(&mut self, run: &mut Run) -> Result {
        Ok(())
    }
}

/// What can happen to a run other than a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// A new tick has failed, and may be half run.
    Failed,
    /// The game has panicked, and the run is being dropped.
    Panicked,
    /// It is about to go to another of its ticks. None on the way is shown.
    Leaving,
    /// It is there.
    Arrived,
    /// The ticks after the present one have been forgotten.
    Branched,
    /// The state is about to be replaced by one that the input so far may not lead to.
    Replacing,
    /// That has been done.
    Replaced,
    /// The page is being hidden or left, and may never run again.
    Closing,
    /// A test is about to change the state by hand.
    Editing,
}

/// An observer that gives the input in the players' place.
pub trait Driver: Observer {
    fn source(&self) -> Source;

    /// Fills in the input of the next tick.
    fn drive(&mut self, run: &Run, input: &mut TickInput);

    /// How many ticks it has input for, if that ends.
    fn length(&self) -> Option<u32> {
        None
    }
}
