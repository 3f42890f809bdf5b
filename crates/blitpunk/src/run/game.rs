use std::any::Any;
use std::collections::BTreeMap;

use blitpunk_content::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::IS_ON_THE_WEB;
use super::hash::Canonical;
use super::{Pilot, stored};
use crate::sim::{InputFrame, Setup, Tick};
use crate::view::Screen;

/// A game: a value that holds all of its state, and the rules that change and show it.
///
/// Whatever affects the future must be in the value, because the engine copies, stores and hashes it to replay,
/// rewind and check the game. `--self-check` finds state that is kept anywhere else.
pub trait Game: Clone + Serialize + DeserializeOwned + 'static {
    /// The state before the first tick.
    fn start(setup: &mut Setup) -> Result<Self>;

    /// Moves the game on by one tick. An error ends the run and is shown to the player.
    fn update(&mut self, tick: &mut Tick) -> Result;

    /// Draws the state on a screen that starts black. It runs once a shown frame, which need not be every tick.
    fn draw(&self, screen: &mut Screen);

    /// What a run with `--headless` or `--ticks` prints as `stats` when it ends.
    fn stats(&self) -> impl Serialize {
        BTreeMap::<&str, u32>::new()
    }

    /// What one player does next under `--bot`. By default, seeded random input.
    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        pilot.mash()
    }
}

/// A [`Game`] with its type erased, so that the runner is compiled once and one window can play several games.
pub(crate) trait AnyGame: Any {
    fn update(&mut self, tick: &mut Tick) -> Result;
    fn draw(&self, screen: &mut Screen);
    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame;
    fn stats_json(&self) -> Result<String>;
    fn duplicate(&self) -> Box<dyn AnyGame>;
    fn encode(&self, canonical: &mut Canonical) -> Result;
    fn to_bytes(&self) -> Result<Vec<u8>>;
    /// Another value of this game's type, from [`AnyGame::to_bytes`].
    fn sibling_from_bytes(&self, bytes: &[u8]) -> Result<Box<dyn AnyGame>>;
}

fn not_on_the_web() -> Error {
    Error::new("a game's state cannot be stored in a browser")
}

impl<G: Game> AnyGame for G {
    fn update(&mut self, tick: &mut Tick) -> Result {
        Game::update(self, tick)
    }

    fn draw(&self, screen: &mut Screen) {
        Game::draw(self, screen);
    }

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        Game::autopilot(self, pilot)
    }

    fn stats_json(&self) -> Result<String> {
        serde_json::to_string(&self.stats()).map_err(|cause| Error::new(format!("the stats are not JSON: {cause}")))
    }

    fn duplicate(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn encode(&self, canonical: &mut Canonical) -> Result {
        canonical.write(self)
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        if IS_ON_THE_WEB {
            return Err(not_on_the_web());
        }
        stored::to_bytes(self).map_err(|cause| Error::new(format!("the game's state cannot be stored: {cause}")))
    }

    fn sibling_from_bytes(&self, mut bytes: &[u8]) -> Result<Box<dyn AnyGame>> {
        if IS_ON_THE_WEB {
            return Err(not_on_the_web());
        }
        match stored::from_bytes::<G>(&mut bytes) {
            Ok(game) => Ok(Box::new(game)),
            Err(cause) => Err(Error::new(format!("the game's state cannot be read back: {cause}"))),
        }
    }
}

/// Starts a game of a type that the caller does not know.
pub(crate) type Starter = fn(&mut Setup) -> Result<Box<dyn AnyGame>>;

pub(crate) fn starter<G: Game>() -> Starter {
    |setup| Ok(Box::new(G::start(setup)?))
}
