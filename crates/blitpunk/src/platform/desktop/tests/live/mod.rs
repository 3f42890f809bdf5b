//! A game as a person plays it, on a disk in memory.

mod devices;
mod game_menu;
mod languages;
#[cfg(feature = "effects")]
mod picture;
mod requests;
mod saves;
mod settings;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;

use blitpunk_core::controls::Event;
use blitpunk_run::live::{App, GameMenu, Host, LiveGame, Settings};
use blitpunk_run::storage::Backend;
use serde::{Deserialize, Serialize};

use crate::platform::desktop::arguments::Arguments;
use crate::platform::desktop::folder::{Folder, GameData};
use crate::{Action, Config, Game, InputFrame, Key, Pilot, Program, Replay, Result, Runner, Save, Screen, Setup, Tick};

/// Every later release must read this file. Never change it.
const FROZEN_SETTINGS: &str = include_str!("fixtures/settings-1.json");

crate::actions!(JUMP = "Jump");

thread_local! {
    static FILES: RefCell<BTreeMap<String, String>> = RefCell::default();
    static WRITES: Cell<u32> = Cell::default();
    static LOCKED: Cell<bool> = Cell::default();
    static FULL: Cell<bool> = Cell::default();
    /// The key that the game last showed for jumping.
    static PROMPT: Cell<Option<Key>> = Cell::default();
}

/// A disk in memory, one for each test.
struct Memory;

impl Backend for Memory {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(FILES.with_borrow(|files| files.keys().cloned().collect()))
    }

    fn read(&self, name: &str, _: usize) -> io::Result<Vec<u8>> {
        if LOCKED.get() && name.starts_with("save") {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(file(name).ok_or(io::ErrorKind::NotFound)?.into_bytes())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        WRITES.set(WRITES.get() + 1);
        if FULL.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        put(name, text);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        put(new_name, &file(name).ok_or(io::ErrorKind::NotFound)?);
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        FILES.with_borrow_mut(|files| files.remove(name)).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn decode(&self, place: &str, bytes: &[u8]) -> Result<crate::Text> {
        crate::Text::decode(place, bytes)
    }

    fn stamp(&self) -> u128 {
        WRITES.get().into()
    }

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}

fn data() -> GameData {
    GameData { folder: Folder(None), backend: |_| Box::new(Memory) }
}

fn file(name: &str) -> Option<String> {
    FILES.with_borrow(|files| files.get(name).cloned())
}

fn put(name: &str, text: &str) {
    FILES.with_borrow_mut(|files| files.insert(name.to_owned(), text.to_owned()));
}

/// Saves itself at each jump. Up loads, Confirm opens the options, and Cancel quits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Hopper {
    jumps: u32,
    error: Option<String>,
}

impl Save for Hopper {}

impl Game for Hopper {
    fn start(setup: &mut Setup) -> Result<Self> {
        _ = setup.level();
        Ok(setup.saved("hopper").unwrap_or_default())
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        if tick.pressed(JUMP) {
            self.jumps += 1;
            tick.save("hopper", self);
            tick.request(self.jumps);
            tick.rumble(0, 2.0, 30);
        } else if tick.pressed(Action::UP) {
            *self = tick.saved("hopper").unwrap_or_default();
        } else if tick.pressed(Action::CONFIRM) {
            tick.open_options();
        } else if tick.pressed(Action::CANCEL) {
            tick.quit();
        }
        self.error = tick.take_save_error().or(self.error.take());
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        PROMPT.set(screen.key(0, JUMP));
    }

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        pilot.tap(JUMP)
    }
}

fn config(title: &str) -> Config {
    Config::new(title, 64, 64).bind(0, JUMP, &[Key::X, Key::PadSouth])
}

fn open_titled(title: &str, arguments: &Arguments) -> LiveGame {
    let game = Program::new::<Hopper>(config(title)).playable;
    game.live(game.start(arguments, &data()).unwrap(), arguments, &data()).unwrap()
}

fn open(arguments: Arguments) -> LiveGame {
    open_titled("Hopper", &arguments)
}

fn hopper(game: &LiveGame) -> &Hopper {
    game.session.run.machine.game().unwrap()
}

fn tap(app: &mut dyn App, keys: &[Key]) {
    for (&key, down) in keys.iter().flat_map(|key| [(key, true), (key, false)]) {
        app.handle(Event::Key { pad: 0, key, down });
        app.tick().unwrap();
    }
}

fn prompt(game: &mut LiveGame) -> Option<Key> {
    game.draw().unwrap();
    PROMPT.get()
}
