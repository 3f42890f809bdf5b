//! Rollback network play, which `docs/network.md` describes.

mod handshake;
mod link;
mod rollback;
mod terms;
#[cfg(test)]
mod tests;

use std::net::{SocketAddr, ToSocketAddrs, UdpSocket};
use std::time::Duration;

use blitpunk_content::{Error, Result};

pub(crate) use self::handshake::Handshake;
pub(crate) use self::rollback::Match;
use super::Config;
use super::flags::Flags;
use super::game::Starter;
use super::session::Session;
use crate::sim::InputFrame;

/// How long a run with no window sleeps when it is waiting for the others.
const NAP: Duration = Duration::from_millis(1);

/// Opens the socket that the flags ask for, and starts calling the peers.
pub(crate) fn call(config: &Config, starter: Starter, flags: &Flags) -> Result<Handshake> {
    let address = flags.listen.as_deref().unwrap_or_default();
    let socket = UdpSocket::bind(address).and_then(|socket| socket.set_nonblocking(true).map(|()| socket));
    let socket = socket.map_err(|cause| Error::new(format!("cannot listen on `{address}`: {cause}")))?;
    let is_ipv4 = socket.local_addr().map_err(Error::new)?.is_ipv4();
    let peers = flags.peer.iter().map(|peer| resolve(peer, Some(is_ipv4))).collect::<Result<_>>()?;
    Handshake::begin(config, starter, flags, Box::new(socket), peers)
}

/// The address of `host:port`, in one version of IP if that is given.
pub(crate) fn resolve(name: &str, wants_ipv4: Option<bool>) -> Result<SocketAddr> {
    let fault = |cause: &dyn std::fmt::Display| {
        Error::new(format!("cannot find `{name}`: {cause}"))
            .with_help("an address is a host and a port, as in `10.0.0.5:7878`")
    };
    let mut addresses = name.to_socket_addrs().map_err(|cause| fault(&cause))?;
    let address = addresses.find(|address| wants_ipv4.is_none_or(|wanted| wanted == address.is_ipv4()));
    address.ok_or_else(|| fault(&"it does not have the version of IP that `--listen` has"))
}

/// Plays a match as fast as the slowest peer can, and gives its confirmed run.
pub(crate) fn play_headless(config: &Config, starter: Starter, flags: &Flags) -> Result<Session> {
    let mut handshake = call(config, starter, flags)?;
    while !handshake.poll()? {
        handshake.check_patience()?;
        std::thread::sleep(NAP);
    }
    let mut game = handshake.into_match()?;
    while !game.is_over() {
        if !game.tick(|| InputFrame::NONE)? {
            std::thread::sleep(NAP);
        }
    }
    eprintln!("{}", game.report());
    Ok(game.leave())
}
