//! A game that shows what its platform does for it. The tests of the desktops and of the pages add it to a new project.
//!
//! Up panics, Down asks for a sound that is missing, Left hides the cursor, Right rumbles, and Enter earns a prize.
//! What only `draw` or `main` can know is printed, and is also the colours of the first pixels, since a page cannot print.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use blitpunk::prelude::*;

static PRIZES_CARRIED_OUT: AtomicU32 = AtomicU32::new(0);
static NAMES: Mutex<String> = Mutex::new(String::new());

struct Prize;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Probe {
    told: String,
    typed: String,
    hides_cursor: bool,
}

impl Game for Probe {
    fn start(setup: &mut Setup) -> Result<Self> {
        let told = format!("{} {} {:?}", setup.seed(), setup.date(), setup.parameter("skin"));
        Ok(Probe { told, ..Probe::default() })
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        assert!(!tick.pressed(Action::UP), "up is too high");
        tick.sustain(if tick.pressed(Action::DOWN) { "missing.sfx" } else { "win.sfx" });
        self.typed.extend(tick.player(0).typed().filter(|letter| !letter.is_control()));
        self.hides_cursor |= tick.pressed(Action::LEFT);
        if tick.pressed(Action::RIGHT) {
            tick.rumble(0, 0.5, 30);
        }
        if tick.pressed(Action::CONFIRM) {
            tick.request(Prize);
        }
        if tick.pressed(Action::CANCEL) {
            tick.quit();
        }
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::hex(0x204060));
        screen.fill(Region::new(screen.ticks() as i32 % 160, 8, 4, 82), Color::WHITE);
        if self.hides_cursor {
            screen.hide_cursor()
        } else {
            screen.cursor("icon.png")
        }
        let names = format!("{}{}", screen.key_name(0, Key::W), screen.key_name(0, Key::PadSouth));
        for (x, number) in
            (0..).zip([PRIZES_CARRIED_OUT.load(Ordering::Relaxed)].into_iter().chain(names.chars().map(u32::from)))
        {
            screen.fill(Region::new(x, 0, 1, 1), Color::hex(number));
        }
        if std::mem::replace(&mut *NAMES.lock().unwrap(), names.clone()) != names {
            println!("names {names}");
        }
    }

    fn stats(&self) -> impl Serialize {
        self
    }
}

fn main() -> ExitCode {
    let config = Config::new("Probe", 160, 90).assets(embed!("assets")).parameter("skin", "What to wear");
    let carry_out = |_: &Prize| println!("prize {}", PRIZES_CARRIED_OUT.fetch_add(1, Ordering::Relaxed) + 1);
    blitpunk::run::<Probe>(config.on_request(carry_out).without_focus_pause())
}
