use std::any::Any;
use std::marker::PhantomData;
use std::path::Path;

use blitpunk_content::{Error, Result};
use blitpunk_raster::Bitmap;

use super::game::starter;
use super::machine::State;
use super::session::Session;
use super::{Config, Game, Launch, Mixer, Replay, Summary};
use crate::math::Vec2;
use crate::sim::{Action, Frames, InputFrame, Save};

/// Plays a game with no window, sound or pacing: for tests.
///
/// ```
/// # use blitpunk::prelude::*;
/// # #[derive(Clone, Serialize, Deserialize)]
/// # struct Hello { hero: Vec2 }
/// # impl Game for Hello {
/// #     fn start(_: &mut Setup) -> Result<Self> { Ok(Hello { hero: Vec2::ZERO }) }
/// #     fn update(&mut self, tick: &mut Tick) -> Result { Ok(self.hero += tick.player(0).direction() * 2.0) }
/// #     fn draw(&self, _: &mut Screen) {}
/// # }
/// let mut runner = Runner::<Hello>::start(Config::new("Hello", 320, 180), Launch::seed(1))?;
/// runner.hold(Action::RIGHT, 10)?;
/// assert_eq!(runner.game().hero, vec2(20.0, 0.0));
/// # Ok::<(), Error>(())
/// ```
pub struct Runner<G> {
    session: Session,
    game: PhantomData<G>,
}

impl<G: Game> Runner<G> {
    /// The game before its first tick.
    pub fn start(config: Config, launch: Launch) -> Result<Self> {
        Session::start(config, starter::<G>(), launch, None).map(|session| Runner { session, game: PhantomData })
    }

    /// The game at the end of a replay. It is an error if the replay diverges on the way.
    pub fn replay(config: Config, replay: Replay) -> Result<Self> {
        let mut session = Session::replaying(config, starter::<G>(), replay)?;
        while !session.is_over() {
            session.step(&Frames::default())?;
        }
        Ok(Runner { session, game: PhantomData })
    }

    /// Checks every tick from now on, as `--self-check` does.
    #[must_use]
    pub fn self_checking(mut self) -> Self {
        self.session.check_each_tick();
        self
    }

    /// Sends the game's sound to this mixer, from which a test can [`render`](Mixer::render) it.
    #[must_use]
    pub fn heard_through(mut self, mixer: &Mixer) -> Self {
        self.session.connect(mixer);
        self
    }

    /// Records the run to this file, until the runner is dropped. It must not have run a tick yet.
    pub fn recording(mut self, path: impl AsRef<Path>) -> Result<Self> {
        if self.ticks() > 0 {
            return Err(Error::new("a recording must begin before the first tick"));
        }
        self.session.record(path.as_ref()).map(|()| self)
    }

    /// Keeps the inputs and some snapshots from now on, so that it can [`seek`](Self::seek).
    pub fn keeping_history(mut self) -> Result<Self> {
        self.session.allow_rewinding().map(|()| self)
    }

    /// Goes back or forth to where the game stood after so many ticks, with no sound. Running a tick from there forgets
    /// those that followed. It is an error if the tick is not in its [history](Self::keeping_history).
    pub fn seek(&mut self, ticks: u32) -> Result {
        match self.session.span() {
            span if span.contains(&ticks) => self.session.seek(ticks),
            span => Err(Error::new(format!("tick {ticks} is not in the history, which holds {span:?}"))),
        }
    }

    /// Runs one tick on this input, which has a frame for each player in turn.
    pub fn step(&mut self, players: &[InputFrame]) -> Result {
        let mut frames = Frames::default();
        frames.iter_mut().zip(players).for_each(|(frame, given)| *frame = *given);
        self.session.set_autopilot(false);
        self.session.branch()?;
        self.session.step(&frames)
    }

    /// Runs so many ticks with player 0 giving this input or holding this action.
    pub fn hold(&mut self, input: impl Into<InputFrame>, ticks: u32) -> Result {
        let input = input.into();
        (0..ticks).try_for_each(|_| self.step(&[input]))
    }

    /// Runs one tick with this input from player 0, and one with none.
    pub fn tap(&mut self, input: impl Into<InputFrame>) -> Result {
        self.hold(input, 1)?;
        self.wait(1)
    }

    /// Clicks on this point of the back buffer, in two ticks. The pointer stays there.
    pub fn click(&mut self, at: Vec2) -> Result {
        self.tap(InputFrame::from(Action::CLICK).point(at))
    }

    /// Runs so many ticks with no input.
    pub fn wait(&mut self, ticks: u32) -> Result {
        self.hold(InputFrame::NONE, ticks)
    }

    /// Runs so many ticks on the game's autopilot, as `--bot` does.
    pub fn autopilot(&mut self, ticks: u32) -> Result {
        self.session.set_autopilot(true);
        self.session.branch()?;
        (0..ticks).try_for_each(|_| self.session.step(&Frames::default()))
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        (self.session.machine.game() as &dyn Any).downcast_ref().expect("the runner started a game of this type")
    }

    /// The game's state, to arrange a situation. A replay knows nothing of such changes.
    pub fn game_mut(&mut self) -> &mut G {
        self.session.forget_history();
        (self.session.machine.game_mut() as &mut dyn Any)
            .downcast_mut()
            .expect("the runner started a game of this type")
    }

    /// How many ticks have been run.
    pub fn ticks(&self) -> u32 {
        self.session.machine.ticks()
    }

    /// Whether the game has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.session.has_quit()
    }

    /// What the game has saved in this slot. A runner never touches the disk.
    pub fn saved<T: Save>(&self, slot: &str) -> Option<T> {
        self.session.machine.saves().peek(slot, self.session.machine.assets())
    }

    /// How this run was launched, but with the saves as they are now: to start the game again as a player would.
    pub fn relaunch(&self) -> Launch {
        Launch { saves: (*self.session.machine.saves().slots).clone(), ..self.session.launch.clone() }
    }

    /// Gives the game this [save error](crate::Tick::take_save_error) on the next tick, as a full disk would.
    pub fn fail_save(&mut self, message: &str) {
        self.session.fail_save(message.to_owned());
    }

    /// Draws the game.
    pub fn frame(&mut self) -> Result<&Bitmap> {
        self.session.machine.draw()
    }

    /// The hashes of the state and the frame, and the game's stats.
    pub fn summary(&mut self) -> Result<Summary> {
        self.session.summary()
    }

    /// A copy of the whole state.
    pub fn snapshot(&self) -> Snapshot<G> {
        Snapshot(self.session.machine.snapshot(), PhantomData)
    }

    /// Goes back, or forward, to a snapshot. A recording ends here.
    pub fn restore(&mut self, snapshot: &Snapshot<G>) -> Result {
        self.session.restore(snapshot.0.clone())
    }

    /// The snapshot as it is after being stored as bytes and read back.
    pub fn through_bytes(&self, snapshot: &Snapshot<G>) -> Result<Snapshot<G>> {
        Ok(Snapshot(self.session.machine.through_bytes(&snapshot.0)?, PhantomData))
    }
}

impl<G> Drop for Runner<G> {
    fn drop(&mut self) {
        // A panic may have left a tick half run. Without its last line a replay still plays, so a failure loses nothing.
        if !std::thread::panicking() {
            _ = self.session.end_recording();
        }
    }
}

/// The whole state of a game between two ticks.
#[derive(Clone)]
pub struct Snapshot<G>(State, PhantomData<G>);
