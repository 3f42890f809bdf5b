//! The pictures that a screen keeps between frames, when time goes back.

use std::cell::RefCell;

use super::*;

thread_local! {
    /// How often the picture that never changes has been painted, and the one that does.
    static PAINTED: RefCell<[u32; 2]> = RefCell::default();
}

/// Each press of left or right paints the next pixel, and the count of presses is the pictures' version.
#[derive(Clone, Serialize, Deserialize)]
struct Easel(Vec<Color>);

impl Game for Easel {
    fn start(_: &mut Setup) -> Result<Self> {
        Ok(Easel(Vec::new()))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        let brushes = [(Action::LEFT, RED), (Action::RIGHT, Color::WHITE)];
        self.0.extend(brushes.into_iter().filter(|&(action, _)| tick.pressed(action)).map(|(_, color)| color));
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        let count = |picture: usize| PAINTED.with_borrow_mut(|counts| counts[picture] += 1);
        let (version, color) = (self.0.len() as u64, self.0.last().copied().unwrap_or(Color::BLACK));
        screen.canvas("still", IVec2::ONE, 0, |_| count(0));
        let video = screen.video("video", IVec2::ONE, version, |bitmap| bitmap.set(IVec2::ZERO, color));
        let canvas = screen.canvas("canvas", ivec2(2, 1), version, |screen| {
            count(1);
            screen.clear(color);
            let inner = screen.canvas("inner", IVec2::ONE, version, |screen| screen.clear(color));
            screen.draw(&inner, Vec2::X);
        });
        screen.draw(&video, Vec2::ZERO);
        screen.draw(&canvas, Vec2::X);
    }
}

fn easel() -> Result<Runner<Easel>> {
    Runner::start(Config::new("Easel", 16, 16), Launch::seed(1))
}

fn shown(runner: &mut Runner<Easel>) -> Result<[Color; 3]> {
    runner.frame().map(|frame| [0, 1, 2].map(|x| frame.get(ivec2(x, 0))))
}

#[test]
fn after_a_rewind_the_same_version_shows_its_new_pixels() -> Result {
    let mut runner = easel()?.keeping_history()?;
    runner.tap(Action::LEFT)?;
    assert_eq!(shown(&mut runner)?, [RED; 3]);
    runner.seek(0)?;
    runner.tap(Action::RIGHT)?;
    assert_eq!(shown(&mut runner)?, [Color::WHITE; 3]);
    Ok(())
}

#[test]
fn a_snapshot_of_another_future_or_another_run_shows_its_own_pixels() -> Result {
    let (mut runner, mut other) = (easel()?, easel()?);
    let start = runner.snapshot();
    let futures = [&mut runner, &mut other].map(|runner| {
        runner.tap(Action::LEFT).and_then(|()| runner.wait(9)).and_then(|()| shown(runner)).map(|_| runner.snapshot())
    });
    for future in futures {
        let mut fresh = easel()?;
        for runner in [&mut runner, &mut fresh] {
            runner.restore(&start)?;
            runner.tap(Action::RIGHT)?;
            assert_eq!(shown(runner)?, [Color::WHITE; 3]);
            runner.wait(20)?;
            runner.restore(future.as_ref().map_err(Error::clone)?)?;
            assert_eq!(shown(runner)?, [RED; 3]);
        }
    }
    Ok(())
}

#[test]
fn a_rollback_paints_again_only_what_was_painted_after_its_snapshot() -> Result {
    let mut runner = easel()?;
    runner.frame()?;
    let before = runner.snapshot();
    runner.tap(Action::LEFT)?;
    runner.frame()?;
    let after = runner.snapshot();
    for _ in 0..5 {
        runner.restore(&after)?;
        runner.wait(3)?;
        runner.frame()?;
    }
    assert_eq!(PAINTED.with_borrow(|counts| *counts), [1, 2]);
    runner.restore(&before)?;
    runner.tap(Action::LEFT)?;
    runner.frame()?;
    assert_eq!(PAINTED.with_borrow(|counts| *counts), [1, 3]);
    Ok(())
}
