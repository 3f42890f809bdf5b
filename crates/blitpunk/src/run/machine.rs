use std::panic::{AssertUnwindSafe, catch_unwind};

use blitpunk_content::{Error, Result};
use blitpunk_raster::Bitmap;

use super::game::{AnyGame, Starter};
use super::hash::Canonical;
use super::{Config, Launch, Mixer};
use crate::sim::{Assets, Effect, Frames, Name, Request, Saves, Setup, Tick, Timeline, probe};
use crate::view::{Legend, Screen};

/// The whole state of a game between two ticks.
pub(crate) struct State {
    pub(super) timeline: Timeline,
    pub(super) game: Box<dyn AnyGame>,
}

impl State {
    /// How many ticks had been run when it was taken.
    pub(crate) fn ticks(&self) -> u32 {
        self.timeline.number
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        State { timeline: self.timeline.clone(), game: self.game.duplicate() }
    }
}

/// A game as a pure function: input frames go in, and state, effects and pictures come out. It touches no device.
pub(crate) struct Machine {
    tick: Tick,
    game: Box<dyn AnyGame>,
    screen: Screen,
    frame: Bitmap,
    canonical: Canonical,
}

impl Machine {
    pub(crate) fn start(config: &Config, launch: &Launch, starter: Starter) -> Result<Self> {
        config.check()?;
        if let Some(mode) = launch.mode.as_ref().filter(|mode| !config.modes.contains(mode)) {
            let known = if config.modes.is_empty() { "none".to_owned() } else { config.modes.join(", ") };
            let error = Error::new(format!("{} has no mode `{mode}`", config.name()));
            return Err(error.with_help(format_args!("its modes: {known}")));
        }
        let assets = Assets::new(config.files.clone());
        let map = launch.map.as_ref().map(|file| assets.mount(file, launch.map_moved_to.as_ref().unwrap_or(file)));
        let mut setup = Setup {
            mode: launch.mode.as_ref().map(Name::from),
            map: Request::new(map),
            level: Request::new(launch.level.as_ref().map(Name::from)),
            tick: Tick::new(launch.seed, assets.clone(), config.size, config.tick_rate),
        };
        (setup.tick.timeline.saves.slots, setup.tick.theme) = (launch.saves.clone().into(), config.theme);
        let game = starter(&mut setup)?;
        assets.take_fault()?;
        for (flag, request) in [("map", &setup.map), ("level", &setup.level)] {
            if request.is_ignored() {
                let error = Error::new(format_args!("{} has no use for `--{flag}`", config.name()));
                return Err(error.with_help(format_args!("a game takes it by calling `setup.{flag}()` in `start`")));
            }
        }
        let (mut screen, frame) = (Screen::new(assets, config.size, config.tick_rate), Bitmap::new(config.size));
        (screen.theme, screen.legend.bindings) = (config.theme, config.bindings.clone());
        Ok(Machine { tick: setup.tick, game, screen, frame, canonical: Canonical::default() })
    }

    /// How many ticks have been run.
    pub(crate) fn ticks(&self) -> u32 {
        self.tick.number()
    }

    pub(crate) fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub(crate) fn game_mut(&mut self) -> &mut dyn AnyGame {
        &mut *self.game
    }

    pub(crate) fn assets(&self) -> &Assets {
        &self.tick.assets
    }

    pub(crate) fn saves(&self) -> &Saves {
        &self.tick.timeline.saves
    }

    /// Tells the game that the disk refused a save. Like input, this comes from outside and must be recorded.
    pub(crate) fn fail_save(&mut self, message: String) {
        self.tick.timeline.saves.error = Some(message);
    }

    pub(crate) fn legend(&mut self) -> &mut Legend {
        &mut self.screen.legend
    }

    /// What the last tick asked for or, before the first, what `start` did.
    pub(crate) fn effects(&self) -> &[Effect] {
        &self.tick.effects
    }

    /// Starts the sounds that the last tick asked for. After a tick that a rollback repeats, it adds those that are new.
    pub(crate) fn play_sounds(&self, mixer: &Mixer) {
        let cues = self.effects().iter().filter_map(Effect::cue);
        mixer.play(self.ticks(), cues, self.assets(), 1.0 / self.tick.rate as f32);
    }

