//! Network play over UDP, from flags or from the lobby.

mod replay_file;
mod udp;

use blitpunk_content::{Error, Result};
use blitpunk_core::Side;
use blitpunk_core::machine::{Config, Program};
use blitpunk_net::{Call, Invitation, OnlinePlay, PORT};
use blitpunk_run::live::{Online, OpenLobby};
use blitpunk_run::session::Session;

pub(super) use self::replay_file::ReplayFile;
use self::udp::{Udp, resolve};
use super::arguments::Arguments;

/// The ways into a match. They are behind pointers, so that a game for one holds no code for them.
#[derive(Debug)]
pub(crate) struct Network {
    pub(super) open_lobby: OpenLobby,
    pub(super) call: fn(&Config, &Arguments) -> Result<Box<dyn Online>>,
    pub(super) play_headless: fn(Program, &Arguments) -> Result<Session>,
}

impl Network {
    pub(crate) const NONE: Network = Network {
        open_lobby: |_, local| Err(is_for_one(local.run.config())),
        call: |config, _| Err(is_for_one(config)),
        play_headless: |program, _| Err(is_for_one(&program.config)),
    };

    pub(crate) const FULL: Network = Network {
        open_lobby: |side, local| Ok(Box::new(OnlinePlay::in_lobby(side, local, dial))),
        call: |_, arguments| Ok(Box::new(OnlinePlay::calling(call(arguments)?))),
        play_headless: |program, arguments| blitpunk_net::play_headless(program, call(arguments)?),
    };
}

fn is_for_one(config: &Config) -> Error {
    Error::new(format_args!("{} is for 1 at most, and a match needs 2 players", config.name))
}

/// Opens the socket that the flags ask for.
fn call(arguments: &Arguments) -> Result<Call> {
    let listen = arguments.listen.as_deref().unwrap_or_default();
    Ok(Call {
        transport: Box::new(Udp::open(listen, &arguments.peer)?),
        waiting: match &arguments.peer[..] {
            [] => format!("Waiting for a player on {listen}"),
            peers => format!("Calling {}", peers.join(", ")),
        },
        options: arguments.options(),
        player: arguments.player.unwrap_or(0),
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
