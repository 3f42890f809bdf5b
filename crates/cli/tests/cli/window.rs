//! `blitpunk play` in a real window.

use std::time::Duration;

use blitpunk::{Bitmap, Color, Region};

use crate::display::Display;
use crate::play::{DESERT, blitpunk_in, summary};

pub(crate) fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        condition()
    })
}

#[test]
#[ignore = "needs Xvfb, xdotool and the levels in ../shared"]
fn a_tank_driven_by_real_keys_replays_headless_to_the_same_state_and_frame() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let start = "play tanks --mode story --seed 5 --ticks 480 --mute";
    let mut command = blitpunk_in(folder.path(), &format!("{start} --record run.replay"));
    let (game, _) = display.open(command.args(["--map", DESERT]), "Tanks");
    display.xdotool("keydown Up keydown Right sleep 1 keyup Right key space sleep 1 keyup Up");
    let live = summary(&game.wait_with_output().unwrap());

    let headless = |words: &str| summary(&blitpunk_in(folder.path(), words).args(["--map", DESERT]).output().unwrap());
    assert_eq!(headless("play tanks --headless --replay run.replay"), live);
    assert_ne!(headless(&format!("{start} --headless"))["frame"], live["frame"], "the keys did nothing");
    let replay = std::fs::read_to_string(folder.path().join("run.replay")).unwrap();
    assert!(replay.contains("{\"held\":6,"), "up and right were never down together: {replay}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_resized_window_shows_the_game_between_black_bars() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let mut command = blitpunk_in(folder.path(), "play tanks --mode story --bot --scale 1 --mute");
    let (mut game, window) = display.open(&mut command, "Tanks");
    display.xdotool(&format!("windowsize --sync {window} 1000 800"));
    let picture = Region::new(20, 130, 960, 540);
    let is_letterboxed = |shot: Bitmap| {
        let pixels = || (0..800).flat_map(|y| (0..1000).map(move |x| (x, y).into()));
        let lit = pixels().filter(|&pixel| shot.get(pixel) != Color::BLACK);
        let (inside, outside) = lit.partition::<Vec<_>, _>(|&pixel| picture.contains(pixel));
        outside.is_empty() && inside.len() > 960 * 540 * 9 / 10
    };
    let seen = eventually(|| is_letterboxed(display.screenshot(&window, folder.path())));
    game.kill().unwrap();
    game.wait().unwrap();
    assert!(seen);
}
