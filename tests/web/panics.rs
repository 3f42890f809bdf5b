//! A game that panics when Up is pressed.

use blitpunk::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Fragile;

impl Game for Fragile {
    fn start(_: &mut Setup) -> Result<Self> {
        Ok(Fragile)
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        assert!(!tick.pressed(Action::UP), "up is too high");
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

fn main() -> ExitCode {
    blitpunk::run::<Fragile>(Config::new("Fragile", 64, 64))
}
