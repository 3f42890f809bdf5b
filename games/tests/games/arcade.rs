//! The shell, around the smallest round that can be won and lost.

use blitpunk::Files;
use blitpunk::prelude::*;
use blitpunk_games::arcade::{Arcade, Cabinet, Mode, Outcome, Round, Start};

use crate::{allocations, support};

actions!(FIRE = "Fire");

const ROUND_TICKS: u32 = 700;
/// Long enough for a transition, or for a verdict to arrive.
const A_MOMENT: u32 = 60;

/// Each press of fire scores, and ten in the time win.
#[derive(Clone, Serialize, Deserialize)]
struct Tapper {
    mode: Name,
    taps: u32,
    age: u32,
    tries: u32,
}

impl Round for Tapper {
    const CABINET: Cabinet = Cabinet {
        title: "Tapper",
        about: "Tap against the clock.",
        size: ivec2(480, 270),
        modes: &[
            Mode { name: "solo", label: "Solo", about: "Tap alone.", players: 1 },
            Mode { name: "duo", label: "Duo", about: "Tap together.", players: 2 },
        ],
        controls: &[("Move", &[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT]), ("Fire", &[FIRE])],
    };

    fn start(start: Start, _: &mut Tick) -> Result<Self> {
        Ok(Tapper { mode: start.mode, taps: 0, age: 0, tries: 1 })
    }

    fn retry(&self, start: Start, tick: &mut Tick) -> Result<Self> {
        Ok(Tapper { tries: self.tries + 1, ..Self::start(start, tick)? })
    }

    fn update(&mut self, tick: &mut Tick) -> Result<Outcome> {
        (self.taps, self.age) = (self.taps + u32::from(tick.pressed(FIRE)), self.age + 1);
        Ok(match self.age {
            ..ROUND_TICKS => Outcome::Playing,
            _ if self.taps >= 10 => Outcome::Won,
            _ => Outcome::Lost,
        })
    }

    fn draw(&self, screen: &mut Screen) {
        Self::draw_backdrop(screen);
        screen.text(self.taps, vec2(4.0, 4.0));
    }

    fn draw_backdrop(screen: &mut Screen) {
        screen.sprite("backdrop.png", Vec2::ZERO);
    }

    fn score(&self) -> u32 {
        self.taps * 10
    }

    fn stats(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("tries", self.tries)]
    }

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        pilot.tap(FIRE)
    }
}

fn config() -> Config {
    let files = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rocks/assets"));
    Tapper::CABINET.config().assets(files).bind(0, FIRE, &[Key::Space, Key::PadSouth])
}

fn tap_through(runner: &mut Runner<Arcade<Tapper>>, actions: &[Action]) {
    actions.iter().for_each(|&action| runner.tap(action).unwrap());
    runner.wait(A_MOMENT).unwrap();
    runner.frame().unwrap();
}

fn round(runner: &Runner<Arcade<Tapper>>) -> &Tapper {
    runner.game().round().unwrap()
}

#[test]
fn a_player_picks_a_mode_pauses_goes_back_to_the_title_and_quits() {
    let mut runner = Runner::start(config(), Launch::seed(1)).unwrap().self_checking();
    tap_through(&mut runner, &[Action::DOWN, Action::CONFIRM]);
    let age = round(&runner).age;
    tap_through(&mut runner, &[Action::PAUSE]);
    assert_eq!((round(&runner).mode, round(&runner).age), ("duo".into(), age));
    tap_through(&mut runner, &[Action::PAUSE]);
    assert!(round(&runner).age > age);
    tap_through(&mut runner, &[Action::PAUSE, Action::UP, Action::CONFIRM]);
    assert_eq!((runner.game().outcome(), runner.has_quit()), (None, false));
    tap_through(&mut runner, &[Action::CANCEL, Action::CONFIRM]);
    assert!(runner.has_quit());
}

#[test]
fn a_lost_round_ignores_hammering_then_is_retried_and_the_stats_keep_the_best() {
    let mut runner = support::start::<Tapper>(config(), "solo", 1);
    tap_through(&mut runner, &[FIRE, FIRE]);
    runner.wait(ROUND_TICKS - runner.ticks()).unwrap();
    tap_through(&mut runner, &[Action::CONFIRM; 10]);
    assert_eq!(runner.game().outcome(), Some(Outcome::Lost));
    tap_through(&mut runner, &[Action::CONFIRM]);
    assert_eq!((round(&runner).taps, runner.summary().unwrap().stats.as_str()), (0, r#"{"score":20,"tries":2}"#));
}

#[test]
fn each_mode_keeps_its_best_score_from_run_to_run() {
    #[derive(Serialize, Deserialize)]
    struct Best(std::collections::BTreeMap<String, u32>);
    impl Save for Best {}

    let mut launch = Launch::seed(1);
    for (mode, taps) in [("solo", 3), ("duo", 1), ("solo", 2)] {
        let mut runner = Runner::start(config(), launch.mode(mode)).unwrap();
        tap_through(&mut runner, &vec![FIRE; taps]);
        tap_through(&mut runner, &[Action::PAUSE]);
        launch = runner.relaunch();
    }
    let Best(best) = Runner::<Arcade<Tapper>>::start(config(), launch).unwrap().saved("best").unwrap();
    assert!(best.into_iter().eq([("duo".to_owned(), 10), ("solo".to_owned(), 30)]));
}

#[test]
fn a_save_error_shows_for_a_while() {
    let [mut failed, mut fine] = [(); 2].map(|()| Runner::<Arcade<Tapper>>::start(config(), Launch::seed(1)).unwrap());
    failed.fail_save("The disk is full");
    let differ = [1, 600].map(|ticks| {
        let [failed, fine] = [&mut failed, &mut fine].map(|runner| runner.wait(ticks).and_then(|()| runner.summary()));
        failed.unwrap().frame != fine.unwrap().frame
    });
    assert_eq!(differ, [true, false]);
}

#[test]
fn the_autopilot_gets_past_the_title_and_plays_again_after_the_end() {
    let mut runner = Runner::<Arcade<Tapper>>::start(config(), Launch::seed(1)).unwrap().self_checking();
    runner.autopilot(ROUND_TICKS + 3 * A_MOMENT).unwrap();
    assert_eq!((runner.game().score(), runner.game().outcome()), (3500, Some(Outcome::Playing)));
    assert!(round(&runner).age < 3 * A_MOMENT);
}

#[test]
fn the_shell_shows_what_every_game_must() {
    support::autopilot_scores::<Tapper>(config(), "solo", 100);
    // Four rounds end, each with a save and a dialog.
    allocations::only_on::<Tapper>(8, config(), "solo");
    assert_eq!(support::replay_plays::<Tapper>(config(), "solo", 30), Outcome::Won);
}
