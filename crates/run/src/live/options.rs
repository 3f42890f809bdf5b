//! The stock options screen.

use blitpunk_core::machine::Config;
use blitpunk_core::{Action, Key, Menu, MenuItem, Screen, Tick};
use glam::ivec2;

use super::dialog::{MARGIN, draw_dialog};
use super::settings::{FULL_VOLUME, Settings};

const VOLUMES: [&str; 3] = ["Volume", "Music", "Effects"];
const VOLUME_STEP: u32 = 10;
const ROW_HEIGHT: i32 = 13;
const WIDEST: i32 = 260;
/// A player who has only a pad has no Escape, and can wait this out.
const LISTEN_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Volume(usize),
    Fullscreen,
    Player,
    Bind(Action),
    Reset,
    Back,
}

pub(super) struct Options {
    menu: Menu<Row>,
    /// Whose keys are showing.
    player: usize,
    /// The action that the next key is for, and the ticks left to press one.
    listening: Option<(Action, u32)>,
}

impl Options {
    pub(super) fn new(config: &Config, settings: &Settings) -> Self {
        let volumes = VOLUMES.iter().zip(settings.volumes).enumerate().map(|(index, (&label, percent))| {
            MenuItem::new(label, Row::Volume(index)).slider(percent / VOLUME_STEP, FULL_VOLUME / VOLUME_STEP)
        });
        let actions = config.bindings.actions().into_iter().filter(|&action| action != Action::CLICK);
        let items: Vec<_> = volumes
            .chain([MenuItem::new("Fullscreen", Row::Fullscreen)])
            .chain((config.players > 1).then(|| MenuItem::new("Controls of", Row::Player)))
            .chain(actions.map(|action| MenuItem::new(action.name(), Row::Bind(action))))
            .chain([MenuItem::new("Reset controls", Row::Reset), MenuItem::new("Back", Row::Back)])
            .collect();
        let rows = ((config.size.y - 2 * MARGIN) / ROW_HEIGHT).clamp(1, items.len() as i32);
        let menu = Menu::at((config.size - ivec2(0, rows * ROW_HEIGHT)) / 2).scrolling(rows as u32);
        let menu = items.into_iter().fold(menu.row_size(WIDEST.min(config.size.x - 16), ROW_HEIGHT), Menu::with);
        let mut options = Options { menu, player: 0, listening: None };
        options.show(settings);
        options
    }

    /// Says whether it stays open.
    pub(super) fn update(&mut self, tick: &mut Tick, settings: &mut Settings, config: &Config) -> bool {
        if let Some((action, ticks)) = self.listening {
            self.listening = ticks.checked_sub(1).map(|left| (action, left));
        } else if tick.pressed(Action::CANCEL) {
            return false;
        } else {
            match self.menu.update(tick) {
                Some(Row::Volume(index)) => settings.volumes[index] = self.menu.items()[index].level * VOLUME_STEP,
                Some(Row::Fullscreen) => settings.fullscreen = !settings.fullscreen,
                Some(Row::Player) => self.player = (self.player + 1) % config.players,
                Some(Row::Bind(action)) => self.listening = Some((action, tick.seconds(LISTEN_SECONDS))),
                Some(Row::Reset) => settings.bindings = config.bindings.clone(),
                Some(Row::Back) => return false,
                None => {}
            }
        }
        self.show(settings);
        true
    }

    /// Says whether it was waiting for this press, which is then nothing else's.
    pub(super) fn take_key(&mut self, key: Key, settings: &mut Settings) -> bool {
        let Some((action, _)) = self.listening.take() else { return false };
        if key != Key::Escape {
            settings.bindings.rebind(self.player, action, key);
        }
        true
    }

    fn show(&mut self, settings: &Settings) {
        for item in self.menu.items_mut() {
            item.detail = match item.value {
                Row::Volume(index) => format!("{}%", settings.volumes[index]),
                Row::Fullscreen => if settings.fullscreen { "On" } else { "Off" }.to_owned(),
                Row::Player => format!("Player {}", self.player + 1),
                Row::Bind(action) if self.listening.is_some_and(|(wanted, _)| wanted == action) => {
                    "Press a key…".to_owned()
                }
                Row::Bind(action) => {
                    let mut keys: Vec<Key> = settings.bindings.keys(self.player, action).collect();
                    keys.sort_by_key(|key| key.is_on_pad());
                    let names: Vec<String> = keys.iter().map(Key::to_string).collect();
                    if names.is_empty() { "–".to_owned() } else { names.join(", ") }
                }
                Row::Reset | Row::Back => continue,
            };
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let hint = match self.menu.selected().map(|item| item.value) {
            _ if self.listening.is_some() => "Press a key or a button, or Esc to leave it",
            Some(Row::Volume(_)) => "← → to change, Esc to go back",
            Some(Row::Reset | Row::Back) => "Enter to choose, Esc to go back",
            _ => "Enter to change, Esc to go back",
        };
        draw_dialog(screen, self.menu.region(), "Options", hint);
        screen.menu_rows(&self.menu);
    }
}
