use blitpunk_content::{Error, Files, Result};
use blitpunk_raster::Bitmap;
use glam::{IVec2, ivec2};

use crate::sim::{Action, Bindings, Key, MAX_PLAYERS, Name, Theme};

const MAX_TICK_RATE: u32 = 1000;

/// What the engine must know of a game before it starts.
///
/// ```
/// use blitpunk::{Config, Key};
///
/// blitpunk::actions!(JUMP = "Jump");
///
/// let config = Config::new("Moon Hop", 320, 180).modes(&["story", "endless"]).bind(0, JUMP, &[Key::Space]);
/// assert_eq!(config.name(), "moon-hop");
/// ```
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) title: String,
    name: String,
    pub(crate) version: String,
    pub(crate) size: IVec2,
    pub(crate) tick_rate: u32,
    pub(crate) players: usize,
    pub(crate) modes: Vec<String>,
    pub(crate) network_modes: Vec<String>,
    pub(crate) files: Files,
    pub(crate) bindings: Bindings,
    pub(crate) reads_flags: bool,
    pub(crate) about: String,
    pub(crate) logo: Name,
    pub(crate) theme: Theme,
    pub(crate) pauses_unfocused: bool,
}

impl Config {
    /// A game with this title, drawn at this size in pixels and scaled to fit its window.
    pub fn new(title: &str, width: i32, height: i32) -> Self {
        let words = title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        Config {
            title: title.to_owned(),
            name: words.collect::<Vec<_>>().join("-").to_lowercase(),
            version: "1".to_owned(),
            size: ivec2(width, height),
            tick_rate: 60,
            players: 1,
            modes: Vec::new(),
            network_modes: Vec::new(),
            files: Files::default(),
            bindings: Bindings::default(),
            reads_flags: true,
            about: String::new(),
            logo: Name::EMPTY,
            theme: Theme::default(),
            pauses_unfocused: true,
        }
    }

    /// The title in lower case with hyphens, by which replays, saves and results know the game.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where its content is: usually [`embed!`](crate::embed), or [`Files::folder`].
    #[must_use]
    pub fn assets(mut self, files: Files) -> Self {
        self.files = files;
        self
    }

    /// The version of its rules. A replay's hashes are enforced only under the version that wrote it.
    #[must_use]
    pub fn version(mut self, version: &str) -> Self {
        version.clone_into(&mut self.version);
        self
    }

    /// Ticks a second, from 1 to 1,000. The default is 60.
    #[must_use]
    pub fn tick_rate(mut self, ticks_per_second: u32) -> Self {
        self.tick_rate = ticks_per_second;
        self
    }

    /// The most players that it has at once, from 1 (the default) to 4.
    #[must_use]
    pub fn players(mut self, players: usize) -> Self {
        self.players = players;
        self
    }

    /// What `--mode` accepts. A run with no window starts in the first.
    #[must_use]
    pub fn modes(mut self, modes: &[&str]) -> Self {
        self.modes = modes.iter().map(|&mode| mode.to_owned()).collect();
        self
    }

    /// Those of its [`modes`](Self::modes) that a host can choose from. A match that names none plays the first.
    #[must_use]
    pub fn network_modes(mut self, modes: &[&str]) -> Self {
        self.network_modes = modes.iter().map(|&mode| mode.to_owned()).collect();
        self
    }

    /// Gives a player's action these keys, in place of those it had. Pad buttons replace only pad buttons, and keys
    /// only keys. A key that another player had is taken from them.
    #[must_use]
    pub fn bind(mut self, player: usize, action: Action, keys: &[Key]) -> Self {
        self.players = self.players.max(player.saturating_add(1));
        self.bindings.bind(player, action, keys);
        self
    }

    /// A sentence about it, for `--help` and the [menu of games](crate::run_menu).
    #[must_use]
    pub fn about(mut self, about: &str) -> Self {
        about.clone_into(&mut self.about);
        self
    }

    /// The path of the picture that stands for its title in the [menu of games](crate::run_menu).
    #[must_use]
    pub fn logo(mut self, path: impl Into<Name>) -> Self {
        self.logo = path.into();
        self
    }

    /// The look and sound of its menus and of the options screen.
    #[must_use]
    pub fn theme(mut self, theme: Theme) -> Self {
        self.theme = theme;
        self
    }

    /// Keeps it running while another window has focus. By default it waits.
    #[must_use]
    pub fn without_focus_pause(mut self) -> Self {
        self.pauses_unfocused = false;
        self
    }

    /// Makes [`run`](crate::run) ignore the command line, as a shipped game may want.
    #[must_use]
    pub fn without_flags(mut self) -> Self {
        self.reads_flags = false;
        self
    }

    pub(crate) fn check(&self) -> Result {
        let actions = self.bindings.actions();
        let clash = actions.iter().enumerate().find_map(|(index, action)| {
            let other =
                actions[..index].iter().find(|other| other.bit() == action.bit() || other.name() == action.name());
            other.map(|other| (other.name(), action.name()))
        });
        let fault = if self.name.is_empty() {
            "a title needs a letter or a digit".to_owned()
        } else if self.size.min_element() < 1 || self.size.max_element() > Bitmap::MAX_SIDE {
            format!("the screen is {}×{}, and each side must be 1 to {}", self.size.x, self.size.y, Bitmap::MAX_SIDE)
        } else if !(1..=MAX_TICK_RATE).contains(&self.tick_rate) {
            format!("the tick rate is {}, and must be 1 to {MAX_TICK_RATE}", self.tick_rate)
        } else if !(1..=MAX_PLAYERS).contains(&self.players) {
            format!("there are {} players, and must be 1 to {MAX_PLAYERS}", self.players)
        } else if let Some((one, other)) = clash {
            format!("the actions \"{one}\" and \"{other}\" share a name or a number; declare all in one `actions!`")
        } else {
            return Ok(());
        };
        Err(Error::new(format!("the config of \"{}\" is wrong: {fault}", self.title)))
    }
}
