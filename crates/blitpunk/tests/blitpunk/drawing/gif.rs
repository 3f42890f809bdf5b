use blitpunk::{Files, Program};

use super::*;

/// A dot that moves a pixel a tick. Its picture goes missing on the tenth.
#[derive(Clone, Serialize, Deserialize)]
struct Dot;

impl Game for Dot {
    fn start(_: &mut Setup) -> Result<Self> {
        Ok(Dot)
    }

    fn update(&mut self, _: &mut Tick) -> Result {
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        screen.pixel(vec2(screen.ticks() as f32, 0.0), RED);
        if screen.ticks() == 10 {
            screen.sprite("lost.png", Vec2::ZERO);
        }
    }
}

/// Runs so many ticks with `--gif`, and gives the exit status and the dot's place and milliseconds in each frame.
fn film(ticks: &str) -> (ExitCode, Vec<(Option<i32>, u32)>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif").display().to_string();
    let status =
        Program::new::<Dot>(Config::new("Dot", 16, 2)).run(["dot", "--headless", "--ticks", ticks, "--gif", &path]);
    let sheet: Sheet = Files::folder(folder.path()).load("run.gif").unwrap();
    let dot = |frame| (0..16).find(|&x| sheet.frame(frame).get((x, 0)) == RED);
    (status, sheet.whole().frames().map(|(frame, millis)| (dot(frame), millis)).collect())
}

#[test]
fn a_run_is_filmed_at_its_own_speed_on_every_other_tick() {
    assert_eq!(film("5"), (ExitCode::SUCCESS, vec![(Some(0), 30), (Some(2), 40), (Some(4), 30)]));
}

#[test]
fn a_run_that_fails_leaves_its_film_up_to_there() {
    let (status, frames) = film("50");
    assert_eq!((status, frames.len()), (ExitCode::FAILURE, 5));
}
