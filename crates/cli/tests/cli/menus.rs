//! Menus, options, saves and focus in a real window.

use std::path::Path;
use std::process::{Child, Command};

use serde_json::{Value, json};

use crate::display::Display;
use crate::play::blitpunk_in;
use crate::window::eventually;

/// Ends a game even when its test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn open_example(display: &Display, folder: &Path, flags: &str) -> (Running, String) {
    let mut command = Command::new(Path::new(env!("CARGO_BIN_EXE_blitpunk")).with_file_name("examples").join("menus"));
    command.current_dir(folder).env("BLITPUNK_DATA_DIR", folder).args(flags.split_whitespace());
    let (game, window) = display.open(command.env_remove("WAYLAND_DISPLAY"), "Menus");
    (Running(game), window)
}

fn comes_to_hold(file: &Path, pointer: &str, expected: Value) -> bool {
    let read = || serde_json::from_slice::<Value>(&std::fs::read(file).ok()?).ok();
    eventually(|| read().is_some_and(|json| json.pointer(pointer) == Some(&expected)))
}

#[test]
#[ignore = "needs Xvfb, xdotool and the examples built"]
fn a_key_rebound_with_the_mouse_works_in_the_next_run_which_starts_from_the_save() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let [save, settings] = ["save-hero.json", "settings.json"].map(|name| folder.path().join("menus").join(name));
    let (game, window) = open_example(&display, folder.path(), "--scale 1 --mute");
    let click = |x, y| display.xdotool(&format!("mousemove --window {window} {x} {y} sleep 0.5 click 1 sleep 0.5"));
    let (end_of_the_slider, options, left) = ((232, 77), (160, 105), (160, 83));
    click(end_of_the_slider.0, end_of_the_slider.1);
    assert!(comes_to_hold(&save, "/data/courage", json!(10)));
    click(options.0, options.1);
    click(left.0, left.1);
    display.xdotool("key j sleep 0.5 key Escape mousemove 1279 899");
    assert!(comes_to_hold(&settings, "/bindings", json!([{"player": 0, "action": "Left", "keys": ["PadLeft", "J"]}])));
    drop(game);

    let _game = open_example(&display, folder.path(), "--scale 1 --mute");
    display.xdotool("sleep 0.5 key Down sleep 0.5 key Left sleep 0.5 key j sleep 1");
    assert!(comes_to_hold(&save, "/data/courage", json!(9)));
}

#[test]
#[ignore = "needs Xvfb, xdotool and the examples built"]
fn a_game_stands_still_while_another_window_has_focus() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let (_game, window) = open_example(&display, folder.path(), "--scale 1 --mute --record run.replay");
    let is_ticking = || {
        let recorded = || std::fs::read(folder.path().join("run.replay")).unwrap().len();
        let before = recorded();
        display.xdotool("sleep 1");
        recorded() > before
    };
    assert!(eventually(is_ticking));
    let _other = Running(display.open(&mut blitpunk_in(folder.path(), "play tanks --mute"), "Tanks").0);
    assert!((0..10).any(|_| !is_ticking() && !is_ticking()));
    display.xdotool(&format!("windowfocus --sync {window}"));
    assert!(eventually(is_ticking));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_of_games_starts_one_in_its_own_window() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let (menu, window) = display.open(&mut blitpunk_in(folder.path(), ""), "blitpunk");
    let _menu = Running(menu);
    display.xdotool("sleep 0.5 key Return");
    let title = || display.xdotool(&format!("getwindowname {window}")).to_lowercase();
    assert!(eventually(|| title() == blitpunk_games::all()[0].config().name()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_record_outlives_a_game_that_is_killed_in_mid_round_after_a_double_click_on_play() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let (game, window) = display.open(&mut blitpunk_in(folder.path(), "play skyway --scale 1 --mute"), "Skyway");
    let game = Running(game);
    let best = || {
        let file = std::fs::read(folder.path().join("data/skyway/save-best.json")).ok()?;
        serde_json::from_slice::<Value>(&file).ok()?["data"]["endless"].as_u64()
    };
    assert!(eventually(|| {
        display.xdotool(&format!("mousemove --window {window} 390 84 click --repeat 2 --delay 150 1 sleep 1"));
        best() > Some(0)
    }));
    drop(game);
    assert!(best() > Some(0));
}
