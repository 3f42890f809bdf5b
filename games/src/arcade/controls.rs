//! The strip along the bottom of the screen that shows the keys and buttons, as they are bound now.

use blitpunk::prelude::*;

use super::Cabinet;
use super::palette::{INK, SILVER, SLATE, STEEL};

const ROW_HEIGHT: i32 = 13;
/// The room for the name of each row's device.
const MARGIN: i32 = 36;
const PAUSE: (&str, &[Action]) = ("Pause", &[Action::PAUSE]);

/// It has a row of headings, a row for each player's keys, and one for a pad.
pub(super) fn height(players: usize) -> i32 {
    (players as i32 + 2) * ROW_HEIGHT + 4
}

pub(super) fn draw(cabinet: &Cabinet, players: usize, screen: &mut Screen) {
    let (width, height) = (screen.size().x, height(players));
    screen.within(Region::new(0, screen.size().y - height, width, height), |screen| {
        screen.clear(INK.with_alpha(0.8));
        screen.fill(Region::new(0, 0, width, 1), SLATE);
        let top = |row: usize| 2 + (row as i32 + 1) * ROW_HEIGHT;
        for row in 0..=players {
            let (place, style) = (ivec2(MARGIN - 4, top(row) + 1).as_vec2(), TextStyle::new().right().color(STEEL));
            match row {
                _ if row == players => screen.text_with("Pad", place, style),
                _ if players == 1 => screen.text_with("Keys", place, style),
                _ => screen.text_with(format_args!("P{}", row + 1), place, style),
            }
        }
        let columns = || cabinet.controls.iter().copied().chain([PAUSE]);
        let used: i32 = columns().map(|column| column_width(screen, column, players)).sum();
        let gap = (width - MARGIN - used) / columns().count() as i32;
        let mut left = MARGIN;
        for column @ (heading, actions) in columns() {
            let room = column_width(screen, column, players) + gap;
            let middle = left + room / 2;
            screen.text_with(heading, ivec2(middle, 4).as_vec2(), TextStyle::new().centered().color(SILVER));
            for row in 0..=players {
                let mut corner = ivec2(middle - caps_width(screen, actions, row, players) / 2, top(row));
                for &action in actions {
                    let Some(key) = key_in_row(screen, action, row, players) else { continue };
                    screen.key_cap(key, corner);
                    corner.x += screen.key_cap_size(key).x + 1;
                }
            }
            left += room;
        }
    });
}

/// The row after the players' is the pad's.
fn key_in_row(screen: &Screen, action: Action, row: usize, players: usize) -> Option<Key> {
    screen.keys(row % players, action).find(|key| key.is_on_pad() == (row == players))
}

fn caps_width(screen: &Screen, actions: &[Action], row: usize, players: usize) -> i32 {
    let keys = actions.iter().filter_map(|&action| key_in_row(screen, action, row, players));
    keys.map(|key| screen.key_cap_size(key).x + 1).sum()
}

fn column_width(screen: &Screen, (heading, actions): (&str, &[Action]), players: usize) -> i32 {
    let rows = (0..=players).map(|row| caps_width(screen, actions, row, players));
    rows.fold(screen.measure(heading, TextStyle::new()).x, i32::max)
}
