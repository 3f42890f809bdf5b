//! What the games share: a title screen, pause, game over, best scores and an autopilot that finds its way through them.
//!
//! A game is a [`Round`], and [`Arcade`] makes that a whole [`Game`].

mod controls;
mod dialogs;
pub mod palette;
mod records;
mod shell;
mod title;

use blitpunk::prelude::*;
use serde::de::DeserializeOwned;

pub use self::shell::Arcade;

/// Where every game keeps its logo.
const LOGO: &str = "sprites/logo.png";
/// Where every game keeps its tune.
const MUSIC: &str = "music.xm";

/// One go at a game, from its start until it is won or lost.
pub trait Round: Clone + Serialize + DeserializeOwned + 'static {
    /// What the menus say of the game.
    const CABINET: Cabinet;
    /// Whether it takes `--map` and `--level`.
    const HAS_LEVELS: bool = true;

    /// Makes the sheets and caches that every round shares, once, before the title screen.
    fn prepare(_: &mut Setup) -> Result {
        Ok(())
    }

    /// A new round.
    fn start(start: Start, tick: &mut Tick) -> Result<Self>;

    /// The round that follows this lost one when the player tries again. By default, a new one.
    fn retry(&self, start: Start, tick: &mut Tick) -> Result<Self> {
        Self::start(start, tick)
    }

    /// Moves it on by a tick. It stands still once it is won or lost, so let the last explosion finish first.
    fn update(&mut self, tick: &mut Tick) -> Result<Outcome>;

    /// Draws it, with its HUD.
    fn draw(&self, screen: &mut Screen);

    /// Draws what is behind the title screen. [`Screen::ticks`] can make it move.
    fn draw_backdrop(screen: &mut Screen);

    /// The best score among its players.
    fn score(&self) -> u32;

    /// Its other figures. A run reports the highest that each has been.
    fn stats(&self) -> impl IntoIterator<Item = (&'static str, u32)>;

    /// What one player does next under `--bot`.
    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame;

    /// Whether it has a use for [`Action::CANCEL`] just now, so that Escape cancels and does not pause.
    fn wants_cancel(&self) -> bool {
        false
    }

    /// The heading over a round that has ended, and its colour, in place of "Victory!" or "Game over".
    fn verdict(&self) -> Option<(&'static str, Color)> {
        None
    }
}

/// How a round stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// It is over, and lost.
    Lost,
    /// It is over, and won.
    Won,
}

/// What a round starts from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Start {
    /// The [name](Mode::name) of its mode.
    pub mode: Name,
    /// The file that `--map` gave.
    pub map: Option<Name>,
    /// The level that `--level` gave.
    pub level: Option<Name>,
}

/// What the menus say of a game.
#[derive(Clone, Copy, Debug)]
pub struct Cabinet {
    /// Its title.
    pub title: &'static str,
    /// One sentence about it.
    pub about: &'static str,
    /// The size of its screen.
    pub size: IVec2,
    /// The ways to play it: one at least.
    pub modes: &'static [Mode],
    /// What a player can do, and the actions that do it. Pause is added.
    pub controls: &'static [(&'static str, &'static [Action])],
}

/// A way to play a game. Each has its own best score.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// What `--mode` calls it.
    pub name: &'static str,
    /// What the menu calls it.
    pub label: &'static str,
    /// One short sentence about it.
    pub about: &'static str,
    /// How many play.
    pub players: usize,
}

impl Cabinet {
    /// The game's config, which still needs its assets and its keys.
    pub fn config(&self) -> Config {
        let modes: Vec<&str> = self.modes.iter().map(|mode| mode.name).collect();
        let players = self.modes.iter().map(|mode| mode.players).max().unwrap_or(1);
        Config::new(self.title, self.size.x, self.size.y)
            .about(self.about)
            .logo(LOGO)
            .modes(&modes)
            .network_modes(&self.modes_for_two())
            .players(players)
    }

    /// The mode of this name.
    pub fn mode(&self, name: Name) -> Option<&Mode> {
        self.modes.iter().find(|mode| name == mode.name)
    }

    fn modes_for_two(&self) -> Vec<&str> {
        self.modes.iter().filter(|mode| mode.players == 2).map(|mode| mode.name).collect()
    }
}

/// What an item of any of the menus does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Choice {
    Play(Name),
    Resume,
    Retry,
    Options,
    Title,
    Quit,
    Host,
    Join,
}
