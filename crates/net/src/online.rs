//! A person's way into, through and out of a match between machines that know each other's addresses.

use blitpunk_content::Result;
use blitpunk_core::controls::Bindings;
use blitpunk_core::machine::{Machine, MenuTicker};
use blitpunk_core::{Action, Rumble, Screen, Side};
use blitpunk_raster::Bitmap;
use blitpunk_run::live::{Local, Online};
use blitpunk_run::session::Session;

use crate::call::Call;
use crate::handshake::Handshake;
use crate::live::draw_notice;
use crate::lobby::{Answer, Dial, Lobby};
use crate::rollback::Match;

pub struct OnlinePlay(Phase);

enum Phase {
    Choosing(Box<(Lobby, MenuTicker)>, Dial),
    Dialling(Box<Call>),
    /// With what the player is told meanwhile.
    Calling(Box<Handshake>, String),
    Playing(Box<Match>),
    /// With its confirmed run, if it began.
    Over(Option<Box<Session>>),
}

impl OnlinePlay {
    pub fn calling(call: Call) -> Self {
        OnlinePlay(Phase::Dialling(Box::new(call)))
    }

    pub fn in_lobby(side: Side, local: Local, dial: Dial) -> Self {
        local.mapper.reset(Bindings::default());
        let ticker = MenuTicker::over(&local.run.machine, local.mapper.next_frames());
        OnlinePlay(Phase::Choosing(Box::new((Lobby::new(side), ticker)), dial))
    }
}

impl Phase {
    fn next(self, mut local: Local) -> Result<Self> {
        Ok(match self {
            Phase::Choosing(mut choosing, dial) => {
                let (lobby, ticker) = &mut *choosing;
                let (config, screen) = (local.run.config(), local.run.machine.screen());
                let update = |tick: &mut _| lobby.update(tick, config, screen, &mut local.settings.input_delay);
                match ticker.tick(local.mapper.next_frames(), local.mixer, update)? {
                    Answer::Undecided => Phase::Choosing(choosing, dial),
                    Answer::Cancelled => Phase::Over(None),
                    Answer::Connect(invitation) => Phase::Dialling(Box::new(dial(invitation)?)),
                }
            }
            Phase::Dialling(mut call) => {
                call.input_delay.get_or_insert(local.settings.input_delay);
                call.options.environment = local.run.launch.environment.clone();
                let waiting = local.run.machine.shown_assets().translated((&call.waiting).into());
                Phase::Calling(Box::new(Handshake::begin(local.run.program.clone(), *call)?), waiting)
            }
            Phase::Calling(mut handshake, waiting) => {
                if local.mapper.next_frames()[0].holds(Action::CANCEL) {
                    return Ok(Phase::Over(None));
                }
                if !handshake.poll()? {
                    return Ok(Phase::Calling(handshake, waiting));
                }
                Phase::Playing(Box::new(handshake.start()?))
            }
            Phase::Playing(mut game) => {
                game.tick_live(&mut local)?;
                if game.is_over() { Phase::Over(Some(Box::new(game.leave()))) } else { Phase::Playing(game) }
            }
            over @ Phase::Over(_) => over,
        })
    }
}

impl Online for OnlinePlay {
    fn tick(&mut self, local: Local) -> Result {
        self.0 = std::mem::replace(&mut self.0, Phase::Over(None)).next(local)?;
        Ok(())
    }

    fn is_over(&self) -> bool {
        matches!(self.0, Phase::Over(_))
    }

    fn take_rumble(&mut self) -> Option<Rumble> {
        if let Phase::Playing(game) = &mut self.0 { game.take_rumble() } else { None }
    }

    fn draw<'a>(&'a mut self, behind: &'a mut Machine, on_top: &mut dyn FnMut(&mut Screen)) -> Result<&'a Bitmap> {
        let (lobby, message) = match &mut self.0 {
            Phase::Choosing(choosing, _) => (Some(&choosing.0), None),
            Phase::Calling(_, waiting) => (None, Some(waiting.as_str())),
            Phase::Playing(game) => return game.draw(behind, on_top),
            Phase::Dialling(_) | Phase::Over(_) => (None, None),
        };
        behind.draw_under(|screen| {
            lobby.inspect(|lobby| screen.ui(&lobby.ui));
            message.inspect(|message| draw_notice(screen, message));
            on_top(screen);
        })
    }

    fn leave(self: Box<Self>) -> Option<Session> {
        match self.0 {
            Phase::Playing(game) => Some(game.leave()),
            Phase::Over(run) => run.map(|run| *run),
            Phase::Choosing(..) | Phase::Dialling(_) | Phase::Calling(..) => None,
        }
    }
}
