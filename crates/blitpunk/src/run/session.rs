use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use blitpunk_content::Result;

use super::film::Film;
use super::game::Starter;
use super::hash::hash_pixels;
use super::history::History;
use super::machine::{Machine, State};
use super::replay::{Recorder, Replay};
use super::self_check::SelfCheck;
use super::storage::Storage;
use super::{Config, IS_ON_THE_WEB, Launch, Mixer, Pilot};
use crate::sim::{Effect, Frames, Random, Side};

/// Where each tick's input comes from.
pub(super) enum Driver {
    Players,
    Autopilot(Vec<Pilot>),
    Replay(Box<Replay>),
}

/// One run of a game: the machine, what drives it and what watches it. Windows, headless runs and tests all step this.
pub(crate) struct Session {
    pub(crate) config: Config,
    pub(crate) machine: Machine,
    pub(super) launch: Launch,
    pub(super) starter: Starter,
    pub(super) history: Option<History>,
    pub(super) driver: Driver,
    pub(super) recorder: Option<Recorder>,
    film: Option<Film>,
    self_check: Option<SelfCheck>,
    pub(super) mixer: Option<Mixer>,
    /// Where saves go. A replay, a test and a run with no window have none.
    storage: Option<Storage>,
    /// Why the disk refused a save, until the next tick is told.
    save_failure: Option<String>,
    wants_options: bool,
    /// The network screen that the game has asked for, until the console takes it.
    pub(super) wants_lobby: Option<Side>,
    pub(super) last_tick: Option<u32>,
    pub(super) quit: bool,
    warned: BTreeSet<String>,
}

impl Session {
    pub(crate) fn start(
        config: Config,
        starter: Starter,
        mut launch: Launch,
        storage: Option<Storage>,
    ) -> Result<Self> {
        launch.saves.extend(storage.iter().flat_map(Storage::slots));
        let machine = Machine::start(&config, &launch, starter)?;
        let driver = Driver::Players;
        let mut session = Session {
            config,
            machine,
            launch,
            starter,
            history: None,
            driver,
            recorder: None,
            film: None,
            self_check: None,
            mixer: None,
            storage,
            save_failure: None,
            wants_options: false,
            wants_lobby: None,
            last_tick: None,
            quit: false,
            warned: BTreeSet::new(),
        };
        session.carry_out_effects();
        Ok(session)
    }

    pub(crate) fn replaying(config: Config, starter: Starter, replay: Replay) -> Result<Self> {
        let replay = replay.fit(&config)?;
        let mut session = Session::start(config, starter, replay.launch().clone(), None)?;
        session.stop_after(replay.ticks());
        session.driver = Driver::Replay(Box::new(replay));
        Ok(session)
    }

    /// Hands the controls to the game's autopilot, or back to the players.
    pub(crate) fn set_autopilot(&mut self, on: bool) {
        match (&self.driver, on) {
            (Driver::Autopilot(_), true) => {}
            (_, false) => self.driver = Driver::Players,
            (_, true) => {
                // Not the game's own seed, or the pilot would draw the very numbers that the game does.
                let mut random = Random::new(!self.launch.seed);
                let pilot = |player| Pilot::new(player, random.fork(), self.config.bindings.actions());
                self.driver = Driver::Autopilot((0..self.config.players).map(pilot).collect());
            }
        }
    }

    pub(crate) fn check_each_tick(&mut self) {
        self.self_check.get_or_insert_default();
    }

    /// Sends the game's sound to this mixer from now on, beginning with what `start` or the last tick asked for.
    pub(crate) fn connect(&mut self, mixer: &Mixer) {
        mixer.forget_ticks();
        self.mixer = Some(mixer.clone());
        self.sound();
    }

    fn sound(&self) {
        if let Some(mixer) = &self.mixer {
            self.machine.play_sounds(mixer);
            self.machine.lead(mixer);
        }
    }

    pub(crate) fn record(&mut self, path: &Path) -> Result {
        self.recorder = Some(Recorder::create(path, &self.config, &self.launch, &self.machine)?);
        Ok(())
    }

    pub(crate) fn film(&mut self, path: &Path) -> Result {
        self.film = Some(Film::create(path, &self.config, &mut self.machine)?);
        Ok(())
    }

    pub(crate) fn end_film(&mut self) -> Result {
        self.film.take().map_or(Ok(()), Film::finish)
    }

    pub(crate) fn stop_after(&mut self, ticks: u32) {
        self.last_tick = Some(self.last_tick.map_or(ticks, |earlier| earlier.min(ticks)));
    }

