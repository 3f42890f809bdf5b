//! What everything in a battle can reach: the numbers, the crews and the stage.

use blitpunk::prelude::*;

use super::campaign::Livery;
use super::effects::Stage;
use super::stats::Stats;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Field {
    pub(super) stats: Data<Stats>,
    pub(super) stage: Stage,
    /// In a contest, where it is all against all. Otherwise the crews are a team.
    pub(super) kills_to_win: Option<u32>,
    pub(super) players: usize,
    /// The players by their numbers, and then their rivals.
    pub(super) crews: Vec<Crew>,
    /// Where crews enter.
    pub(super) starts: Vec<Vec2>,
    /// Once it is, nobody is hurt any more.
    pub(super) is_decided: bool,
}

/// Whose a tank or a shell is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Side {
    Crew(usize),
    /// The level's own enemies.
    Garrison,
}

/// Someone who keeps a score, and outlives their tank.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Crew {
    pub(super) livery: Livery,
    pub(super) tally: Tally,
    pub(super) tank: Option<Handle>,
    pub(super) respawn: Alarm,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub(super) score: u32,
    pub(super) kills: u32,
}

impl Crew {
    pub(super) fn new(livery: Livery, tally: Tally) -> Self {
        Crew { livery, tally, tank: None, respawn: Alarm::default() }
    }
}

impl Field {
    pub(super) fn is_contest(&self) -> bool {
        self.kills_to_win.is_some()
    }

    pub(super) fn are_foes(&self, one: Side, other: Side) -> bool {
        one != other && (self.is_contest() || one == Side::Garrison || other == Side::Garrison)
    }

    /// The player that a side is, if it is one.
    pub(super) fn player(&self, side: Side) -> Option<usize> {
        (0..self.players).find(|&player| side == Side::Crew(player))
    }

    /// The players' tallies.
    pub(super) fn tallies(&self) -> impl Iterator<Item = Tally> {
        self.crews.iter().take(self.players).map(|crew| crew.tally)
    }

    /// The crew that has won the contest.
    pub(super) fn champion(&self) -> Option<&Crew> {
        self.crews.iter().find(|crew| self.has_won(crew.tally))
    }

    pub(super) fn has_won(&self, tally: Tally) -> bool {
        self.kills_to_win.is_some_and(|kills| tally.kills >= kills)
    }

    pub(super) fn award(&mut self, side: Side, score: u32) {
        if let Side::Crew(crew) = side {
            let tally = &mut self.crews[crew].tally;
            tally.score = tally.score.saturating_add(score);
        }
    }

    pub(super) fn count_kill(&mut self, killer: Side, victim: Side) {
        if let Side::Crew(crew) = killer {
            let tally = &mut self.crews[crew].tally;
            tally.kills = tally.kills.saturating_add(1);
            // At once, so that two cannot win in one tick.
            self.is_decided |= self.champion().is_some();
        }
        if let Side::Crew(crew) = victim {
            self.crews[crew].tank = None;
            self.crews[crew].respawn = Alarm::after(self.stats.times.respawn);
        }
    }
}
