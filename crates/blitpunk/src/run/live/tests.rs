use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::*;
use crate::run::flags::Flags;
use crate::run::storage::{Shelf, Storage};
use crate::{Action, Game, Program, Replay, Runner, Save, Screen, Setup, Tick};

/// Every later release must read this file. Never change it.
const FROZEN_SETTINGS: &str = include_str!("fixtures/settings-1.json");

crate::actions!(JUMP = "Jump");

thread_local! {
    static FILES: RefCell<BTreeMap<String, String>> = RefCell::default();
    static WRITES: Cell<u32> = Cell::default();
    static FULL: Cell<bool> = Cell::default();
    /// The key that the game last showed for jumping.
    static PROMPT: Cell<Option<Key>> = Cell::default();
}

/// A disk in memory, one for each test.
struct Memory;

impl Shelf for Memory {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(FILES.with_borrow(|files| files.keys().cloned().collect()))
    }

    fn read(&self, name: &str, _: usize) -> io::Result<Vec<u8>> {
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

    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}

fn storage(_: &str) -> Storage {
    Storage::new(Box::new(Memory))
}

fn file(name: &str) -> Option<String> {
    FILES.with_borrow(|files| files.get(name).cloned())
}

fn put(name: &str, text: &str) {
    FILES.with_borrow_mut(|files| files.insert(name.to_owned(), text.to_owned()));
}

/// Saves itself at each jump. Confirm opens the options, and Cancel quits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Hopper {
    jumps: u32,
    error: Option<String>,
}

impl Save for Hopper {}

