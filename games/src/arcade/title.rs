use blitpunk::Ease;
use blitpunk::prelude::*;

use super::palette::{GOLD, INK, MIST};
use super::records::Records;
use super::{Cabinet, Choice, LOGO, controls};

const ROW: IVec2 = ivec2(132, 13);
/// The room that a logo takes, and that the line about a mode does.
const LOGO_HEIGHT: i32 = 72;
const ABOUT_HEIGHT: i32 = 24;
const ENTRANCE_TICKS: f32 = 40.0;

/// The logo, a menu of modes, and the controls.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Title {
    menu: Menu<Choice>,
    logo_y: i32,
    /// The mode that the cursor was on last.
    mode: Name,
    age: u32,
}

impl Title {
    pub(super) fn new(cabinet: &Cabinet, mode: Name) -> Self {
        let players = cabinet.modes.iter().map(|mode| mode.players).max().unwrap_or(1);
        let room = cabinet.size.y - controls::height(players) - LOGO_HEIGHT - ABOUT_HEIGHT;
        let mut items: Vec<_> = cabinet.modes.iter().map(|mode| (mode.label, Choice::Play(mode.name.into()))).collect();
        if !cabinet.modes_for_two().is_empty() {
            items.extend([("Host a match", Choice::Host), ("Join a match", Choice::Join)]);
        }
        items.extend([("Options", Choice::Options), ("Quit", Choice::Quit)]);
        let rows = (room / ROW.y).clamp(2, items.len() as i32);
        let spare = (room - rows * ROW.y).max(0);
        let logo_y = spare * 2 / 5 + LOGO_HEIGHT / 2;
        let menu = Menu::at(ivec2(cabinet.size.x / 2, LOGO_HEIGHT + spare * 2 / 3)).row_size(ROW.x, ROW.y);
        let mut menu =
            items.into_iter().fold(menu, |menu, (label, choice)| menu.item(label, choice)).scrolling(rows as u32);
        menu.select(&Choice::Play(mode));
        Title { menu, logo_y, mode, age: 0 }
    }

    pub(super) fn update(&mut self, tick: &mut Tick) -> Option<Choice> {
        self.age = self.age.saturating_add(1);
        if tick.pressed(Action::CANCEL) {
            self.menu.select(&Choice::Quit);
        }
        let choice = self.menu.update(tick);
        if let Some(Choice::Play(mode)) = self.menu.selected().map(|item| item.value) {
            self.mode = mode;
        }
        choice
    }

    pub(super) fn draw(&self, cabinet: &Cabinet, records: &Records, screen: &mut Screen) {
        let middle = screen.size().x / 2;
        let drop = (1.0 - Ease::BackOut.apply(self.age as f32 / ENTRANCE_TICKS)) * (self.logo_y + LOGO_HEIGHT) as f32;
        let bob = math::sin(self.age as f32 * 2.0) * 1.5;
        screen.draw(Graphic::new(LOGO), ivec2(middle, self.logo_y).as_vec2() + vec2(0.0, bob - drop));
        screen.menu(&self.menu);

        let Some(mode) = cabinet.mode(self.mode) else { return };
        let place = ivec2(middle, self.menu.region().bottom() + 11).as_vec2();
        let style = TextStyle::new().centered().color(MIST).outline(INK).wrap(screen.size().x - 16);
        let on_a_mode = matches!(self.menu.selected().map(|item| item.value), Some(Choice::Play(_)));
        match records.best(self.mode) {
            _ if !on_a_mode => {}
            0 => screen.text_with(mode.about, place, style),
            best => screen.text_runs(&[(&mode.about, MIST), (&format_args!("  ★ {best}"), GOLD)], place, style),
        }
        controls::draw(cabinet, mode.players, screen);
    }
}
