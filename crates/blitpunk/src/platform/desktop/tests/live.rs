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

#[test]
fn a_save_is_written_once_under_a_self_check_and_the_next_run_starts_from_it() {
    tap(&mut open(Arguments { self_check: true, ..Arguments::default() }), &[Key::X, Key::X]);
    assert_eq!((hopper(&open(Arguments::default())).jumps, WRITES.get()), (2, 2));
}

#[test]
fn a_run_with_no_window_neither_reads_nor_writes_saves() {
    tap(&mut open(Arguments::default()), &[Key::X, Key::X]);
    let mut headless = open(Arguments { headless: true, ..Arguments::default() });
    tap(&mut headless, &[Key::X]);
    assert_eq!((hopper(&headless).jumps, WRITES.get()), (1, 2));
}

#[test]
fn a_replay_holds_the_saves_and_the_full_disk_that_the_game_saw_and_writes_nothing() {
    tap(&mut open(Arguments::default()), &[Key::X]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay").display().to_string();
    let mut live = open(Arguments { record: Some(path.clone().into()), self_check: true, ..Arguments::default() });
    FULL.set(true);
    tap(&mut live, &[Key::X, Key::Left]);
    live.session.finish().unwrap();
    let error = Some("The save \"hopper\" cannot be written: no storage space".to_owned());
    assert_eq!(hopper(&live), &Hopper { jumps: 2, error });

    (_, _, _) = (FILES.take(), FULL.take(), WRITES.take());
    assert_eq!(Runner::<Hopper>::replay(config("Hopper"), Replay::open(&path).unwrap()).unwrap().game(), hopper(&live));
    let mut watched = open(Arguments { replay: Some(path), ..Arguments::default() });
    tap(&mut watched, &[Key::Left; 3]);
    assert_eq!((hopper(&watched), WRITES.get()), (hopper(&live), 0));
}

#[test]
fn a_damaged_save_is_told_to_the_game_and_outlives_the_next_one() {
    put("save-hopper.json", "{\"format\": 1, \"vers");
    let mut game = open(Arguments::default());
    tap(&mut game, &[Key::X]);
    assert!(hopper(&game).error.as_ref().unwrap().contains("kept aside"));
    assert_eq!(file("save-hopper.json.damaged-1").unwrap(), "{\"format\": 1, \"vers");
}

#[test]
fn the_options_screen_stops_the_game_and_writes_the_frozen_settings() {
    use Key::{Down, Enter, Escape, J, Left, Up};
    let mut game = open(Arguments::default());
    tap(&mut game, &[Enter, Left, Left, Down, Left, Left, Left, Left, Left, Left, Left, Down, Down, Enter]);
    tap(&mut game, &[Up, Up, Up, Up, Up, Up, Enter, Escape, Enter, J]);
    assert_eq!((game.session.run.machine.ticks(), game.is_fullscreen()), (1, true));
    tap(&mut game, &[Escape, Key::X, J]);
    assert_eq!((hopper(&game).jumps, game.is_over(), prompt(&mut game)), (1, false, Some(J)));
    assert!(file("settings.json").unwrap().lines().eq(FROZEN_SETTINGS.lines()));
}

#[test]
fn the_frozen_settings_are_read_whole_even_as_another_editor_saves_them() {
    for text in [FROZEN_SETTINGS.to_owned(), format!("\u{feff}{}", FROZEN_SETTINGS.replace('\n', "\r\n"))] {
        put("settings.json", &text);
        let (settings, read) = Settings::load(&config("Hopper").inner, &mut data().storage());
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
        let error = Settings::load(&config("Hopper").inner, &mut data().storage()).1.unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
        let mut game = open(Arguments::default());
        assert_eq!((prompt(&mut game), file("settings.json")), (Some(Key::X), Some(text.clone())));
        game.handle(Event::ToggleFullscreen);
        assert_eq!(file("settings.json.damaged-1"), Some(text));
    }
}

#[test]
fn a_prompt_names_the_device_that_was_used_last() {
    let mut game = open(Arguments::default());
    let prompts = [Key::PadLeft, Key::Left].map(|key| {
        tap(&mut game, &[key]);
        prompt(&mut game)
    });
    assert_eq!(prompts, [Some(Key::PadSouth), Some(Key::X)]);
}

#[test]
fn losing_focus_pauses_a_player_and_not_a_bot_or_a_counted_run() {
    let ticks_after = |arguments, focus: &[bool]| {
        let mut game = open(arguments);
        focus.iter().for_each(|&focused| game.handle(Event::Focus(focused)));
        tap(&mut game, &[Key::PadLeft]);
        game.session.run.machine.ticks()
    };
    assert_eq!(ticks_after(Arguments::default(), &[true, false]), 0);
    assert_eq!(ticks_after(Arguments::default(), &[true, false, true]), 2);
    assert_eq!(ticks_after(Arguments::default(), &[false]), 2);
    assert_eq!(ticks_after(Arguments { bot: true, ..Arguments::default() }, &[true, false]), 2);
    assert_eq!(ticks_after(Arguments { ticks: Some(9), ..Arguments::default() }, &[true, false]), 2);
}

#[test]
fn the_menu_of_games_starts_one_comes_back_when_it_quits_and_saves_nothing_from_previews() {
    const TITLES: [&str; 2] = ["First", "Second"];
    let programs = TITLES.map(|title| Program::new::<Hopper>(config(title)).playable.program);
    let open = |index: usize, _| Ok(Box::new(open_titled(TITLES[index], &Arguments::default())) as Box<dyn App>);
    let mut menu = GameMenu::new(
        "Games",
        programs.into(),
        Host { open: Box::new(open), storage: data().storage(), any_seed: || 1, can_quit: true },
    );
    tap(&mut menu, &[Key::Left; 100]);
    assert_eq!((menu.draw().unwrap().size(), WRITES.get()), (menu.config().size, 0));
    tap(&mut menu, &[Key::Down, Key::Enter, Key::X]);
    assert_eq!((menu.config().name.as_str(), WRITES.get()), ("second", 1));
    tap(&mut menu, &[Key::Escape]);
    assert_eq!((menu.config().name.as_str(), menu.is_over()), ("games", false));
    tap(&mut menu, &[Key::Escape, Key::Enter]);
    assert!(menu.is_over());
}

fn stored_jumps() -> u32 {
    hopper(&open(Arguments::default())).jumps
}

#[test]
fn the_autopilot_and_a_chosen_level_leave_the_players_saves_alone() {
    tap(&mut open(Arguments::default()), &[Key::X; 3]);
    for arguments in [
        Arguments { bot: true, ..Arguments::default() },
        Arguments { level: Some("cave".into()), ..Arguments::default() },
    ] {
        let mut game = open(arguments);
        tap(&mut game, &[Key::X]);
        assert_eq!((hopper(&game).jumps, stored_jumps()), (1, 3));
    }
}

#[test]
fn a_copy_sees_what_another_saves_replaces_it_only_after_reading_it_and_its_replay_holds_all_that() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut late = open(Arguments { record: Some(path.clone()), self_check: true, ..Arguments::default() });
    tap(&mut open(Arguments::default()), &[Key::X; 5]);
    tap(&mut late, &[Key::X]);
    assert!(hopper(&late).error.as_ref().unwrap().contains("another copy"));
    assert!(stored_jumps() == 5 && file("save-hopper.json.unsaved-1").unwrap().contains("\"jumps\": 1"));

    tap(&mut late, &[Key::Up, Key::X]);
    assert_eq!((hopper(&late).jumps, stored_jumps()), (6, 6));
    late.session.finish().unwrap();
    let replayed = Runner::<Hopper>::replay(config("Hopper"), Replay::open(path.to_str().unwrap()).unwrap());
    assert_eq!(replayed.unwrap().verified().unwrap().game(), hopper(&late));
}

