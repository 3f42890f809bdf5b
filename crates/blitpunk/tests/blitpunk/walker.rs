//! A tiny game that shows every part of its input in its state. A stored replay depends on it staying as it is.

use blitpunk::prelude::*;
use blitpunk::{Bitmap, Files};

actions!(pub(crate) JUMP = "Jump");

pub(crate) fn config() -> Config {
    Config::new("Walker", 64, 64).assets(content(Color::WHITE)).players(2).bind(0, JUMP, &[Key::Z])
}

pub(crate) fn content(color: Color) -> Files {
    Files::memory([("walker.png", Bitmap::filled((4, 4), color).to_png().unwrap())])
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Walker {
    pub(crate) position: Vec2,
    pub(crate) jumps: u32,
    pub(crate) luck: u32,
    pub(crate) pointer: IVec2,
    pub(crate) said: String,
}

impl Game for Walker {
    fn start(_: &mut Setup) -> Result<Self> {
        Ok(Walker::default())
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        let (first, second) = (tick.player(0), tick.player(1));
        self.position += first.axes() + second.aim();
        self.jumps += u32::from(tick.pressed(JUMP));
        self.luck += tick.random().range(0..100_u32);
        self.pointer = first.pointer().as_ivec2() + first.wheel();
        self.said.extend(first.typed());
        if self.said.ends_with('!') { Err(Error::new("too loud")) } else { Ok(()) }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.sprite("walker.png", self.position.rem_euclid(Vec2::splat(60.0)));
    }
}
