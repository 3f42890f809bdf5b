//! Datagrams between the peers of one match.

use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::terms::Hello;

/// Seeds the checksum of what is sent before there is a match, and so a token.
const OPEN_TOKEN: u64 = u64::from_le_bytes(*b"blitpunk");
const MAX_DATAGRAM: usize = 16 * 1024;
/// So that a flood cannot keep the game from its tick.
const MAX_PER_POLL: usize = 1024;

/// What carries datagrams. It never blocks, and may lose, repeat and reorder them.
pub(super) trait Transport {
    fn send(&mut self, bytes: &[u8], to: SocketAddr);
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

impl Transport for UdpSocket {
    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        // One that cannot be sent is one more that is lost.
        _ = self.send_to(bytes, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        match self.recv_from(buffer) {
            Ok(received) => Some(received),
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => None,
            // Windows reports here that an earlier datagram found nobody listening, or that this one was too long.
            Err(_) => Some((0, SocketAddr::from(([0; 4], 0)))),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum Packet {
    Hello(Box<Hello>),
    Play(ggrs::Message),
    /// The sender has confirmed the last tick, and this is its state hash.
    Done(u64),
    /// The sender's state after this tick is not that of another peer.
    Desync(u32),
    Left,
}

/// Seals each packet with a checksum that is seeded by the match's token, and drops whatever comes without one. The
/// decoder in ggrs panics on damaged bytes, so it must never see any.
pub(super) struct Link {
    transport: Box<dyn Transport>,
    pub(super) token: Option<u64>,
    buffer: Vec<u8>,
}

impl Link {
    pub(super) fn new(transport: Box<dyn Transport>) -> Self {
        Link { transport, token: None, buffer: vec![0; MAX_DATAGRAM] }
    }

    pub(super) fn send(&mut self, packet: &Packet, to: SocketAddr) {
        let token = if let Packet::Hello(_) = packet { Some(OPEN_TOKEN) } else { self.token };
        if let (Some(token), Ok(mut bytes)) = (token, rmp_serde::to_vec(packet)) {
            bytes.extend(xxh3_64_with_seed(&bytes, token).to_le_bytes());
            self.transport.send(&bytes, to);
        }
    }

    pub(super) fn receive(&mut self) -> Vec<(Packet, SocketAddr)> {
        let mut packets = Vec::new();
        for _ in 0..MAX_PER_POLL {
            let Some((length, from)) = self.transport.receive(&mut self.buffer) else { break };
            packets.extend(open(&self.buffer[..length], self.token).map(|packet| (packet, from)));
        }
        packets
    }
}

fn open(datagram: &[u8], token: Option<u64>) -> Option<Packet> {
    let (bytes, checksum) = datagram.split_last_chunk()?;
    let is_sealed_by = |token| xxh3_64_with_seed(bytes, token).to_le_bytes() == *checksum;
    let is_of_the_match = token.is_some_and(is_sealed_by);
    let packet = (is_of_the_match || is_sealed_by(OPEN_TOKEN)).then(|| rmp_serde::from_slice(bytes).ok())??;
    (is_of_the_match || matches!(packet, Packet::Hello(_))).then_some(packet)
}
