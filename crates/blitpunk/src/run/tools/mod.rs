//! What a game's maker has in its window: the debug overlay, time travel and hot reload. `docs/tools.md` describes them.

mod log;
mod overlay;
mod reload;
#[cfg(test)]
mod tests;
mod transport;

use std::time::Instant;

use blitpunk_content::{Error, Result};
use blitpunk_raster::Bitmap;

use self::log::Log;
use self::overlay::{Overlay, Readings};
use self::reload::Reloader;
use self::transport::Transport;
use super::flags::Flags;
use super::history::Clip;
use super::live::{Console, Event, Stage};
use super::session::{Driver, Session};
use super::storage::Storage;
use super::{Config, Mixer};
use crate::sim::Key;
use crate::view::Sights;

/// A seek into the part of a replay that has not been played yet goes on by this many ticks a frame.
const LONGEST_LEAP: u32 = 300;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Overlay,
    Pause,
    Back,
    Forward,
    RunAgain,
    Slower,
    Faster,
    TakeOver,
    SaveReplay,
    SaveClip,
}

const KEYS: [(Key, Command, &str); 10] = [
    (Key::F1, Command::Overlay, "overlay"),
    (Key::F2, Command::Pause, "pause"),
    (Key::F3, Command::Back, "back"),
    (Key::F4, Command::Forward, "step"),
    (Key::F5, Command::RunAgain, "rerun"),
    (Key::F6, Command::Slower, "slower"),
    (Key::F7, Command::Faster, "faster"),
    (Key::F8, Command::TakeOver, "take over"),
    (Key::F9, Command::SaveReplay, "replay"),
    (Key::F10, Command::SaveClip, "GIF"),
];

/// A console with the tools around it.
pub(crate) struct Workbench {
    console: Console,
    transport: Transport,
    overlay: Overlay,
    log: Log,
    clip: Option<Clip>,
    /// There is one under `--assets`.
    reloader: Option<Reloader>,
    /// Whether an error stops the clock and waits for a file to be mended, where it would end the run.
    is_forgiving: bool,
    /// The error that has stopped the clock.
    trouble: Option<Error>,
    /// What has been asked for since the last tick.
    commands: Vec<Command>,
}

impl Workbench {
    pub(crate) fn new(mut session: Session, flags: &Flags, storage: Storage) -> Self {
        let mut log = Log::default();
        session.take_resume_news().into_iter().for_each(|news| log.announce(news));
        if let Err(error) = session.allow_rewinding() {
            log.report(format!("time travel is off: {}", error.message()));
        }
        log.listen(&session.machine);
        Workbench {
            reloader: flags.assets.is_some().then(|| Reloader::new(session.machine.assets())),
            is_forgiving: flags.assets.is_some() && flags.ticks.is_none() && flags.replay.is_none(),
            overlay: Overlay::new(&session.config),
            console: Console::new(session, flags, storage),
            transport: Transport::default(),
            log,
            clip: None,
            trouble: None,
            commands: Vec::new(),
        }
    }

    /// Ends it, once any GIF is whole.
    pub(crate) fn into_session(mut self) -> Session {
        while self.clip.is_some() {
            self.film();
        }
        self.console.into_session()
    }

    /// A key that the game binds is the game's.
    fn command_of(&self, key: Key) -> Option<Command> {
        let command = KEYS.iter().find(|(own, ..)| *own == key)?.1;
        self.config().bindings.iter().all(|binding| binding.key != key).then_some(command)
    }

    fn obey(&mut self, command: Command) -> Result {
        let session = &mut self.console.session;
        match command {
            Command::Overlay => self.overlay.toggle(),
            Command::Pause => (self.transport.is_paused, self.trouble) = (!self.transport.is_paused, None),
            Command::Back => self.transport.press(-1),
            Command::Forward => self.transport.press(1),
            Command::Slower => self.transport.shift(-1),
            Command::Faster => self.transport.shift(1),
            Command::RunAgain => {
                session.run_again()?;
                self.reloader.iter_mut().for_each(|reloader| *reloader = Reloader::new(session.machine.assets()));
                self.log.report(format!("ran the inputs of {} ticks again", session.machine.ticks()));
                self.carry_on();
            }
            Command::TakeOver => {
                session.take_over()?;
                self.log.report(format!("took over at tick {}", session.machine.ticks()));
                (self.transport.is_paused, self.transport.goal, self.trouble) = (false, None, None);
            }
            Command::SaveReplay => {
                let path = session.save_replay()?;
                self.log.report(format!("saved {}{}", path.display(), session.replay_caveat()));
            }
            Command::SaveClip if self.clip.is_some() => {}
            Command::SaveClip => {
                self.clip = Some(Clip::begin(session)?);
                self.log.announce("saving a GIF".to_owned());
            }
        }
        Ok(())
    }

    fn film(&mut self) {
        let Some(clip) = self.clip.take() else { return };
        let path = clip.path.clone();
        match clip.go_on(&mut self.console.session.machine) {
            Ok(None) => self.log.report(format!("saved {}", path.display())),
            Ok(unfinished) => self.clip = unfinished,
            Err(error) => self.halt(error),
        }
    }

