//! Counts what a game allocates, on every tick of a minute of play.
//!
//! Content is read when it is first used, which allocates. So the minute is played once to read it, and then again.
//! Going back costs the engine the room that it keeps for looping sounds, so a game that has any allocates once for them.

use std::cell::{Cell, RefCell};

use blitpunk::front_end::{FrontEnd, Outcome, Round};
use blitpunk::prelude::*;

const TICKS: u32 = 3600;

thread_local! {
    static IN_UPDATE: Cell<u64> = Cell::default();
    /// What the autopilot has given on this tick, for each player in turn.
    static PILOTED: RefCell<Vec<InputFrame>> = RefCell::default();
}

/// On the autopilot, drawing never allocates, and `update` does on no more than so many ticks.
pub(crate) fn only_on<R: Round>(most_ticks: usize, config: Config, mode: &str) {
    with_input_only_on::<R>(most_ticks, config, Launch::seed(1).mode(mode), |_| None);
}

/// The same, with the input that `script` gives for each tick, if it gives any.
pub(crate) fn with_input_only_on<R: Round>(
    most_ticks: usize,
    config: Config,
    launch: Launch,
    script: fn(u32) -> Option<InputFrame>,
) {
    let mut runner = Runner::<Metered<R>>::start(config, with_unbeatable_records::<R>(launch)).unwrap();
    // A clone lacks the room that the game has reserved, so the original is kept for the play that counts.
    let (start, copy) = (runner.snapshot(), runner.game().clone());
    let original = std::mem::replace(runner.game_mut(), copy);
    let mut inputs = Vec::new();
    while runner.ticks() < TICKS {
        inputs.push(match script(runner.ticks()) {
            Some(input) => runner.hold(input, 1).map(|()| vec![input]).unwrap(),
            None => runner.autopilot(1).map(|()| PILOTED.take()).unwrap(),
        });
        runner.frame().unwrap();
    }
    assert_eq!(runner.game().0.outcome(), Some(Outcome::Playing), "the round must last, or its end is what is counted");
    let end = runner.summary().unwrap().frame;

    runner.restore(&start).unwrap();
    *runner.game_mut() = original;
    let mut culprits = Vec::new();
    // The first tick and frame make their tables and lists.
    runner.step(&inputs.remove(0)).and_then(|()| runner.frame().map(drop)).unwrap();
    for input in inputs {
        runner.step(&input).unwrap();
        let in_draw = allocation_counter::measure(|| _ = runner.frame().unwrap()).count_total;
        assert_eq!(in_draw, 0, "drawing allocates after tick {}", runner.ticks());
        culprits.extend(Some((runner.ticks(), IN_UPDATE.get())).filter(|&(_, count)| count > 0));
    }
    assert_eq!(runner.summary().unwrap().frame, end, "the second play was not the first over again");
    assert!(culprits.len() <= most_ticks, "{} ticks allocate. (tick, allocations): {culprits:?}", culprits.len());
}

/// A record is saved as it rises, and a save allocates.
fn with_unbeatable_records<R: Round>(launch: Launch) -> Launch {
    let records: serde_json::Map<_, _> = R::MODES.iter().map(|mode| (mode.name.to_owned(), u32::MAX.into())).collect();
    launch.with_save_text("best", &serde_json::json!({ "format": 1, "version": 1, "data": records }).to_string())
}

/// Counts what `update` allocates, and not what the autopilot does.
#[derive(Clone, Serialize, Deserialize)]
struct Metered<R>(FrontEnd<R>);

impl<R: Round> Game for Metered<R> {
    fn start(setup: &mut Setup) -> Result<Self> {
        FrontEnd::start(setup).map(Metered)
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
        let input = self.0.autopilot(pilot);
        PILOTED.with_borrow_mut(|inputs| inputs.push(input));
        input
    }
}
