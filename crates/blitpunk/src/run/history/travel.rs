//! Moving a session through its history. No tick that is run here has any effect: nothing sounds, and nothing is saved.

use std::ops::RangeInclusive;

use blitpunk_content::{Error, Result};

use super::History;
use crate::run::IS_ON_THE_WEB;
use crate::run::machine::{Machine, State, on_trial};
use crate::run::session::{Driver, Session};
use crate::sim::{Assets, Frames};

impl Session {
    /// Keeps snapshots from now on, so that it can [`seek`](Self::seek).
    pub(crate) fn allow_rewinding(&mut self) -> Result {
        let history = self.history.get_or_insert_default();
        history.journal.resize(self.machine.ticks());
        history.begin_keyframes(&mut self.machine)
    }

    /// How many ticks have been played, counting those that it has gone back over.
    pub(crate) fn ticks_played(&self) -> u32 {
        self.history.as_ref().map_or(self.machine.ticks(), |history| history.journal.ticks())
    }

    pub(crate) fn is_in_the_past(&self) -> bool {
        !IS_ON_THE_WEB && self.machine.ticks() < self.ticks_played()
    }

    /// The ticks that it can go to: those that were played, and the rest of a replay.
    pub(crate) fn span(&self) -> RangeInclusive<u32> {
        let first = self.history.as_ref().and_then(|history| history.keyframes.as_ref()?.first_tick());
        let last = if let Driver::Replay(replay) = &self.driver { replay.ticks() } else { 0 };
        first.unwrap_or(self.machine.ticks())..=last.max(self.ticks_played())
    }

    /// Goes to where the game stood after so many ticks, or as near as its [`span`](Self::span) allows.
    pub(crate) fn seek(&mut self, tick: u32) -> Result {
        let (span, played) = (self.span(), self.ticks_played());
        let tick = tick.min(*span.end()).max(*span.start());
        if IS_ON_THE_WEB || tick == self.machine.ticks() {
            return Ok(());
        }
        let mixer = self.mixer.take();
        let arrived = self.run_to(tick.min(played), false);
        let arrived = arrived.and_then(|()| (played..tick).try_for_each(|_| self.step(&Frames::default())));
        self.mixer = mixer;
        self.arrive();
        arrived
    }

    /// After a tick that failed half way, goes back to before it. A tick that was new is forgotten.
    pub(crate) fn undo_tick(&mut self, tick: u32) -> Result {
        if self.ticks_played() == tick + 1 {
            self.history.iter_mut().for_each(|history| history.end_at(tick));
        }
        self.run_to(tick, true).inspect(|()| self.arrive())
    }

    fn run_to(&mut self, tick: u32, is_spoilt: bool) -> Result {
        let (Some(history), now) = (&mut self.history, self.machine.ticks()) else { return Ok(()) };
        let keyframe = history.keyframes.as_ref().and_then(|keyframes| keyframes.before(tick));
        if let Some(keyframe) = keyframe.filter(|keyframe| is_spoilt || !(keyframe.ticks()..=tick).contains(&now)) {
            self.machine.restore(keyframe.clone());
        }
        (self.machine.ticks()..tick).try_for_each(|_| history.relive(&mut self.machine))
    }

    fn arrive(&mut self) {
        self.forget_history();
        self.mixer.iter().for_each(|mixer| self.machine.lead(mixer));
    }

    /// What [`step`](Self::step) does in the past.
    pub(in crate::run) fn play_on(&mut self) -> Result {
        self.seek(self.machine.ticks() + 1)
    }

    /// Call it after each tick that is new.
    pub(in crate::run) fn remember_tick(&mut self) -> Result {
        self.history.as_mut().map_or(Ok(()), |history| history.ticked(&mut self.machine))?;
        if self.machine.ticks().is_multiple_of(self.config.tick_rate) { self.keep_place() } else { Ok(()) }
    }

    /// Forgets the future, so that the next tick is a new one. A recording forgets it too.
    pub(crate) fn branch(&mut self) -> Result {
        let (now, in_the_past) = (self.machine.ticks(), self.is_in_the_past());
        let Some(history) = self.history.as_mut().filter(|_| in_the_past) else { return Ok(()) };
        history.end_at(now);
        self.quit = false;
        if let Some(path) = self.recorder.take().map(|recorder| recorder.path) {
            self.recorder = Some(self.write_inputs(&path, now)?);
        }
        Ok(())
    }

    /// Gives the controls to the players from this tick on, whether a replay, the autopilot or the past had them.
    pub(crate) fn take_over(&mut self) -> Result {
        if let Driver::Replay(replay) = std::mem::replace(&mut self.driver, Driver::Players) {
            self.last_tick = self.last_tick.filter(|&last| last != replay.ticks());
        }
        self.branch()
    }

    /// Call it when the state has been replaced by one from another time.
    pub(in crate::run) fn jumped(&mut self) -> Result {
        let Some(history) = &mut self.history else { return Ok(()) };
        history.end_at(self.machine.ticks());
        history.splice(&mut self.machine)
    }

    /// Keeps the state and gives it other content. If the game would fail on that, nothing changes.
    pub(crate) fn swap_content(&mut self, assets: &Assets) -> Result {
        let State { timeline, game } = self.machine.snapshot();
        let state = self.machine.rebuild(timeline, &game.to_bytes()?, assets)?;
        self.leave_the_record()?;
        self.machine.use_assets(assets.clone());
        self.machine.restore(state);
        self.forget_history();
        self.history.as_mut().map_or(Ok(()), |history| history.splice(&mut self.machine))
    }

    /// Starts the game again on the content as it is now, and runs the same inputs as far as the same tick. If that
    /// fails, nothing changes.
    pub(crate) fn run_again(&mut self) -> Result {
        let journal = self.history.as_ref().ok_or_else(|| Error::new("this run keeps no inputs"))?.journal.clone();
        let mut machine = on_trial(|| Machine::start(&self.config, &self.launch, self.starter))?;
        let mut again = History { journal, ..History::default() };
        again.journal.hashes.clear();
        again.begin_keyframes(&mut machine)?;
        on_trial(|| (0..self.machine.ticks()).try_for_each(|_| again.relive(&mut machine)))?;
        self.leave_the_record()?;
        *machine.legend() = self.machine.legend().clone();
        (again.storage, again.resume) = self.history.take().map(|old| (old.storage, old.resume)).unwrap_or_default();
        (self.machine, self.history) = (machine, Some(again));
        self.arrive();
        Ok(())
    }

    /// What follows is not what a replay's hashes describe, whether it is being written or played.
    fn leave_the_record(&mut self) -> Result {
        if let Driver::Replay(replay) = &mut self.driver {
            replay.journal.hashes.clear();
        }
        self.end_recording()
    }
}