impl Game for Hopper {
    fn start(setup: &mut Setup) -> Result<Self> {
        Ok(setup.saved("hopper").unwrap_or_default())
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        if tick.pressed(JUMP) {
            self.jumps += 1;
            tick.save("hopper", self);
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
}

fn config(title: &str) -> Config {
    Config::new(title, 64, 64).bind(0, JUMP, &[Key::X, Key::PadSouth])
}

fn console(flags: Flags) -> Console {
    let session = Program::new::<Hopper>(config("Hopper")).start(&flags, storage).unwrap();
    Console::new(session, &flags, storage(""))
}

fn hopper(console: &Console) -> &Hopper {
    (console.session.machine.game() as &dyn Any).downcast_ref().unwrap()
}

fn tap(stage: &mut dyn Stage, keys: &[Key]) {
    for (&key, down) in keys.iter().flat_map(|key| [(key, true), (key, false)]) {
        stage.handle(Event::Key { pad: 0, key, down });
        stage.tick().unwrap();
    }
}

fn prompt(console: &mut Console) -> Option<Key> {
    console.draw().unwrap();
    PROMPT.get()
}

#[test]
fn a_save_is_written_once_under_a_self_check_and_the_next_run_starts_from_it() {
    tap(&mut console(Flags { self_check: true, ..Flags::default() }), &[Key::X, Key::X]);
    assert_eq!((hopper(&console(Flags::default())).jumps, WRITES.get()), (2, 2));
}

#[test]
fn a_run_with_no_window_neither_reads_nor_writes_saves() {
    tap(&mut console(Flags::default()), &[Key::X, Key::X]);
    let mut headless = console(Flags { headless: true, ..Flags::default() });
    tap(&mut headless, &[Key::X]);
    assert_eq!((hopper(&headless).jumps, WRITES.get()), (1, 2));
}

#[test]
fn a_replay_holds_the_saves_and_the_full_disk_that_the_game_saw_and_writes_nothing() {
    tap(&mut console(Flags::default()), &[Key::X]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay").display().to_string();
    let mut live = console(Flags { record: Some(path.clone().into()), self_check: true, ..Flags::default() });
    FULL.set(true);
    tap(&mut live, &[Key::X, Key::Left]);
    live.session.end_recording().unwrap();
    let error = Some("The save \"hopper\" cannot be written: no storage space".to_owned());
    assert_eq!(hopper(&live), &Hopper { jumps: 2, error });

    (_, _, _) = (FILES.take(), FULL.take(), WRITES.take());
    assert_eq!(Runner::<Hopper>::replay(config("Hopper"), Replay::open(&path).unwrap()).unwrap().game(), hopper(&live));
    let mut watched = console(Flags { replay: Some(path), ..Flags::default() });
    tap(&mut watched, &[Key::Left; 3]);
    assert_eq!((hopper(&watched), WRITES.get()), (hopper(&live), 0));
}

#[test]
fn a_damaged_save_is_told_to_the_game_and_outlives_the_next_one() {
    put("save-hopper.json", "{\"format\": 1, \"vers");
    let mut console = console(Flags::default());
    tap(&mut console, &[Key::X]);
    assert!(hopper(&console).error.as_ref().unwrap().contains("kept aside"));
    assert_eq!(file("save-hopper.json.damaged-1").unwrap(), "{\"format\": 1, \"vers");
}

#[test]
fn the_options_screen_stops_the_game_and_writes_the_frozen_settings() {
    use Key::{Down, Enter, Escape, J, Left, Up};
    let mut console = console(Flags::default());
    tap(&mut console, &[Enter, Left, Left, Down, Left, Left, Left, Left, Left, Left, Left, Down, Down, Enter]);
    tap(&mut console, &[Up, Up, Up, Up, Up, Up, Enter, Escape, Enter, J]);
    assert_eq!((console.session.machine.ticks(), console.is_fullscreen()), (1, true));
    tap(&mut console, &[Escape, Key::X, J]);
    assert_eq!((hopper(&console).jumps, console.is_over(), prompt(&mut console)), (1, false, Some(J)));
    assert!(file("settings.json").unwrap().lines().eq(FROZEN_SETTINGS.lines()));
}

#[test]
fn the_frozen_settings_are_read_whole_even_as_another_editor_saves_them() {
    for text in [FROZEN_SETTINGS.to_owned(), format!("\u{feff}{}", FROZEN_SETTINGS.replace('\n', "\r\n"))] {
        put("settings.json", &text);
        let (settings, read) = settings::Settings::load(&config("Hopper"), &mut storage(""));
        read.unwrap();
        assert_eq!((settings.volumes, settings.fullscreen), ([80, 30, 100], true));
        assert!(settings.bindings.keys(0, JUMP).eq([Key::PadSouth, Key::J]));
    }
}

#[test]
fn settings_that_cannot_be_read_give_a_message_and_defaults_and_are_kept() {
    let slips = [
        ("80", "180", "0 to 100"),
        ("\"J\"", "\"Jay\"", "Jay"),
        ("music", "musik", "musik"),
        ("Jump", "Jumb", "Jump"),
        ("\"player\": 0", "\"player\": 9", "player 9"),
        ("\"format\": 1", "\"format\": 2", "newer"),
        ("]\n}", "", "settings.json:"),
    ];
    for (right, wrong, told) in slips {
        let text = FROZEN_SETTINGS.replace("\r\n", "\n").replace(right, wrong);
        FILES.set(BTreeMap::from([("settings.json".to_owned(), text.clone())]));
        let error = settings::Settings::load(&config("Hopper"), &mut storage("")).1.unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
        let mut console = console(Flags::default());
        assert_eq!((prompt(&mut console), file("settings.json")), (Some(Key::X), Some(text.clone())));
        console.handle(Event::ToggleFullscreen);
        assert_eq!(file("settings.json.damaged-1"), Some(text));
    }
}

#[test]
fn a_prompt_names_the_device_that_was_used_last() {
    let mut console = console(Flags::default());
    let prompts = [Key::PadLeft, Key::Left].map(|key| {
        tap(&mut console, &[key]);
        prompt(&mut console)
    });
    assert_eq!(prompts, [Some(Key::PadSouth), Some(Key::X)]);
}

#[test]
fn losing_focus_pauses_a_player_and_not_a_bot_or_a_counted_run() {
    let ticks_after = |flags, focus: &[bool]| {
        let mut console = console(flags);
        focus.iter().for_each(|&focused| console.handle(Event::Focus(focused)));
        tap(&mut console, &[Key::PadLeft]);
        console.session.machine.ticks()
    };
    assert_eq!(ticks_after(Flags::default(), &[true, false]), 0);
    assert_eq!(ticks_after(Flags::default(), &[true, false, true]), 2);
    assert_eq!(ticks_after(Flags::default(), &[false]), 2);
    assert_eq!(ticks_after(Flags { bot: true, ..Flags::default() }, &[true, false]), 2);
    assert_eq!(ticks_after(Flags { ticks: Some(9), ..Flags::default() }, &[true, false]), 2);
}

#[test]
fn the_menu_of_games_starts_one_comes_back_when_it_quits_and_saves_nothing_from_previews() {
    let programs = ["First", "Second"].map(|title| Program::new::<Hopper>(config(title)));
    let mut library = Library::new("Games", &programs, storage);
    tap(&mut library, &[Key::Left; 100]);
    assert_eq!((library.draw().unwrap().size(), WRITES.get()), (library.config().size, 0));
    tap(&mut library, &[Key::Down, Key::Enter, Key::X]);
    assert_eq!((library.config().name(), WRITES.get()), ("second", 1));
    tap(&mut library, &[Key::Escape]);
    assert_eq!((library.config().name(), library.is_over()), ("games", false));
    tap(&mut library, &[Key::Escape, Key::Enter]);
    assert!(library.is_over());
}
