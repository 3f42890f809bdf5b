//! The rules of a battle: who can go where, and what a blow does.

use blitpunk::Reach;
use blitpunk::prelude::*;

use super::data::{Rules, Unit, Weapon};

const NEIGHBORS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// More of a difference in height than this adds nothing to a blow.
const TELLING_HEIGHT: i32 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Board {
    pub(super) map: Tilemap,
    pub(super) props: Vec<IVec2>,
    pub(super) fighters: Vec<Fighter>,
    pub(super) rules: Rules,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub(super) enum Side {
    Heroes,
    Foes,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Fighter {
    /// With the health and attack of its level.
    pub(super) unit: Unit,
    pub(super) level: u8,
    pub(super) side: Side,
    pub(super) cell: IVec2,
    pub(super) health: i32,
    pub(super) has_acted: bool,
    /// The turn until which it holds its ground, unless someone comes within its reach.
    pub(super) wakes: u8,
    /// Whether all of its side falls with it.
    pub(super) leader: bool,
    pub(super) figure: Handle,
    /// The last change to its health, and the ticks since.
    pub(super) change: (i32, u32),
}

impl Fighter {
    pub(super) fn stands(&self) -> bool {
        self.health > 0
    }

    pub(super) fn wounds(&self) -> i32 {
        i32::from(self.unit.health) - self.health
    }

    pub(super) fn heals(&self) -> bool {
        self.unit.weapon == Weapon::Salve
    }

    /// Spells go through armour, and burst over those beside their target.
    pub(super) fn casts(&self) -> bool {
        matches!(self.unit.weapon, Weapon::Bolt | Weapon::Curse)
    }
}

pub(super) fn distance(one: IVec2, other: IVec2) -> i32 {
    (one - other).abs().element_sum()
}

impl Board {
    pub(super) fn standing(&self) -> impl Iterator<Item = (usize, &Fighter)> + Clone {
        self.fighters.iter().enumerate().filter(|(_, fighter)| fighter.stands())
    }

    /// Those of a side who have yet to act this turn.
    pub(super) fn ready(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        self.standing().filter(move |(_, fighter)| fighter.side == side && !fighter.has_acted).map(|(who, _)| who)
    }

    pub(super) fn at(&self, cell: IVec2) -> Option<usize> {
        self.standing().find(|(_, fighter)| fighter.cell == cell).map(|(who, _)| who)
    }

    pub(super) fn has_lost(&self, side: Side) -> bool {
        self.standing().all(|(_, fighter)| fighter.side != side)
    }

    pub(super) fn is_open(&self, cell: IVec2) -> bool {
        self.map.cells().contains(cell) && !self.map.tags_at(cell).any(Tags::SOLID) && !self.props.contains(&cell)
    }

    /// What a step costs if nobody is in the way. There is no step up or down a cliff.
    pub(super) fn step_cost(&self, from: IVec2, to: IVec2) -> Option<f32> {
        match self.rise(from, to) {
            _ if self.props.contains(&to) => None,
            1 => Some(self.rules.uphill),
            -1 | 0 => Some(1.0),
            _ => None,
        }
    }

    /// Where a fighter can get to. Friends let it pass, and enemies do not.
    pub(super) fn reach(&self, who: usize, reach: &mut Reach) {
        let Fighter { side, cell, unit, .. } = self.fighters[who];
        let is_barred = |cell| self.at(cell).is_some_and(|other| self.fighters[other].side != side);
        let nav = self.map.nav().steps(|from, to| self.step_cost(from, to).filter(|_| !is_barred(to)));
        nav.four_ways().reach_into(cell, unit.moves.into(), reach);
    }

    /// The cells of its reach in which it can end a move.
    pub(super) fn stops(&self, who: usize, reach: &Reach) -> impl Iterator<Item = IVec2> {
        reach.cells().filter(move |&cell| self.at(cell).is_none_or(|other| other == who))
    }

    /// A blade cannot cross a cliff, and anything else carries a cell further downhill.
    pub(super) fn in_range(&self, who: usize, from: IVec2, to: IVec2) -> bool {
        let (Unit { weapon, range: [near, far], .. }, rise) = (self.fighters[who].unit, self.rise(from, to));
        let far = i32::from(far) + i32::from(weapon != Weapon::Blade && rise < 0);
        (near.into()..=far).contains(&distance(from, to)) && (weapon != Weapon::Blade || rise.abs() <= 1)
    }

    /// The enemies that it could strike from a cell or, if it heals, the wounded friends.
    pub(super) fn targets(&self, who: usize, from: IVec2) -> impl Iterator<Item = usize> + Clone {
        let me = &self.fighters[who];
        let suits = move |other: &Fighter| {
            if me.heals() { other.side == me.side && other.wounds() > 0 } else { other.side != me.side }
        };
        let in_range =
            self.standing().filter(move |&(index, other)| index != who && self.in_range(who, from, other.cell));
        in_range.filter(move |(_, other)| suits(other)).map(|(index, _)| index)
    }

    /// Everyone whose health a blow changes, and by how much.
    pub(super) fn outcome(&self, who: usize, from: IVec2, target: usize) -> impl Iterator<Item = (usize, i32)> {
        let (me, struck) = (&self.fighters[who], &self.fighters[target]);
        let change =
            if me.heals() { struck.wounds().min(me.unit.attack.into()) } else { -self.damage(who, from, target) };
        let beside = NEIGHBORS.into_iter().filter(|_| me.casts()).filter_map(|side| self.at(struck.cell + side));
        let splashed = beside.filter(|&other| self.fighters[other].side != me.side);
        [(target, change)].into_iter().chain(splashed.map(move |other| (other, (change / 2).min(-1))))
    }

    /// A fighter with a blade hits back at half strength, at an enemy who is in its range.
    pub(super) fn riposte(&self, who: usize, attacker: usize, attacker_cell: IVec2) -> Option<i32> {
        let (me, other) = (&self.fighters[who], &self.fighters[attacker]);
        let can =
            me.unit.weapon == Weapon::Blade && me.side != other.side && self.in_range(who, me.cell, attacker_cell);
        can.then(|| (self.force(who, me.cell, attacker, attacker_cell) / 2).max(1))
    }

    /// What the attacker would take in return for a blow.
    pub(super) fn risk(&self, who: usize, from: IVec2, target: usize) -> Option<i32> {
        self.riposte(target, who, from).filter(|_| self.damage(who, from, target) < self.fighters[target].health)
    }

    /// A blow is the harder if a friend of the attacker stands beside its target.
    fn damage(&self, who: usize, from: IVec2, target: usize) -> i32 {
        let (side, cell) = (self.fighters[who].side, self.fighters[target].cell);
        let flanked =
            self.standing().any(|(index, other)| index != who && other.side == side && distance(other.cell, cell) == 1);
        (self.force(who, from, target, cell) + i32::from(flanked) * i32::from(self.rules.flank_bonus)).max(1)
    }

    pub(super) fn force(&self, who: usize, from: IVec2, target: usize, to: IVec2) -> i32 {
        let (me, other) = (&self.fighters[who], &self.fighters[target]);
        let height = self.rise(to, from).clamp(-TELLING_HEIGHT, TELLING_HEIGHT) * i32::from(self.rules.height_bonus);
        i32::from(me.unit.attack) + height - if me.casts() { 0 } else { other.unit.defence.into() }
    }

    fn rise(&self, from: IVec2, to: IVec2) -> i32 {
        self.map.height_at(to) - self.map.height_at(from)
    }
}
