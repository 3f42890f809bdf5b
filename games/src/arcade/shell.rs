use std::collections::BTreeMap;

use blitpunk::prelude::*;

use super::dialogs::{Ending, Notice, Pause};
use super::palette::INK;
use super::records::Records;
use super::title::Title;
use super::{Choice, MUSIC, Outcome, Round, Start};

const CURTAIN: Transition = Transition::diamonds().color(INK).ticks(18);
/// How loud the music is under the pause menu and the verdict.
const MUFFLED: f32 = 0.3;

/// The whole game around a [`Round`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Arcade<R> {
    scenes: Scenes<Scene<R>>,
    start: Start,
    records: Records,
    /// The mode's best score when the round began.
    to_beat: u32,
    /// The highest that the score and each of the round's figures have been in this run.
    peaks: BTreeMap<Name, u32>,
    notice: Option<Notice>,
}

#[derive(Clone, Serialize, Deserialize)]
enum Scene<R> {
    Title(Title),
    Playing(R),
    Paused(Pause),
    Ended(Ending),
}

/// What the top scene has to tell.
enum Event {
    Chose(Choice),
    Paused,
    Played(Outcome),
}

impl<R: Round> Arcade<R> {
    /// The round that is being played, is paused or has just ended.
    pub fn round(&self) -> Option<&R> {
        self.scenes.iter().find_map(|scene| if let Scene::Playing(round) = scene { Some(round) } else { None })
    }

    /// The round that is being played, for a test to arrange.
    pub fn round_mut(&mut self) -> Option<&mut R> {
        if let Scene::Playing(round) = self.scenes.top_mut() { Some(round) } else { None }
    }

    /// How the round stands, or `None` on the title screen.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.scenes.top() {
            Scene::Title(_) => None,
            Scene::Playing(_) | Scene::Paused(_) => Some(Outcome::Playing),
            Scene::Ended(ending) => Some(ending.outcome()),
        }
    }

    /// The best score of this run.
    pub fn score(&self) -> u32 {
        self.peaks.get(&Name::new("score")).copied().unwrap_or(0)
    }

    fn react(&mut self, event: Event, tick: &mut Tick) -> Result<Next<Scene<R>>> {
        let outcome = match event {
            Event::Chose(choice) => return self.choose(choice, tick),
            Event::Paused => None,
            Event::Played(outcome) => Some(outcome),
        };
        self.note_peaks();
        let Some(round) = self.round().filter(|_| outcome != Some(Outcome::Playing)) else { return Ok(Next::Stay) };
        let (score, verdict) = (round.score(), round.verdict());
        // A score on someone's own map says nothing about the game's.
        if self.start.map.is_none() {
            self.records.enter(self.start.mode, score, tick);
        }
        tick.group_volume("music", MUFFLED, 20);
        Ok(Next::Push(match outcome {
            None => Scene::Paused(Pause::new(tick)),
            Some(outcome) => Scene::Ended(Ending::new(outcome, verdict, score, self.to_beat, tick)),
        }))
    }

    fn choose(&mut self, choice: Choice, tick: &mut Tick) -> Result<Next<Scene<R>>> {
        let next = match choice {
            Choice::Host => return stay_after(Tick::host_match, tick),
            Choice::Join => return stay_after(Tick::join_match, tick),
            Choice::Options => return stay_after(Tick::open_options, tick),
            Choice::Quit => return stay_after(Tick::quit, tick),
            Choice::Resume => Next::Pop,
            Choice::Title => {
                self.start.level = None;
                tick.music(MUSIC);
                Next::Reset(Scene::Title(Title::new(&R::CABINET, self.start.mode))).through(CURTAIN)
            }
            Choice::Play(_) | Choice::Retry => {
                if let Choice::Play(mode) = choice {
                    self.start.mode = mode;
                }
                self.to_beat = self.records.best(self.start.mode);
                tick.music(MUSIC);
                let round = match self.round().filter(|_| self.outcome() == Some(Outcome::Lost)) {
                    Some(lost) => lost.retry(self.start, tick)?,
                    None => R::start(self.start, tick)?,
                };
                Next::Reset(Scene::Playing(round)).through(CURTAIN)
            }
        };
        tick.group_volume("music", 1.0, 20);
        Ok(next)
    }

    fn note_peaks(&mut self) {
        let Scene::Playing(round) = self.scenes.top() else { return };
        for (name, value) in round.stats().into_iter().chain([("score", round.score())]) {
            let peak = self.peaks.entry(name.into()).or_default();
            *peak = value.max(*peak);
        }
    }
}

/// For a choice that the runner carries out, over the scene that stays as it is.
fn stay_after<R>(request: fn(&mut Tick), tick: &mut Tick) -> Result<Next<Scene<R>>> {
    request(tick);
    Ok(Next::Stay)
}

impl<R: Round> Scene<R> {
    fn update(&mut self, tick: &mut Tick) -> Result<Option<Event>> {
        Ok(match self {
            Scene::Title(title) => title.update(tick).map(Event::Chose),
            Scene::Paused(pause) => pause.update(tick).map(Event::Chose),
            Scene::Ended(ending) => ending.update(tick).map(Event::Chose),
            Scene::Playing(round) => {
                let cancels = tick.pressed(Action::CANCEL) && round.wants_cancel();
                let pauses = tick.pressed(Action::PAUSE) && !cancels;
                Some(if pauses { Event::Paused } else { Event::Played(round.update(tick)?) })
            }
        })
    }
}

impl<R: Round> Game for Arcade<R> {
    fn start(setup: &mut Setup) -> Result<Self> {
        let first_mode = R::CABINET.modes.first().ok_or_else(|| Error::new("a game needs a mode"))?.name.into();
        let (map, level) = if R::HAS_LEVELS { (setup.map(), setup.level()) } else { (None, None) };
        let start = Start { mode: setup.mode().unwrap_or(first_mode), map, level };
        R::prepare(setup)?;
        setup.music(MUSIC);
        let records = Records::load(setup);
        let scene = match setup.mode() {
            Some(_) => Scene::Playing(R::start(start, setup)?),
            None => Scene::Title(Title::new(&R::CABINET, start.mode)),
        };
        let (to_beat, peaks) = (records.best(start.mode), BTreeMap::from([("score".into(), 0)]));
        let mut arcade = Arcade { scenes: Scenes::new(scene), start, records, to_beat, peaks, notice: None };
        arcade.note_peaks();
        Ok(arcade)
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        let mut event = None;
        self.scenes.update(|scene| scene.update(tick).map(|told| event = told).map(|()| Next::Stay))?;
        if let Some(event) = event {
            let next = self.react(event, tick)?;
            self.scenes.go(next);
        }
        self.notice = tick.take_save_error().map(Notice::new).or_else(|| self.notice.take()?.older());
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        screen.scenes(&self.scenes, |screen, scene| match scene {
            Scene::Title(title) => {
                R::draw_backdrop(screen);
                title.draw(&R::CABINET, &self.records, screen);
            }
            Scene::Playing(round) => round.draw(screen),
            Scene::Paused(pause) => pause.draw(&R::CABINET, self.start.mode, screen),
            Scene::Ended(ending) => ending.draw(screen),
        });
        if let Some(notice) = &self.notice {
            notice.draw(screen);
        }
    }

    fn stats(&self) -> impl Serialize {
        &self.peaks
    }

    /// The first item of every menu plays on.
    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        match self.scenes.top() {
            Scene::Playing(round) => round.autopilot(pilot),
            _ if pilot.player() == 0 => pilot.tap(Action::CONFIRM),
            _ => InputFrame::NONE,
        }
    }
}
