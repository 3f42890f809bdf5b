//! The strip along the bottom of the screen that shows the keys and buttons, as they are bound now.

use blitpunk_raster::Region;
use glam::ivec2;

use crate::controls::Key;
use crate::sim::{Action, Phrase, TextStyle};
use crate::view::Screen;

const ROW_HEIGHT: i32 = 13;
/// The least room for the name of each row's device.
const MARGIN: i32 = 36;
const PAUSE: (&str, &[Action]) = ("Pause", &[Action::PAUSE]);

/// It has a row of headings, a row for each player's keys, and one for a pad.
pub(super) fn height(players: usize) -> i32 {
    (players as i32 + 2) * ROW_HEIGHT + 4
}

pub(super) fn draw(controls: &[(&str, &[Action])], players: usize, screen: &mut Screen) {
    let (width, height) = (screen.size().x, height(players));
    let (theme, text) = (screen.theme(), lettering(screen));
    screen.within(Region::new(0, screen.size().y - height, width, height), |screen| {
        screen.clear(theme.shadow.with_alpha(0.8));
        screen.fill(Region::new(0, 0, width, 1), theme.trim);
        let top = |row: usize| 2 + (row as i32 + 1) * ROW_HEIGHT;
        let device = |row: usize| match row {
            _ if row == players => Phrase::new("Pad"),
            _ if players == 1 => Phrase::new("Keys"),
            _ => Phrase::new("P{number}").with("number", row + 1),
        };
        let needed = (0..=players).map(|row| screen.measure(screen.translate(device(row)), text).x + 8);
        let margin = needed.filter(|_| screen.assets.has_languages()).fold(MARGIN, i32::max);
        for row in 0..=players {
            let place = ivec2(margin - 4, top(row) + 1).as_vec2();
            screen.text_with(screen.translate(device(row)), place, text.right().color(theme.faint));
        }
        let columns = || controls.iter().copied().chain([PAUSE]);
        let used: i32 = columns().map(|column| column_width(screen, column, players)).sum();
        let gap = (width - margin - used) / columns().count() as i32;
        let mut left = margin;
        for column @ (heading, actions) in columns() {
            let room = column_width(screen, column, players) + gap;
            let middle = left + room / 2;
            screen.text_with(
                screen.translate(heading),
                ivec2(middle, 4).as_vec2(),
                text.centered().color(theme.text.lerp(theme.faint, 0.5)),
            );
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
    rows.fold(screen.measure(screen.translate(heading), lettering(screen)).x, i32::max)
}

fn lettering(screen: &Screen) -> TextStyle {
    screen.theme().lettering()
}
