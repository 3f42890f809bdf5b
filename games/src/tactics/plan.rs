//! What a fighter had best do with its turn: the foes' mind, and the autopilot's.

use blitpunk::Reach;
use blitpunk::prelude::*;

use super::board::{Board, distance};

/// What felling an enemy is worth, in points of health.
const KILL: i32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) cell: IVec2,
    pub(super) target: Option<usize>,
}

impl Board {
    /// The best blow within reach. With none, it closes in if it is awake.
    pub(super) fn plan(&self, who: usize, reach: &Reach, turn: u32) -> Plan {
        let me = &self.fighters[who];
        self.best_blow(who, reach, |_| true).unwrap_or_else(|| {
            let is_awake = turn >= me.wakes.into() || me.wounds() > 0;
            Plan { cell: if is_awake { self.approach(who, reach) } else { me.cell }, target: None }
        })
    }

    pub(super) fn best_blow(&self, who: usize, reach: &Reach, allows: impl Fn(usize) -> bool) -> Option<Plan> {
        let blows = self.stops(who, reach).flat_map(|cell| self.targets(who, cell).map(move |target| (cell, target)));
        let best = blows.filter(|&(_, target)| allows(target)).max_by_key(|&(cell, target)| {
            let walk = distance(cell, self.fighters[who].cell);
            (self.worth(who, cell, target), self.map.height_at(cell) + self.clearance(who, cell), -walk)
        });
        best.map(|(cell, target)| Plan { cell, target: Some(target) })
    }

    pub(super) fn best_target(&self, who: usize) -> Option<usize> {
        let cell = self.fighters[who].cell;
        self.targets(who, cell).max_by_key(|&target| self.worth(who, cell, target))
    }

    pub(super) fn worth(&self, who: usize, from: IVec2, target: usize) -> i32 {
        let harm = |victim: usize, change: i32| match self.fighters[victim].health {
            health if health + change <= 0 => health + KILL,
            _ => change.abs(),
        };
        let gain: i32 = self.outcome(who, from, target).map(|(victim, change)| harm(victim, change)).sum();
        2 * gain - self.risk(who, from, target).map_or(0, |damage| harm(who, -damage))
    }

    /// How far a cell is from the nearest enemy.
    fn clearance(&self, who: usize, cell: IVec2) -> i32 {
        let enemies = self.standing().filter(|(_, other)| other.side != self.fighters[who].side);
        enemies.map(|(_, enemy)| distance(cell, enemy.cell)).min().unwrap_or(0)
    }

    /// The furthest stop on the way to the nearest enemy. A healer makes for a friend.
    fn approach(&self, who: usize, reach: &Reach) -> IVec2 {
        let (me, nav) = (&self.fighters[who], self.map.nav().steps(|from, to| self.step_cost(from, to)).four_ways());
        let goals = self.standing().filter(|&(index, other)| index != who && (other.side == me.side) == me.heals());
        let trails = goals.map(|(_, other)| nav.find(me.cell, other.cell));
        let nearest = trails.min_by_key(|trail| (!trail.reaches_goal(), trail.cost() as u32));
        let is_stop = |&cell: &IVec2| reach.contains(cell) && self.at(cell).is_none();
        nearest.and_then(|trail| trail.cells().filter(is_stop).last()).unwrap_or(me.cell)
    }
}
