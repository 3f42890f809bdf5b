//! The link as ggrs sees it, and the few words that peers say beside ggrs.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use blitpunk_core::machine::State;
use blitpunk_core::{InputFrame, RawFrame};
use serde::{Deserialize, Serialize};

use crate::link::{LAST_WORD_COPIES, Link, Packet};
use crate::terms::Hello;
use crate::transport::Peer;

pub(super) struct Protocol;

impl ggrs::Config for Protocol {
    type Input = WireInput;
    type InputPredictor = StillHolding;
    type State = State;
    /// A player's number.
    type Address = usize;
}

/// An input frame that always takes the same number of bytes, which a `char` or an `Option` does not.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct WireInput {
    held: u64,
    sticks: [[i8; 2]; 2],
    has_pointer: bool,
    pointer: [i16; 2],
    wheel: i8,
    typed: [u32; 4],
}

impl From<InputFrame> for WireInput {
    fn from(frame: InputFrame) -> Self {
        let RawFrame { held, sticks, pointer, wheel, typed } = RawFrame::of(frame);
        let (has_pointer, pointer) = (pointer.is_some(), pointer.unwrap_or_default());
        WireInput { held, sticks, has_pointer, pointer, wheel, typed: typed.map(u32::from) }
    }
}

impl From<WireInput> for InputFrame {
    fn from(WireInput { held, sticks, has_pointer, pointer, wheel, typed }: WireInput) -> Self {
        let typed = typed.into_iter().map_while(char::from_u32).take_while(|&character| character != '\0');
        let pointer = has_pointer.then_some(pointer);
        RawFrame { held, sticks, pointer, wheel, typed: Default::default() }.into_frame().typing(typed)
    }
}

/// Guesses that a player goes on holding what they held, and does not type or scroll the same again.
pub(super) struct StillHolding;

impl ggrs::InputPredictor<WireInput> for StillHolding {
    fn predict(previous: WireInput) -> WireInput {
        WireInput { wheel: 0, typed: [0; 4], ..previous }
    }
}

struct Remote {
    player: usize,
    address: Peer,
    final_hash: Option<u64>,
    has_left: bool,
}

struct Shared {
    link: Link,
    /// For a peer that is still shaking hands.
    answer: Packet,
    peers: Vec<Remote>,
    desync: Option<u32>,
    opened: Instant,
}

/// ggrs owns its socket, so the match keeps a clone.
#[derive(Clone)]
pub(super) struct Wire(Rc<RefCell<Shared>>);

impl Wire {
    pub(super) fn new(link: Link, mut hello: Hello) -> Self {
        hello.is_answer = true;
        let peers = link
            .peers()
            .map(|address| Remote { player: hello.player_at(address), address, final_hash: None, has_left: false })
            .collect();
        let answer = Packet::Hello(Box::new(hello));
        Wire(Rc::new(RefCell::new(Shared { link, answer, peers, desync: None, opened: Instant::now() })))
    }

    pub(super) fn tell_all(&self, packet: &Packet) {
        self.0.borrow_mut().tell_all(packet, 1);
    }

    pub(super) fn last_word(&self, packet: &Packet) {
        self.0.borrow_mut().tell_all(packet, LAST_WORD_COPIES);
    }

    pub(super) fn age(&self) -> Duration {
        self.0.borrow().opened.elapsed()
    }

    /// The hash that each other player ended on, once it has said.
    pub(super) fn final_hashes(&self) -> Vec<Option<u64>> {
        self.0.borrow().peers.iter().map(|peer| peer.final_hash).collect()
    }

    /// A player that went before the end.
    pub(super) fn leaver(&self) -> Option<usize> {
        self.0.borrow().peers.iter().find(|peer| peer.has_left).map(|peer| peer.player)
    }

    /// Tells the others of a desync. It is then the last that they hear, so that none takes it for a mere leaving.
    pub(super) fn report_desync(&self, tick: u32) {
        self.0.borrow_mut().desync = Some(tick);
        self.last_word(&Packet::Desync(tick));
    }

    /// The tick of a desync that another player has found.
    pub(super) fn desync(&self) -> Option<u32> {
        self.0.borrow().desync
    }
}

impl Shared {
    fn tell_all(&mut self, packet: &Packet, copies: usize) {
        for peer in self.peers.iter().flat_map(|peer| std::iter::repeat_n(peer, copies)) {
            self.link.send(packet, peer.address);
        }
    }
}

/// However a match ends, the others need not wait to find out.
impl Drop for Shared {
    fn drop(&mut self) {
        if self.desync.is_none() {
            self.tell_all(&Packet::Left, LAST_WORD_COPIES);
        }
    }
}

impl ggrs::NonBlockingSocket<usize> for Wire {
    fn send_to(&mut self, message: &ggrs::Message, player: &usize) {
        let Shared { link, peers, .. } = &mut *self.0.borrow_mut();
        if let Some(peer) = peers.iter().find(|peer| peer.player == *player) {
            link.send(&Packet::Play(message.clone()), peer.address);
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        let Shared { link, answer, peers, desync, .. } = &mut *self.0.borrow_mut();
        let mut messages = Vec::new();
        for (packet, from) in link.receive() {
            let Some(peer) = peers.iter_mut().find(|peer| peer.address == from) else { continue };
            match packet {
                Packet::Play(message) => messages.push((peer.player, message)),
                Packet::Hello(hello) if !hello.is_answer => link.send(answer, from),
                Packet::Hello(_) => {}
                Packet::Done(hash) => peer.final_hash = Some(hash),
                Packet::Desync(tick) => *desync = Some(tick),
                Packet::Left => peer.has_left = true,
            }
        }
        messages
    }
}
