//! The front end, around the smallest round that can be won and lost.

use blitpunk::Files;
use blitpunk::front_end::{Mode, Outcome, Round, Start};
use blitpunk::prelude::*;

use crate::{allocations, support};

actions!(FIRE = "Fire");

const ROUND_TICKS: u32 = 700;

/// Each press of fire scores, and ten in the time win.
#[derive(Clone, Serialize, Deserialize)]
struct Tapper {
    taps: u32,
    age: u32,
}

impl Round for Tapper {
    type Checkpoint = ();

    const MODES: &[Mode] =
        &[Mode::new("solo", "Solo").about("Tap alone."), Mode::new("duo", "Duo").about("Tap together.").players(2)];
    const CONTROLS: &[(&str, &[Action])] =
        &[("Move", &[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT]), ("Fire", &[FIRE])];

    fn start(_: Start, _: Option<()>, _: &mut Tick) -> Result<Self> {
        Ok(Tapper { taps: 0, age: 0 })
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

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        pilot.tap(FIRE)
    }
}

fn config() -> Config {
    let files = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rocks/assets"));
    Config::new("Tapper", 480, 270).modes_of::<Tapper>().assets(files).bind(0, FIRE, &[Key::Space, Key::PadSouth])
}

#[test]
fn the_front_end_shows_what_every_game_must() {
    support::autopilot_scores::<Tapper>(config(), "solo", 100);
    // Four rounds end, each with a page, and the next begins.
    allocations::only_on::<Tapper>(8, config(), "solo");
    assert_eq!(support::replay_plays::<Tapper>(config(), "solo", 30), Outcome::Won);
}
