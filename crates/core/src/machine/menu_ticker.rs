use blitpunk_content::Result;

use super::{Config, Machine};
use crate::audio::Mixer;
use crate::sim::{Assets, Effect, Frames, Tick};

/// Ticks for the engine's own menus, which are no part of any game's state.
pub struct MenuTicker(Tick);

impl MenuTicker {
    /// `resting` is the input as it opens, so that a pointer that lies still is not taken for one that moves.
    pub fn new(config: &Config, assets: Assets, resting: Frames) -> Self {
        let mut tick = Tick::new(0, assets, config.size, config.tick_rate);
        (tick.theme, tick.timeline.before) = (config.theme, resting);
        MenuTicker(tick)
    }

    /// The same, in the theme that this game has now.
    pub fn over(Machine { tick: game, .. }: &Machine, resting: Frames) -> Self {
        let mut tick = Tick::new(0, game.assets.clone(), game.screen_size, game.rate);
        (tick.theme, tick.timeline.before) = (game.theme, resting);
        MenuTicker(tick)
    }

    /// Makes what is down in the next tick's input look as if it was down before.
    pub fn ignore_presses(&mut self, next: Frames) {
        self.0.timeline.before.iter_mut().zip(next).for_each(|(before, now)| before.held |= now.held);
    }

    pub fn tick<T>(&mut self, frames: Frames, mixer: Option<&Mixer>, update: impl FnOnce(&mut Tick) -> T) -> Result<T> {
        let tick = &mut self.0;
        tick.effects.clear();
        tick.frames = frames;
        let answer = update(tick);
        tick.settle_sounds();
        tick.timeline.before = frames;
        if let Some(mixer) = mixer {
            // These ticks are not the game's, and the mixer must not take either for the other run again.
            mixer.forget_ticks();
            mixer.play(0, tick.effects.iter().filter_map(Effect::cue), &tick.assets, 1.0 / tick.rate as f32);
            mixer.forget_ticks();
        }
        tick.assets.take_fault().map(|()| answer)
    }

    /// Ends the music and the loops of a game that has gone.
    pub fn hush(&self, mixer: &Mixer) {
        mixer.follow(&self.0.timeline.soundscape, &self.0.assets, 1.0 / self.0.rate as f32);
    }
}