    /// Whether the game has asked for the options screen since the last call.
    pub(crate) fn take_options_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_options)
    }

    pub(crate) fn fail_save(&mut self, message: String) {
        self.save_failure = Some(message);
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.quit
    }

    pub(crate) fn is_over(&self) -> bool {
        self.quit || self.last_tick.is_some_and(|last| self.machine.ticks() >= last)
    }

    /// Runs one tick, on the players' input unless a replay or the autopilot drives.
    pub(crate) fn step(&mut self, players: &Frames) -> Result {
        if self.is_in_the_past() {
            return self.play_on();
        }
        self.deliver_save_failure()?;
        let frames = self.choose_input(players);
        self.history.iter_mut().for_each(|history| history.journal.push(&frames));
        if let Some(recorder) = &mut self.recorder {
            recorder.input(&frames)?;
        }
        if !IS_ON_THE_WEB && let Some(self_check) = &mut self.self_check {
            self_check.remember(&self.machine, &frames);
        }
        // After a failed tick the replay is left without its last line, so that playing it runs that tick again.
        self.machine.advance(&frames).inspect_err(|_| self.recorder = None)?;
        self.carry_out_effects();
        if !IS_ON_THE_WEB && let Some(self_check) = &self.self_check {
            self_check.verify(&mut self.machine)?;
        }
        if let Driver::Replay(replay) = &self.driver {
            replay.verify(&mut self.machine)?;
        }
        if !IS_ON_THE_WEB {
            self.remember_tick()?;
        }
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.ticked(&mut self.machine))?;
        self.film.as_mut().filter(|_| !IS_ON_THE_WEB).map_or(Ok(()), |film| film.ticked(&mut self.machine))
    }

    /// Runs to the end with nobody at the controls.
    pub(crate) fn play_out(&mut self) -> Result {
        while !self.is_over() {
            self.step(&Frames::default())?;
        }
        Ok(())
    }

    fn deliver_save_failure(&mut self) -> Result {
        if let Driver::Replay(replay) = &self.driver {
            self.save_failure = replay.save_failure(self.machine.ticks());
        }
        let Some(message) = self.save_failure.take() else { return Ok(()) };
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.save_failure(&message))?;
        if let Some(history) = &mut self.history {
            history.journal.save_failures.insert(self.machine.ticks(), message.clone());
        }
        self.machine.fail_save(message);
        self.forget_history();
        Ok(())
    }

    fn choose_input(&mut self, players: &Frames) -> Frames {
        let (tick, mut frames) = (self.machine.ticks(), Frames::default());
        match &mut self.driver {
            Driver::Players => frames[..self.config.players].copy_from_slice(&players[..self.config.players]),
            Driver::Replay(replay) => frames = replay.frames(tick).unwrap_or_default(),
            Driver::Autopilot(pilots) => {
                for (frame, pilot) in frames.iter_mut().zip(pilots) {
                    *frame = pilot.fly(tick, |pilot| self.machine.game().autopilot(pilot));
                }
            }
        }
        frames
    }

    /// The one place where effects happen: once for each tick that is played, and never for one that is run again.
    fn carry_out_effects(&mut self) {
        self.sound();
        for effect in self.machine.effects() {
            match effect {
                Effect::Warn(message) => {
                    if self.warned.insert(message.clone()) {
                        eprintln!("warning: {message}");
                    }
                }
                Effect::Log(message) => eprintln!("{}: {message}", self.machine.ticks()),
                Effect::Play(_) => {}
                Effect::Slot(slot, change) => {
                    if let Some(Err(message)) = self.storage.as_mut().map(|storage| storage.change_slot(slot, change)) {
                        self.save_failure = Some(message);
                    }
                }
                Effect::OpenLobby(side) => self.wants_lobby = matches!(self.driver, Driver::Players).then_some(*side),
                Effect::OpenOptions => self.wants_options |= matches!(self.driver, Driver::Players),
                // A replay ends where its file does, and the autopilot plays on for as long as it was asked to.
                Effect::Quit => self.quit |= matches!(self.driver, Driver::Players),
            }
        }
    }

    /// Jumps to another state. A recording ends here, since its inputs no longer lead to what follows.
    pub(crate) fn restore(&mut self, snapshot: State) -> Result {
        self.end_recording()?;
        self.forget_history();
        self.machine.restore(snapshot);
        self.quit = false;
        self.jumped()
    }

    /// Call it when the state changes other than by a tick.
    pub(crate) fn forget_history(&mut self) {
        self.self_check.iter_mut().for_each(SelfCheck::forget);
        self.mixer.iter().for_each(Mixer::forget_ticks);
    }

    pub(crate) fn end_recording(&mut self) -> Result {
        let (Some(recorder), now) = (self.recorder.take(), self.machine.ticks()) else { return Ok(()) };
        self.seek(self.ticks_played())?;
        recorder.finish(&mut self.machine)?;
        self.seek(now)
    }

    /// The line that would end the recording now, if there is one.
    #[cfg(target_family = "wasm")]
    pub(crate) fn last_line(&mut self) -> Result<Option<String>> {
        self.recorder.is_some().then(|| Recorder::last_line(&mut self.machine)).transpose()
    }

    pub(crate) fn summary(&mut self) -> Result<Summary> {
        Ok(Summary {
            game: self.config.name().to_owned(),
            ticks: self.machine.ticks(),
            state: self.machine.hash()?,
            frame: hash_pixels(self.machine.draw()?),
            stats: self.machine.game().stats_json()?,
        })
    }
}

/// Where a run stands. It displays as the line of JSON that `--headless` and `--ticks` print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The game's [name](Config::name).
    pub game: String,
    /// How many ticks have been run.
    pub ticks: u32,
    /// The hash of the state.
    pub state: u64,
    /// The hash of the last frame's pixels.
    pub frame: u64,
    /// The game's [stats](crate::Game::stats), as JSON.
    pub stats: String,
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Summary { game, ticks, state, frame, stats } = self;
        let game = serde_json::Value::from(game.as_str());
        write!(
            formatter,
            r#"{{"game":{game},"ticks":{ticks},"state":"{state:016x}","frame":"{frame:016x}","stats":{stats}}}"#
        )
    }
}
