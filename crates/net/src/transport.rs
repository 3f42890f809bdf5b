/// Another machine, by its place among those that a transport knows. They are in the order of their players.
pub type Peer = usize;

/// What carries datagrams. It never blocks, and may lose, repeat and reorder them.
pub trait Transport {
    /// How many peers it knows. A host that knows none waits for one guest.
    fn peers(&self) -> usize;

    fn send(&mut self, bytes: &[u8], to: Peer);

    /// The length of the next datagram, and who sent it unless that is a stranger.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, Option<Peer>)>;

    /// Makes the stranger who sent the last datagram a peer.
    fn admit_stranger(&mut self) -> Peer;
}
