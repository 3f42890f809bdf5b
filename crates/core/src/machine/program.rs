use std::any::Any;

use blitpunk_content::{Error, Result};
use rmpv::Value;

use super::config::Config;
use super::game::{AnyGame, Game};
use super::stored;
use crate::sim::Setup;

/// A game with its config. It has no type parameter, so one list can hold several games.
#[derive(Clone, Debug)]
pub struct Program {
    pub config: Config,
    pub(super) start: fn(&mut Setup) -> Result<Box<dyn AnyGame>>,
    pub(super) codec: Codec,
}

/// Turns a game's value into a tree and back.
#[derive(Clone, Copy, Debug)]
pub(super) struct Codec {
    pub(super) write: fn(&dyn AnyGame) -> Result<Value>,
    pub(super) read: fn(&Value) -> Result<Box<dyn AnyGame>>,
}

impl Program {
    pub fn new<G: Game>(config: Config) -> Self {
        let codec = Codec { write: write::<G>, read: read::<G> };
        Program { codec, ..Program::without_storing::<G>(config) }
    }

    /// For a platform that never stores a state. The code for that, which is much of a game's, is then left out.
    pub fn without_storing<G: Game>(config: Config) -> Self {
        let codec = Codec { write: |_| left_out(), read: |_| left_out() };
        Program { config, start: |setup| Ok(Box::new(G::start(setup)?)), codec }
    }
}

fn write<G: Game>(game: &dyn AnyGame) -> Result<Value> {
    let game: &G = (game as &dyn Any).downcast_ref().expect("a program stores only its own game");
    stored::to_tree(game).map_err(|cause| Error::new(format!("the game's state cannot be stored: {cause}")))
}

fn read<G: Game>(tree: &Value) -> Result<Box<dyn AnyGame>> {
    match stored::from_tree::<G>(tree) {
        Ok(game) => Ok(Box::new(game)),
        Err(cause) => Err(Error::new(format!("the game's state cannot be read back: {cause}"))),
    }
}

fn left_out<T>() -> Result<T> {
    Err(Error::new("a game's state cannot be stored on this platform"))
}