    /// Stops the clock, and shows why.
    fn halt(&mut self, error: Error) {
        if self.trouble.as_ref() != Some(&error) {
            eprintln!("{error}");
        }
        (self.trouble, self.transport.is_paused, self.transport.goal) = (Some(error), true, None);
    }

    /// After the content has changed: what stopped the clock may be mended.
    fn carry_on(&mut self) {
        self.transport.is_paused &= self.trouble.take().is_none();
        self.overlay.forget_state();
    }

    /// Runs one tick, old or new.
    fn step(&mut self) -> Result {
        let (before, is_new) = (self.console.session.machine.ticks(), !self.console.session.is_in_the_past());
        let began = Instant::now();
        match self.console.tick() {
            Ok(()) if is_new && self.console.session.machine.ticks() != before => {
                self.log.listen(&self.console.session.machine);
            }
            Ok(()) => {}
            Err(error) if is_new && !self.is_forgiving => return Err(error),
            Err(error) => {
                self.console.session.undo_tick(before)?;
                self.halt(error);
            }
        }
        self.overlay.timings.updated(began.elapsed());
        Ok(())
    }

    /// Follows the keys and the pointer that scrub.
    fn travel(&mut self) -> Result {
        let session = &mut self.console.session;
        let (now, span) = (session.machine.ticks(), session.span());
        let by = self.transport.scrub();
        if by > 0 && now == *span.end() {
            return self.step();
        }
        let goal = if by == 0 { self.transport.goal } else { Some(now.saturating_add_signed(by)) };
        let Some(goal) = goal.map(|goal| goal.min(*span.end()).max(*span.start())) else { return Ok(()) };
        let stop = goal.min(session.ticks_played().saturating_add(LONGEST_LEAP));
        self.transport.goal = (stop != goal).then_some(goal);
        if let Err(error) = session.seek(stop) {
            // The tick that failed may be half run, and the one before it is sound.
            _ = session.undo_tick(session.machine.ticks().saturating_sub(1));
            self.halt(error);
        }
        Ok(())
    }

    /// Whether the scrubber shows.
    fn is_travelling(&self) -> bool {
        self.overlay.is_open || self.transport.is_in_use() || self.console.session.is_in_the_past()
    }
}

impl Stage for Workbench {
    fn config(&self) -> &Config {
        self.console.config()
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.console.session()
    }

    fn is_fullscreen(&self) -> bool {
        self.console.is_fullscreen()
    }

    /// A replay that is being looked into waits at its end.
    fn is_over(&self) -> bool {
        self.console.is_over() && !(matches!(self.console.session.driver, Driver::Replay(_)) && self.is_travelling())
    }

    fn connect(&mut self, mixer: &Mixer) {
        self.console.connect(mixer);
    }

    fn handle(&mut self, event: Event) {
        // One player of a match cannot stop the clock, go back or change the content.
        if self.console.is_online() {
            return self.console.handle(event);
        }
        if let Event::Key { key, down, .. } = event
            && let Some(command) = self.command_of(key)
        {
            if matches!(command, Command::Back | Command::Forward) {
                self.transport.is_held = down;
            }
            return self.commands.extend(down.then_some(command));
        }
        self.transport.is_held &= event != Event::Focus(false);
        let span = self.is_travelling().then(|| self.console.session.span());
        if !self.overlay.take(event, span, &mut self.transport) {
            self.console.handle(event);
        }
    }

    fn tick(&mut self) -> Result {
        if self.console.is_online() {
            return self.console.tick();
        }
        self.log.age(self.config().tick_rate);
        for command in std::mem::take(&mut self.commands) {
            self.obey(command).unwrap_or_else(|error| self.halt(error));
        }
        let session = &mut self.console.session;
        if self.reloader.as_mut().is_some_and(|reloader| reloader.look(session, &mut self.log)) {
            self.carry_on();
        }
        self.film();
        self.travel()?;
        for _ in 0..self.transport.ticks_due() {
            if !self.transport.is_paused {
                self.step()?;
            }
        }
        self.console.hold(self.transport.is_paused);
        Ok(())
    }

    fn set_scale(&mut self, scale: i32) {
        self.overlay.scale = scale;
    }

    fn draw(&mut self) -> Result<&Bitmap> {
        if self.console.is_online() {
            return self.console.draw();
        }
        self.console.session.machine.picture().0.sights = self.overlay.is_open.then(Sights::default);
        let began = Instant::now();
        match self.console.draw() {
            Ok(_) => self.overlay.timings.drew(began.elapsed()),
            Err(error) if self.is_forgiving => self.halt(error),
            Err(error) => return Err(error),
        }
        let is_travelling = self.is_travelling();
        let fault = self.reloader.as_ref().and_then(|reloader| reloader.fault.as_ref()).or(self.trouble.as_ref());
        let is_halted = self.reloader.as_ref().is_some_and(|reloader| reloader.fault.is_none());
        let session = &mut self.console.session;
        if !is_travelling && fault.is_none() && self.log.headline().is_none() {
            return Ok(session.machine.picture().1);
        }
        Ok(self
            .overlay
            .draw(session, &Readings { transport: &self.transport, log: &self.log, fault, is_halted, is_travelling }))
    }
}
