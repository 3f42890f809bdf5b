//! Matches between machines that know each other's addresses.

use blitpunk_content::Result;
use blitpunk_core::machine::Program;
use blitpunk_core::{Phrase, Side};
use blitpunk_net::{Call, Handshake, Invitation, OnlinePlay, PORT};
use blitpunk_run::live::{Local, Online};
use blitpunk_run::session::Session;

use super::replay_file::ReplayFile;
use super::udp::{Udp, resolve};
use super::{NAP, step_headless};
use crate::platform::desktop::arguments::Arguments;

pub(super) fn open_lobby(side: Side, local: Local) -> Box<dyn Online> {
    Box::new(OnlinePlay::in_lobby(side, local, dial))
}

pub(super) fn enter(arguments: &Arguments) -> Result<Box<dyn Online>> {
    Ok(Box::new(OnlinePlay::calling(call(arguments)?)))
}

pub(super) fn play_headless(program: Program, arguments: &Arguments) -> Result<Session> {
    let mut handshake = Handshake::begin(program, call(arguments)?)?;
    while !handshake.poll()? {
        handshake.check_patience()?;
        std::thread::sleep(NAP);
    }
    let mut game = handshake.start()?;
    while !step_headless(&mut game)? {}
    Ok(game.leave())
}

/// Opens the socket that the flags ask for.
fn call(arguments: &Arguments) -> Result<Call> {
    let (listen, player) = (arguments.listen.as_deref().unwrap_or_default(), arguments.player.unwrap_or(0));
    Ok(Call {
        transport: Box::new(Udp::open(listen, &arguments.peer, player)?),
        waiting: match &arguments.peer[..] {
            [] => Phrase::new("Waiting for a player on {address}. Esc gives up").with("address", listen).into(),
            peers => Phrase::new("Calling {address}. Esc gives up").with("address", &peers.join(", ")).into(),
        },
        options: arguments.options(),
        player,
        players: arguments.peer.len().max(1) + 1,
        input_delay: arguments.input_delay,
        replay: Box::new(ReplayFile::new(arguments.clone())),
    })
}

/// Makes the call that the command line would, for the same match.
fn dial(Invitation { side, address, mode }: Invitation) -> Result<Call> {
    let address = if address.contains(':') { address } else { format!("{address}:{PORT}") };
    if side == Side::Host {
        return call(&Arguments { listen: Some(address), mode, ..Arguments::default() });
    }
    let host = resolve(&address, Some(true)).or_else(|_| resolve(&address, None))?;
    // Any port will do, and a match on one machine is not opened to the network.
    let own = match (host.is_ipv4(), host.ip().is_loopback()) {
        (true, true) => "127.0.0.1:0",
        (true, false) => "0.0.0.0:0",
        (false, true) => "[::1]:0",
        (false, false) => "[::]:0",
    };
    call(&Arguments {
        listen: Some(own.to_owned()),
        peer: vec![host.to_string()],
        player: Some(1),
        ..Arguments::default()
    })
}
