//! FastTracker and ProTracker modules, played by `xmrsplayer`.

use std::fmt::Display;
use std::iter;
use std::sync::Arc;

use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

#[cfg(feature = "mixing")]
use super::module_clock::Clock;
use super::{Frames, MADE_RATE, Sound, Source};
use crate::{Error, Result};

self_cell::self_cell!(
    /// A player together with the module that it borrows.
    struct Performance {
        owner: Arc<Module>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
);

pub(crate) fn read_xm(bytes: &[u8]) -> Result<Sound> {
    Module::load_xm(bytes).map(Sound::of).map_err(|reason| invalid("XM", reason))
}

pub(crate) fn read_mod(bytes: &[u8]) -> Result<Sound> {
    Module::load_mod(bytes).map(Sound::of).map_err(|reason| invalid("MOD", reason))
}

fn invalid(format: &str, reason: impl Display) -> Error {
    Error::new(format_args!("not a valid {format} module: {reason}"))
}

impl Source for Module {
    fn rate(&self) -> u32 {
        MADE_RATE
    }

    fn frames(self: Arc<Self>, looping: bool) -> Frames {
        Performance::of(self, looping).into_frames()
    }

    /// The rows are run with no sound until shortly before the frame, and from there it is played unheard.
    #[cfg(feature = "mixing")]
    fn approach(self: Arc<Self>, frame: u64, looping: bool) -> super::Seek {
        let (mut performance, mut clock) = (Some(Performance::of(self, looping)), Clock::toward(frame));
        let run_rows = move || {
            let left = performance.as_mut()?.with_dependent_mut(|_, player| clock.step(player))?;
            Some((performance.take()?.into_frames(), left))
        };
        super::seek::then(run_rows, |(frames, left)| super::seek::passing(frames, left))
    }
}

impl Performance {
    fn of(module: Arc<Module>, looping: bool) -> Performance {
        Performance::new(module, |module| {
            let mut player = XmrsPlayer::new(module, MADE_RATE, 0);
            // Zero stands for no limit.
            player.set_max_loop_count(usize::from(!looping));
            player
        })
    }

    fn into_frames(mut self) -> Frames {
        Box::new(iter::from_fn(move || self.with_dependent_mut(|_, player| player.sample(true).map(Into::into))))
    }
}
