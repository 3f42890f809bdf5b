use std::time::Duration;

use blitpunk_content::Result;
use blitpunk_core::InputFrame;
use blitpunk_core::machine::Program;
use blitpunk_run::messages;
use blitpunk_run::session::Session;

use crate::call::Call;
use crate::handshake::Handshake;
use crate::rollback::Match;

/// How long it sleeps when it is waiting for the others.
const NAP: Duration = Duration::from_millis(1);

/// Plays a match as fast as the slowest peer can, and gives its confirmed run.
pub fn play_headless(program: Program, call: Call) -> Result<Session> {
    let mut handshake = Handshake::begin(program, call)?;
    while !handshake.poll()? {
        handshake.check_patience()?;
        std::thread::sleep(NAP);
    }
    let mut game = Match::start(handshake)?;
    while !game.is_over() {
        if !game.tick(|| InputFrame::NONE)? {
            std::thread::sleep(NAP);
        }
    }
    messages::print(game.report());
    Ok(game.leave())
}
