use std::time::Duration;

use blitpunk_core::{Assets, MAX_PLAYERS, Phrase, PlayerName};

use super::ledger::Cursor;
use crate::status::{Exit, Players};

const SHOWN_FOR: Duration = Duration::from_secs(3);

/// Tells the player of the others' comings and goings.
#[derive(Default)]
pub(super) struct News {
    pub(super) names: [PlayerName; MAX_PLAYERS],
    /// The content in the language of the player here.
    pub(super) assets: Assets,
    away: Players,
    /// With when it was told.
    latest: Option<(String, Duration)>,
}

impl News {
    pub(super) fn name(&self, player: usize) -> String {
        match self.names[player] {
            name if name.is_empty() => self.assets.translated(Phrase::new("player {number}").with("number", player)),
            name => name.to_string(),
        }
    }

    pub(super) fn tell(&mut self, news: Phrase, player: usize, now: Duration) {
        self.latest = Some((self.assets.translated(news.with("name", &self.name(player))), now));
    }

    pub(super) fn follow(&mut self, cursor: &Cursor, untold: impl Fn(usize) -> bool, now: Duration) {
        let away = Players::those(|player| cursor.exits[player] == Some(Exit::Away));
        let before = std::mem::replace(&mut self.away, away);
        for player in (0..MAX_PLAYERS).filter(|&player| before.has(player) != away.has(player) && !untold(player)) {
            self.tell(Phrase::new(if away.has(player) { "{name} is away" } else { "{name} is back" }), player, now);
        }
    }

    pub(super) fn latest(&self, now: Duration) -> Option<&str> {
        self.latest.as_ref().filter(|(_, at)| now < *at + SHOWN_FOR).map(|(news, _)| news.as_str())
    }
}