#[test]
fn a_save_that_does_not_open_stays_in_its_place_and_the_true_reason_is_given() {
    tap(&mut open(Arguments::default()), &[Key::X; 2]);
    let good = file("save-hopper.json");
    LOCKED.set(true);
    let mut game = open(Arguments::default());
    tap(&mut game, &[Key::Left]);
    assert_eq!(hopper(&game).error.as_deref(), Some("The save \"hopper\" cannot be read: permission denied"));
    assert_eq!(file("save-hopper.json"), good);
    tap(&mut game, &[Key::X]);
    assert_eq!((file("save-hopper.json.unread-1"), file("save-hopper.json.damaged-1")), (good, None));
}

fn stored_settings() -> Settings {
    Settings::load(&config("Hopper").inner, &mut data().storage()).0
}

/// From the options screen's first row to the one for jumping.
const TO_JUMP: [Key; 3] = [Key::Up; 3];

#[test]
fn a_setting_is_stored_while_the_options_are_open_and_two_copies_keep_each_others() {
    let [mut one, mut other] = [(); 2].map(|()| open(Arguments::default()));
    tap(&mut one, &[Key::Enter, Key::Left]);
    tap(&mut other, &[[Key::Enter].as_slice(), &TO_JUMP, &[Key::Enter, Key::J]].concat());
    assert_eq!(stored_settings().volumes, [90, 100, 100]);
    assert!(stored_settings().bindings.keys(0, JUMP).eq([Key::PadSouth, Key::J]));
}

