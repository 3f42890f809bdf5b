//! The interface examples, worked by the events that each kind of device sends.

mod by_every_device;
mod themes;

use blitpunk::Ui;
use blitpunk::prelude::*;
use blitpunk_core::controls::{Bindings, Event, InputMapper};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Device {
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl Device {
    const ALL: [Device; 4] = [Device::Mouse, Device::Touch, Device::Keyboard, Device::Gamepad];

    fn points(self) -> bool {
        matches!(self, Device::Mouse | Device::Touch)
    }
}

/// Every run is under `--self-check`.
struct Player<G> {
    runner: Runner<G>,
    mapper: InputMapper,
    device: Device,
    ui: fn(&G) -> &Ui,
}

impl<G: Game> Player<G> {
    fn new(config: Config, device: Device, ui: fn(&G) -> &Ui) -> Self {
        let runner = Runner::start(config, Launch::seed(1)).unwrap().self_checking();
        let mut player = Player { runner, mapper: InputMapper::new(Bindings::default(), 1), device, ui };
        player.send(&[]);
        player
    }

    fn game(&self) -> &G {
        self.runner.game()
    }

    fn region(&self, name: &str) -> Region {
        (self.ui)(self.game()).region(name).unwrap_or_else(|| panic!("no `{name}` shows to the {:?}", self.device))
    }

    fn send(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.mapper.handle(event));
        (0..2).for_each(|_| self.runner.step(&self.mapper.next_frames()).unwrap());
    }

    /// `U`, `D`, `L` and `R` are directions, `!` confirms and `x` cancels. A gamepad goes sideways by its stick.
    fn press(&mut self, signs: &str) {
        for sign in signs.chars() {
            let keys = match sign {
                'U' => [Key::Up, Key::PadUp],
                'D' => [Key::Down, Key::PadDown],
                'L' | 'R' if self.device == Device::Gamepad => {
                    for x in [if sign == 'L' { -1.0 } else { 1.0 }, 0.0] {
                        self.send(&[Event::Stick { pad: 0, stick: 0, position: vec2(x, 0.0) }]);
                    }
                    continue;
                }
                'L' => [Key::Left; 2],
                'R' => [Key::Right; 2],
                '!' => [Key::Enter, Key::PadSouth],
                _ => [Key::Escape, Key::PadEast],
            };
            let key = keys[usize::from(self.device == Device::Gamepad)];
            let typed = Event::Text(if key == Key::Enter { "\r" } else { "" });
            self.send(&[Event::Key { pad: 0, key, down: true }, typed, Event::Key { pad: 0, key, down: false }]);
        }
    }

    /// A mouse is seen to move there first. A finger comes from nowhere.
    fn put_down(&mut self, at: Vec2) {
        if self.device == Device::Mouse {
            self.move_to(at);
        }
        self.send(&[Event::Pointer(at.as_ivec2()), Event::Key { pad: 0, key: Key::MouseLeft, down: true }]);
    }

    fn move_to(&mut self, at: Vec2) {
        self.send(&[Event::Pointer(at.as_ivec2())]);
    }

    fn lift(&mut self) {
        self.send(&[Event::Key { pad: 0, key: Key::MouseLeft, down: false }]);
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.put_down(from);
        [0.5, 1.0].into_iter().for_each(|part| self.move_to(from.lerp(to, part)));
        self.lift();
    }

    fn click(&mut self, at: Vec2) {
        self.drag(at, at);
    }

    /// Clicks so far across the named widget, or else presses these keys.
    fn reach(&mut self, name: &str, across: f32, signs: &str) {
        if !self.device.points() {
            return self.press(signs);
        }
        let region = self.region(name);
        self.click(region.position().as_vec2() + region.size().as_vec2() * vec2(across, 0.5));
    }
}
