use std::cell::Cell;
use std::rc::Rc;

use blitpunk::prelude::*;

use crate::walker::{self, Walker};

#[test]
fn the_same_seed_gives_the_same_hashes_and_another_seed_does_not() {
    let summary = |seed| {
        let mut runner = Runner::<Walker>::start(walker::config(), Launch::seed(seed)).unwrap().self_checking();
        runner.autopilot(200).unwrap();
        runner.summary().unwrap()
    };
    assert_eq!(summary(1), summary(1));
    assert_ne!(summary(1).state, summary(2).state);
    assert_ne!(summary(1).frame, summary(2).frame);
}

#[test]
fn a_snapshot_goes_on_exactly_as_the_original_even_through_bytes() {
    let mut runner = Runner::<Walker>::start(walker::config(), Launch::seed(3)).unwrap();
    runner.hold(walker::JUMP, 20).unwrap();
    let snapshot = runner.snapshot();
    let stored = runner.through_bytes(&snapshot).unwrap();
    let futures = [&snapshot, &snapshot, &stored].map(|snapshot| {
        runner.restore(snapshot).unwrap();
        runner.hold(InputFrame::from(walker::JUMP).hold(Action::DOWN), 30).unwrap();
        (runner.summary().unwrap(), runner.game().jumps)
    });
    assert_eq!(futures, [(); 3].map(|()| (futures[0].0.clone(), 1)));
}

fn self_check_error<G: Game>() -> String {
    let mut runner = Runner::<G>::start(Config::new("Leaky", 8, 8), Launch::seed(1)).unwrap().self_checking();
    runner.wait(100).unwrap_err().to_string()
}

#[test]
fn self_check_catches_state_that_clones_share() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Shares(#[serde(skip)] Rc<Cell<u32>>, u32);

    impl Game for Shares {
        fn start(_: &mut Setup) -> Result<Self> {
            Ok(Shares::default())
        }

        fn update(&mut self, _: &mut Tick) -> Result {
            self.1 = self.0.replace(self.0.get() + 1);
            Ok(())
        }

        fn draw(&self, _: &mut Screen) {}
    }

    let error = self_check_error::<Shares>();
    assert!(error.contains("self-check failed at tick 1:") && error.contains("`game[0]` is 1 and not 0"), "{error}");
}

#[test]
fn self_check_catches_a_field_that_serde_skips() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Skips(#[serde(skip)] u32, u32);

    impl Game for Skips {
        fn start(_: &mut Setup) -> Result<Self> {
            Ok(Skips::default())
        }

        fn update(&mut self, _: &mut Tick) -> Result {
            *self = Skips(self.0 + 1, self.0);
            Ok(())
        }

        fn draw(&self, _: &mut Screen) {}
    }

    assert!(self_check_error::<Skips>().contains("a field that serde skips"));
}

#[test]
fn a_missing_picture_or_a_wrong_config_is_an_error_that_names_it() {
    let start = |config| Runner::<Walker>::start(config, Launch::seed(1));
    let mut runner = start(walker::config().assets(Default::default())).unwrap();
    assert!(runner.frame().unwrap_err().to_string().contains("walker.png"));
    assert!(start(walker::config().tick_rate(0)).err().unwrap().message().contains("tick rate"));
    assert!(start(walker::config().bind(4, Action::UP, &[Key::I])).err().unwrap().message().contains("5 players"));
    let twin = Action::numbered(0, "Twin");
    assert!(start(walker::config().bind(0, twin, &[Key::I])).err().unwrap().message().contains("\"Twin\""));
}

#[test]
fn self_check_catches_a_fault_that_shows_only_in_drawing_and_not_on_the_last_frame() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Flickers;

    impl Game for Flickers {
        fn start(_: &mut Setup) -> Result<Self> {
            Ok(Flickers)
        }

        fn update(&mut self, _: &mut Tick) -> Result {
            Ok(())
        }

        fn draw(&self, screen: &mut Screen) {
            if (20..40).contains(&screen.ticks()) {
                screen.sprite("lost.png", Vec2::ZERO);
            }
        }
    }

    assert!(self_check_error::<Flickers>().contains("lost.png"));
}
