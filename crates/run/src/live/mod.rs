//! Play with a person at the controls: all that belongs to this machine and stays out of the snapshot. It touches no
//! device, so that any window can drive it, and so can a test.

mod alert;
mod devices;
mod dialog;
mod game;
mod game_menu;
mod online;
mod options;
mod pacer;
mod settings;

use blitpunk_content::Result;
use blitpunk_core::audio::Mixer;
use blitpunk_core::controls::{Bindings, Event};
use blitpunk_core::machine::Config;
use blitpunk_core::{Assets, Key};
use blitpunk_raster::Bitmap;

pub use self::alert::Alert;
pub use self::devices::Devices;
pub use self::dialog::{CHOOSE_HINT, Dialog};
pub use self::game::LiveGame;
pub use self::game_menu::{GameMenu, Host, menu_name};
pub use self::online::{Local, Online, OpenLobby};
pub use self::pacer::Pacer;
pub use self::settings::{DEFAULT_INPUT_DELAY, MAX_INPUT_DELAY, Percents, Settings};
use crate::session::Session;

/// What a window shows: one game, or a menu of them.
pub trait App {
    /// The title, size and tick rate of what is showing now.
    fn config(&self) -> &Config;
    /// The run of the game that is showing, if one is.
    fn session(&mut self) -> Option<&mut Session>;

    /// The content that its words come from, in the language that is shown.
    fn shown_assets(&mut self) -> Option<Assets> {
        self.session().map(|session| session.run.machine.shown_assets())
    }

    fn is_fullscreen(&self) -> bool;
    fn is_over(&self) -> bool;

    /// Whether a network match, or the way to one, has the screen.
    fn is_online(&self) -> bool {
        false
    }

    /// The keys that it answers to now.
    fn bindings(&self) -> &Bindings;

    fn devices(&mut self) -> &mut Devices;

    /// Whether Ctrl+V pastes now. Where Ctrl is one of the game's keys, it does so only into a text field.
    fn takes_paste(&mut self) -> bool {
        let binds_ctrl = self.bindings().iter().any(|binding| matches!(binding.key, Key::LeftCtrl | Key::RightCtrl));
        !self.wants_any_key() && (!binds_ctrl || self.devices().hints.has_text_field)
    }

    /// Types the first line of this text.
    fn paste(&mut self, text: &str) {
        self.handle(Event::Text(text.trim().split(['\n', '\r']).next().unwrap_or_default()));
    }

    /// Whether the next key, whichever it is, is to be bound to an action.
    fn wants_any_key(&self) -> bool;

    fn volumes(&self) -> Percents;

    /// Takes volumes that it shares with other games. They are not saved as its own.
    fn share_volumes(&mut self, volumes: Percents);

    /// Says whether it is shown on a screen that is higher than it is wide, such as a phone's.
    fn set_upright(&mut self, _is_upright: bool) {}
    /// Sends its sound here from now on.
    fn connect(&mut self, mixer: &Mixer);
    fn handle(&mut self, event: Event);
    fn tick(&mut self) -> Result;
    /// Says how many times its size the window shows it. It may then draw a picture that many times as large.
    fn set_scale(&mut self, _scale: i32) {}
    fn draw(&mut self) -> Result<&Bitmap>;

    /// Ends it, and gives the run of its game for the caller to finish.
    fn close(self: Box<Self>) -> Option<Session>;
}
