//! Network play over UDP, from flags or from the lobby.

mod replay_file;
mod udp;

use blitpunk_content::Result;
use blitpunk_core::Side;
use blitpunk_net::{Call, Invitation, OnlinePlay, PORT};

use self::udp::{Udp, resolve};
use super::Network;
use crate::platform::desktop::arguments::Arguments;

pub(crate) use self::replay_file::ReplayFile;

pub(super) const NETWORK: Network = Network {
    open_lobby: |side, local| Ok(Box::new(OnlinePlay::in_lobby(side, local, dial))),
    call: |_, arguments| Ok(Box::new(OnlinePlay::calling(call(arguments)?))),
    play_headless: |program, arguments| blitpunk_net::play_headless(program, call(arguments)?),
};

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
