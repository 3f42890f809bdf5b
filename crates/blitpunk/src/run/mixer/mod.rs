//! Turns what a game asks to hear into samples.

mod desk;
#[cfg(test)]
mod tests;
mod voice;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use crate::sim::{Assets, Cue, Soundscape};
use desk::Desk;

/// How loud the player wants things, each from 0.0 to 1.0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volumes {
    /// Everything.
    pub(crate) master: f32,
    /// The group `"music"`.
    pub(crate) music: f32,
    /// Every other group.
    pub(crate) effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Volumes { master: 1.0, music: 1.0, effects: 1.0 }
    }
}

/// Mixes a game's sounds into stereo. Clones share one mix: the runner feeds one, and the device drains another.
///
/// A game in a window has one already. A test makes its own, to look at the samples.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<Desk>>);

impl Mixer {
    /// A mixer with nothing playing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Overwrites `output` with the next left and right samples, at `rate` frames a second. They stay between -1.0 and
    /// 1.0: a mix that would clip is turned down for a moment.
    pub fn render(&self, rate: u32, output: &mut [[f32; 2]]) {
        for block in output.chunks_mut(desk::BLOCK) {
            // Locked a block at a time, so that the game never waits long.
            self.desk().render(rate.max(1) as f32, block);
        }
    }

    /// Sets the player's volumes.
    pub(crate) fn set_volumes(&self, volumes: Volumes) {
        self.desk().volumes = volumes;
    }

    /// Holds every sound where it is, or lets them go on.
    pub(crate) fn set_paused(&self, paused: bool) {
        self.desk().paused = paused;
    }

    /// Starts the sounds that a tick asked for. When a rollback runs the tick again, only those that are new start.
    pub(crate) fn play<'a>(&self, tick: u32, cues: impl Iterator<Item = &'a Cue>, assets: &Assets, tick_seconds: f32) {
        self.desk().play(tick, cues, assets, tick_seconds);
    }

    /// Lets ticks that were heard be heard again: the game has jumped to another time, or is another game.
    pub(crate) fn forget_ticks(&self) {
        self.desk().heard.clear();
    }

    /// Starts, changes and ends music and loops until they are what `soundscape` says, however it came to say it.
    pub(crate) fn follow(&self, soundscape: &Soundscape, assets: &Assets, tick_seconds: f32) {
        self.desk().follow(soundscape, assets, tick_seconds);
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Mixer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Mixer").finish_non_exhaustive()
    }
}