#[test]
fn a_double_press_binds_nothing_and_a_finger_leaves_the_binding_as_it_was() {
    let mut game = open(Arguments::default());
    tap(&mut game, &[[Key::Enter].as_slice(), &TO_JUMP, &[Key::Enter, Key::Enter]].concat());
    assert!(game.wants_any_key());
    game.handle(Event::Touch(true));
    tap(&mut game, &[Key::MouseLeft]);
    assert_eq!((game.wants_any_key(), file("settings.json")), (false, None));

    game.handle(Event::Touch(false));
    tap(&mut game, &[Key::Enter]);
    (0..30).for_each(|_| game.tick().unwrap());
    tap(&mut game, &[Key::Enter]);
    assert!(stored_settings().bindings.keys(0, JUMP).eq([Key::PadSouth, Key::Enter]));
}

#[test]
fn prompts_name_the_touch_buttons_even_after_a_tap_on_the_picture() {
    let mut game = open(Arguments::default());
    game.handle(Event::Touch(true));
    tap(&mut game, &[Key::MouseLeft]);
    assert_eq!(prompt(&mut game), Some(Key::PadSouth));
}

#[test]
fn a_volume_of_30_percent_is_21_decibels_down() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Beeper;

    impl Game for Beeper {
        fn start(setup: &mut Setup) -> Result<Self> {
            setup.play("stock:win.sfx");
            Ok(Beeper)
        }

        fn update(&mut self, _: &mut Tick) -> Result {
            Ok(())
        }

        fn draw(&self, _: &mut Screen) {}
    }

    let peak = |percent: u32| {
        put("settings.json", &format!("{{\"volume\": {percent}}}"));
        let (game, arguments) = (Program::new::<Beeper>(config("Beeper")).playable, Arguments::default());
        let (mixer, mut frames) = (crate::Mixer::new(), [[0.0; 2]; 4000]);
        game.live(game.start(&arguments, &data()).unwrap(), &arguments, &data()).unwrap().connect(&mixer.0);
        mixer.render(48_000, &mut frames);
        frames.iter().map(|frame| frame[0]).fold(0.0, f32::max)
    };
    assert!((peak(30) / peak(100) - 0.09).abs() < 0.001);
}

#[test]
fn the_games_of_a_menu_share_one_volume_from_run_to_run() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |name: &str| GameData {
        folder: Folder(Some(folder.path().join(name))),
        backend: |folder| Box::new(folder.clone()),
    };
    let open_menu = || {
        let games = ["First", "Second"].map(|title| (Program::new::<Hopper>(config(title)).playable, in_folder(title)));
        let programs = games.iter().map(|(game, _)| game.program.clone()).collect();
        let open = move |index: usize, _| {
            let ((game, data), arguments) = (&games[index], Arguments::default());
            game.open(game.start(&arguments, data)?, &arguments, data)
        };
        let storage = in_folder("menu").storage();
        GameMenu::new("Games", programs, Host { open: Box::new(open), storage, any_seed: || 1, can_quit: true })
    };
    tap(&mut open_menu(), &[Key::Enter, Key::Enter, Key::Left, Key::Left]);
    let mut menu = open_menu();
    tap(&mut menu, &[Key::Down, Key::Enter, Key::Enter, Key::Left]);
    assert_eq!((menu.config().name.as_str(), menu.volumes()), ("second", [70, 100, 100]));
}
