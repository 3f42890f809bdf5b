use std::net::SocketAddr;
use std::time::{Duration, Instant};

use blitpunk_content::{Error, Result};

use super::link::{Link, Packet, Transport};
use super::rollback::Match;
use super::terms::{Hello, Terms};
use crate::run::Config;
use crate::run::flags::Flags;
use crate::run::game::Starter;

const CALL_EVERY: Duration = Duration::from_millis(100);
/// How long a run with no window waits for the others. A person can give up when they like.
const PATIENCE: Duration = Duration::from_secs(60);
/// How many copies are sent of what may be a last word, since none will follow to make up for a loss.
pub(super) const LAST_WORD_COPIES: usize = 8;

/// Finds the other players, and checks that all have the same game.
pub(crate) struct Handshake {
    pub(super) config: Config,
    pub(super) starter: Starter,
    pub(super) flags: Flags,
    pub(super) link: Link,
    pub(super) hello: Hello,
    /// The other players, in order, and where they are. A host that was told of none waits for one guest.
    pub(super) peers: Vec<(usize, SocketAddr)>,
    /// By player.
    heard: Vec<Option<Hello>>,
    began: Instant,
    next_call: Instant,
}

impl Handshake {
    pub(super) fn begin(
        config: &Config,
        starter: Starter,
        flags: &Flags,
        transport: Box<dyn Transport>,
        peers: Vec<SocketAddr>,
    ) -> Result<Self> {
        let (players, player) = (peers.len().max(1) + 1, flags.player.unwrap_or(0));
        if players > config.players {
            return Err(Error::new(format!("{} is for {} at most, not {players}", config.name(), config.players)));
        }
        if player >= players {
            return Err(Error::new(format!("there is no player {player} among {players}: they count from 0")));
        }
        let hello = Hello::new(config, flags, players)?;
        Ok(Handshake {
            config: config.clone(),
            starter,
            flags: flags.clone(),
            link: Link::new(transport),
            peers: (0..players).filter(|&other| other != player).zip(peers).collect(),
            heard: (0..players).map(|other| (other == player).then(|| hello.clone())).collect(),
            hello,
            began: Instant::now(),
            next_call: Instant::now(),
        })
    }

    /// Calls and listens, and says whether everyone has answered.
    pub(crate) fn poll(&mut self) -> Result<bool> {
        for (packet, from) in self.link.receive() {
            let Packet::Hello(theirs) = packet else { continue };
            if self.peers.is_empty() {
                self.peers.push((1 - self.hello.player, from));
            }
            let Some(&(player, _)) = self.peers.iter().find(|(_, address)| *address == from) else { continue };
            // The other side needs our hello to come to the same conclusion.
            self.hello.check(&theirs, player).inspect_err(|_| (0..LAST_WORD_COPIES).for_each(|_| self.call()))?;
            self.heard[player] = Some(*theirs);
        }
        let is_complete = self.heard.iter().all(Option::is_some);
        if is_complete || Instant::now() >= self.next_call {
            self.next_call = Instant::now() + CALL_EVERY;
            self.call();
        }
        Ok(is_complete)
    }

    fn call(&mut self) {
        let packet = Packet::Hello(Box::new(self.hello.clone()));
        self.peers.iter().for_each(|&(_, address)| self.link.send(&packet, address));
    }

    pub(super) fn check_patience(&self) -> Result {
        match self.heard.iter().position(Option::is_none).filter(|_| self.began.elapsed() > PATIENCE) {
            Some(player) => Err(Error::new(format!("player {player} did not answer in {} s", PATIENCE.as_secs()))),
            None => Ok(()),
        }
    }

    /// Starts the match, once [`poll`](Self::poll) has said that everyone is there.
    pub(crate) fn into_match(self) -> Result<Match> {
        let hellos: Vec<Hello> = self.heard.iter().flatten().cloned().collect();
        let terms = Terms::of(&hellos, &self.config, &self.flags);
        Match::start(self, terms)
    }
}
