//! What every game must show.

use std::cell::Cell;

use blitpunk::Replay;
use blitpunk::prelude::*;
use blitpunk_games::arcade::{Arcade, Outcome, Round};

/// How many ticks of play in a row must allocate nothing, and how long a game has to settle into that.
const STEADY_TICKS: u32 = 600;
const SETTLING_TICKS: u32 = 7200;
/// How long a round may go on once the autopilot has let go.
const IDLE_TICKS: u32 = 100_000;

/// The game, straight in this mode.
pub(crate) fn start<R: Round>(config: Config, mode: &str, seed: u64) -> Runner<Arcade<R>> {
    Runner::start(config, Launch::seed(seed).mode(mode)).unwrap()
}

/// For seeds 1 to 5, the autopilot passes the self-check for so many ticks, and scores.
pub(crate) fn autopilot_scores<R: Round>(config: Config, mode: &str, ticks: u32) {
    for seed in 1..=5 {
        let mut runner = start::<R>(config.clone(), mode, seed).self_checking();
        runner.autopilot(ticks).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        runner.frame().unwrap();
        assert!(runner.game().score() > 0, "seed {seed} scored nothing in {ticks} ticks");
    }
}

/// `fixtures/GAME-MODE.replay` plays to its hashes and to the end of a round, and this says how that ended.
///
/// With `BLESS=1` it is first recorded anew: on the autopilot for at most `piloted` ticks, and then hands off.
pub(crate) fn replay_plays<R: Round>(config: Config, mode: &str, piloted: u32) -> Outcome {
    let path = format!("{}/tests/games/fixtures/{}-{mode}.replay", env!("CARGO_MANIFEST_DIR"), config.name());
    if std::env::var_os("BLESS").is_some() {
        let mut runner = start::<R>(config.clone(), mode, 1).recording(&path).unwrap();
        while runner.game().outcome() == Some(Outcome::Playing) && runner.ticks() < piloted + IDLE_TICKS {
            if runner.ticks() < piloted { runner.autopilot(1) } else { runner.wait(1) }.unwrap();
        }
    }
    let replay = Replay::open(&path).unwrap();
    assert!(!replay.is_cut_short());
    let runner = Runner::<Arcade<R>>::replay(config, replay)
        .unwrap_or_else(|error| panic!("{error}\nif the game was meant to change, run this test with BLESS=1"));
    assert!(runner.game().score() > 0);
    runner.game().outcome().filter(|&outcome| outcome != Outcome::Playing).expect("the replay ends with its round")
}

/// On the autopilot, there come ten seconds of play in which neither `update` nor drawing allocates.
pub(crate) fn steady_play_allocates_nothing<R: Round>(config: Config, mode: &str) {
    steady_input_allocates_nothing::<R>(config, Launch::seed(1).mode(mode), |_| None);
}

/// The same, with the input that `script` gives for each tick, if it gives any.
pub(crate) fn steady_input_allocates_nothing<R: Round>(
    config: Config,
    launch: Launch,
    script: fn(u32) -> Option<InputFrame>,
) {
    let mut runner = Runner::<Metered<R>>::start(config, launch).unwrap();
    let (mut steady, mut culprits) = (0, Vec::new());
    while steady < STEADY_TICKS {
        assert!(runner.ticks() < SETTLING_TICKS, "(tick, in update, in draw): {:?}", culprits.rchunks(20).next());
        match script(runner.ticks()) {
            Some(input) => runner.hold(input, 1).unwrap(),
            None => runner.autopilot(1).unwrap(),
        }
        let counts = (IN_UPDATE.get(), allocation_counter::measure(|| _ = runner.frame().unwrap()).count_total);
        if counts != (0, 0) {
            culprits.push((runner.ticks(), counts.0, counts.1));
        }
        steady = if counts == (0, 0) && runner.game().0.outcome() == Some(Outcome::Playing) { steady + 1 } else { 0 };
    }
}

thread_local!(static IN_UPDATE: Cell<u64> = Cell::default());

/// Counts what `update` allocates, and not what the autopilot does.
#[derive(Clone, Serialize, Deserialize)]
struct Metered<R>(Arcade<R>);

impl<R: Round> Game for Metered<R> {
    fn start(setup: &mut Setup) -> Result<Self> {
        Arcade::start(setup).map(Metered)
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        let mut result = Ok(());
        IN_UPDATE.set(allocation_counter::measure(|| result = self.0.update(tick)).count_total);
        result
    }

    fn draw(&self, screen: &mut Screen) {
        self.0.draw(screen);
    }

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        self.0.autopilot(pilot)
    }
}
