use blitpunk_content::{Error, Result};

use super::address::Address;
use super::storage::storage;
use crate::run::flags::Flags;
use crate::run::live::{Console, Library, Stage};
use crate::run::session::Session;
use crate::run::{Program, Replay};

/// The games that a page has.
pub(super) struct Cabinet {
    /// With none, there is one game and no menu.
    menu: Option<OpenMenu>,
    games: Vec<Program>,
}

/// A function, so that the page of a single game holds no code for a menu.
type OpenMenu = Box<dyn Fn(&[Program]) -> Box<dyn Stage>>;

impl Cabinet {
    pub(super) fn single(game: Program) -> Self {
        Cabinet { menu: None, games: vec![game] }
    }

    pub(super) fn with_menu(title: String, games: Vec<Program>) -> Self {
        Cabinet { menu: Some(Box::new(move |games| Box::new(Library::new(&title, games, storage)))), games }
    }

    /// Starts the replay, or else the game or the menu that the address asks for.
    pub(super) fn open(&self, address: &Address, replay: Option<Replay>) -> Result<(Box<dyn Stage>, Flags)> {
        let wanted = replay.as_ref().map(|replay| replay.game().to_owned());
        let game = match (wanted.or_else(|| self.menu.as_ref().and(address.get("game"))), &self.menu) {
            (Some(name), _) => self.find(&name)?,
            (None, None) => &self.games[0],
            (None, Some(open_menu)) => {
                let flags = Flags { mute: address.get("mute").is_some(), ..Flags::default() };
                return Ok((open_menu(&self.games), flags));
            }
        };
        let mut flags = address.flags(&game.config)?;
        let mut session = match replay {
            Some(replay) => {
                let mut session = Session::replaying(game.config.clone(), game.starter, replay)?;
                flags.equip(&mut session)?;
                // So that it plays on without focus, and stays on its last frame.
                flags.ticks.get_or_insert(u32::MAX);
                session
            }
            None if flags.headless && flags.ticks.is_none() => {
                return Err(Error::new("`headless` in the address needs `ticks` or `replay`"));
            }
            None => game.start(&flags, storage)?,
        };
        if flags.headless {
            session.play_out()?;
        }
        Ok((Box::new(Console::new(session, &flags, storage(game.config.name()))), flags))
    }

    fn find(&self, name: &str) -> Result<&Program> {
        let names = self.games.iter().map(|game| game.config.name());
        let missing = || Error::new(format!("this page has no game `{name}`")).suggesting(name, names);
        self.games.iter().find(|game| game.config.name() == name).ok_or_else(missing)
    }
}