    /// Makes the mixer's music and loops those of the present state.
    pub(crate) fn lead(&self, mixer: &Mixer) {
        mixer.follow(&self.tick.timeline.soundscape, self.assets(), 1.0 / self.tick.rate as f32);
    }

    pub(crate) fn advance(&mut self, frames: &Frames) -> Result {
        probe::begin_tick();
        self.tick.effects.clear();
        self.tick.timeline.soundscape.begin_tick();
        self.tick.frames = std::array::from_fn(|player| frames[player].after(self.tick.timeline.before[player]));
        self.game.update(&mut self.tick)?;
        self.tick.timeline.before = self.tick.frames;
        self.tick.timeline.number = self.ticks().wrapping_add(1);
        self.assets().take_fault()
    }

    pub(crate) fn draw(&mut self) -> Result<&Bitmap> {
        self.draw_under(|_| {})
    }

    /// Draws the game, and then whatever the runner shows over it.
    pub(crate) fn draw_under(&mut self, overlay: impl FnOnce(&mut Screen)) -> Result<&Bitmap> {
        self.screen.begin(self.tick.number());
        self.screen.pointer = self.tick.timeline.before[0].pointed_pixel();
        self.game.draw(&mut self.screen);
        overlay(&mut self.screen);
        self.screen.finish(&mut self.frame);
        self.assets().take_fault().map(|()| &self.frame)
    }

    /// The screen as the last frame left it, and that frame.
    #[cfg(feature = "tools")]
    pub(crate) fn picture(&mut self) -> (&mut Screen, &Bitmap) {
        (&mut self.screen, &self.frame)
    }

    pub(crate) fn hash(&mut self) -> Result<u64> {
        self.hash_and_size().map(|(hash, _)| hash)
    }

    /// The state's hash, and how many bytes went into it.
    pub(crate) fn hash_and_size(&mut self) -> Result<(u64, usize)> {
        let written = self.canonical.write(&self.tick.timeline).and_then(|()| self.game.encode(&mut self.canonical));
        let (size, hash) = (self.canonical.size(), self.canonical.finish());
        written.map(|()| (hash, size))
    }

    pub(crate) fn snapshot(&self) -> State {
        State { timeline: self.tick.timeline.clone(), game: self.game.duplicate() }
    }

    /// Goes to the snapshot, and gives back the state that it left.
    pub(crate) fn restore(&mut self, snapshot: State) -> State {
        let timeline = std::mem::replace(&mut self.tick.timeline, snapshot.timeline);
        State { timeline, game: std::mem::replace(&mut self.game, snapshot.game) }
    }

    /// Reads content from here from now on, and gives back where it came from. The state must be replaced too.
    pub(crate) fn use_assets(&mut self, assets: Assets) -> Assets {
        let screen = Screen::new(assets.clone(), self.tick.screen_size, self.tick.rate);
        let old = std::mem::replace(&mut self.screen, screen);
        (self.screen.theme, self.screen.legend) = (old.theme, old.legend);
        std::mem::replace(&mut self.tick.assets, assets)
    }

    /// A stored state with its content from `assets`, once it has been seen to draw and to run a tick. The machine's own
    /// state and content stay as they are.
    pub(crate) fn rebuild(&mut self, timeline: Timeline, game: &[u8], assets: &Assets) -> Result<State> {
        let state = State { timeline, game: assets.bind(|| self.game.sibling_from_bytes(game))? };
        let (own_assets, own_state) = (self.use_assets(assets.clone()), self.restore(state.clone()));
        let tried = on_trial(|| self.draw().map(drop).and_then(|()| self.advance(&state.timeline.before)));
        self.tick.effects.clear();
        self.use_assets(own_assets);
        self.restore(own_state);
        tried.map(|()| state)
    }

    /// The snapshot as it would be after being stored and read back.
    pub(crate) fn through_bytes(&self, snapshot: &State) -> Result<State> {
        let bytes = snapshot.game.to_bytes()?;
        let game = self.assets().bind(|| snapshot.game.sibling_from_bytes(&bytes))?;
        Ok(State { timeline: snapshot.timeline.clone(), game })
    }
}

/// Runs the game on content that it may not suit, such as a table that has lost a row. A panic is then only an error.
pub(super) fn on_trial<T>(run: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::new(format_args!("the game panics on this content: {}", message.unwrap_or("it gives no message"))))
    })
}
