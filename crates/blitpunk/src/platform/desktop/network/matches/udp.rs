use std::io::ErrorKind;
use std::net::{SocketAddr, ToSocketAddrs, UdpSocket};

use blitpunk_content::{Error, Result};
use blitpunk_net::{Peer, Transport};

pub(super) struct Udp {
    socket: UdpSocket,
    peers: Vec<SocketAddr>,
    last_sender: Option<SocketAddr>,
}

impl Udp {
    pub(super) fn open(listen: &str, peers: &[String]) -> Result<Self> {
        let socket = UdpSocket::bind(listen).and_then(|socket| socket.set_nonblocking(true).map(|()| socket));
        let socket = socket.map_err(|cause| Error::new(format!("cannot listen on `{listen}`: {cause}")))?;
        let is_ipv4 = socket.local_addr().map_err(Error::new)?.is_ipv4();
        let peers = peers.iter().map(|peer| resolve(peer, Some(is_ipv4))).collect::<Result<_>>()?;
        Ok(Udp { socket, peers, last_sender: None })
    }
}

impl Transport for Udp {
    fn peers(&self) -> usize {
        self.peers.len()
    }

    fn send(&mut self, bytes: &[u8], to: Peer) {
        // One that cannot be sent is one more that is lost.
        _ = self.socket.send_to(bytes, self.peers[to]);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, Option<Peer>)> {
        match self.socket.recv_from(buffer) {
            Ok((length, from)) => {
                self.last_sender = Some(from);
                Some((length, self.peers.iter().position(|&peer| peer == from)))
            }
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => None,
            // Windows reports here that an earlier datagram found nobody listening, or that this one was too long.
            Err(_) => Some((0, None)),
        }
    }

    fn admit_stranger(&mut self) -> Peer {
        self.peers.extend(self.last_sender);
        self.peers.len() - 1
    }
}

/// The address of `host:port`, in one version of IP if that is given.
pub(super) fn resolve(name: &str, wants_ipv4: Option<bool>) -> Result<SocketAddr> {
    let fault = |cause: &dyn std::fmt::Display| {
        Error::new(format!("cannot find `{name}`: {cause}"))
            .with_help("an address is a host and a port, as in `10.0.0.5:7878`")
    };
    let mut addresses = name.to_socket_addrs().map_err(|cause| fault(&cause))?;
    let address = addresses.find(|address| wants_ipv4.is_none_or(|wanted| wanted == address.is_ipv4()));
    address.ok_or_else(|| fault(&"it does not have the version of IP that `--listen` has"))
}
