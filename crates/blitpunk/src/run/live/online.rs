//! A person's way into, through and out of a network match.

use blitpunk_content::Result;
use blitpunk_raster::Bitmap;

use super::console::Desk;
use super::lobby::{Answer, Lobby};
use super::sideshow::Sideshow;
use crate::run::flags::Flags;
use crate::run::net::{self, Handshake, Match};
use crate::run::session::Session;
use crate::sim::{Action, Bindings, Side};
use crate::view::Screen;

pub(super) enum Online {
    Choosing(Box<(Lobby, Sideshow)>),
    /// About to open the socket that these flags ask for.
    Dialling(Box<Flags>),
    /// With what the player is told meanwhile.
    Calling(Box<Handshake>, String),
    Playing(Box<Match>),
    /// It is over, and this is its confirmed run if it began.
    Over(Option<Box<Session>>),
}

impl Online {
    pub(super) fn dial(flags: &Flags) -> Self {
        Online::Dialling(Box::new(flags.clone()))
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self, Online::Over(_))
    }

    pub(super) fn lobby(side: Side, desk: Desk) -> Self {
        desk.controls.reset(Bindings::default());
        let config = &desk.session.config;
        let sideshow = Sideshow::new(config, desk.session.machine.assets().clone(), desk.controls.next_frames());
        Online::Choosing(Box::new((Lobby::new(side, config, desk.settings.input_delay), sideshow)))
    }

    fn call(flags: &Flags, desk: Desk) -> Result<Self> {
        let flags = Flags { input_delay: flags.input_delay.or(Some(desk.settings.input_delay)), ..flags.clone() };
        let waiting = match (&flags.listen, &flags.peer[..]) {
            (Some(own), []) => format!("Waiting for a player on {own}. Esc gives up"),
            (_, peers) => format!("Calling {}. Esc gives up", peers.join(", ")),
        };
        Ok(Online::Calling(Box::new(net::call(&desk.session.config, desk.session.starter, &flags)?), waiting))
    }

    pub(super) fn tick(self, desk: Desk) -> Result<Self> {
        Ok(match self {
            Online::Choosing(mut choosing) => {
                let (lobby, sideshow) = &mut *choosing;
                let update = |tick: &mut _| lobby.update(tick, &desk.session.config, &mut desk.settings.input_delay);
                match sideshow.tick(desk.controls.next_frames(), desk.mixer, update)?? {
                    Answer::Undecided => Online::Choosing(choosing),
                    Answer::Cancelled => Online::Over(None),
                    Answer::Connect(flags) => Online::Dialling(flags),
                }
            }
            Online::Dialling(flags) => Online::call(&flags, desk)?,
            Online::Calling(mut handshake, waiting) => {
                if desk.controls.next_frames()[0].holds(Action::CANCEL) {
                    return Ok(Online::Over(None));
                }
                if !handshake.poll()? {
                    return Ok(Online::Calling(handshake, waiting));
                }
                let mut game = Box::new(handshake.into_match()?);
                desk.controls.reset(desk.settings.bindings.clone());
                desk.mixer.inspect(|mixer| game.connect(mixer));
                Online::Playing(game)
            }
            Online::Playing(mut game) => {
                // Whichever player this is in the match, the person here has the first player's controls.
                game.tick(|| desk.controls.next_frames()[0])?;
                if game.is_over() { Online::Over(Some(Box::new(game.leave()))) } else { Online::Playing(game) }
            }
            over @ Online::Over(_) => over,
        })
    }

    /// Leaves any match, and gives its confirmed run.
    pub(super) fn into_run(self) -> Option<Session> {
        match self {
            Online::Playing(game) => Some(game.leave()),
            Online::Over(run) => run.map(|run| *run),
            Online::Choosing(_) | Online::Dialling(_) | Online::Calling(..) => None,
        }
    }

    pub(super) fn draw<'a>(&'a mut self, session: &'a mut Session) -> Result<&'a Bitmap> {
        let tell = |screen: &mut Screen, message: &str| {
            screen.clear(screen.theme().shadow.with_alpha(0.6));
            screen.notice(message);
        };
        match self {
            Online::Choosing(choosing) => session.machine.draw_under(|screen| choosing.0.draw(screen)),
            Online::Calling(_, waiting) => session.machine.draw_under(|screen| tell(screen, waiting)),
            Online::Playing(game) => game.guess.draw_under(|screen| {
                if game.is_interrupted {
                    tell(screen, "Waiting for the other players");
                }
            }),
            Online::Dialling(_) | Online::Over(_) => session.machine.draw(),
        }
    }
}
