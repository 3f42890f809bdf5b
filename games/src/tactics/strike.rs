//! One blow, from the swing to the riposte.

use blitpunk::prelude::*;

use super::battle::{Battle, Phase, face};
use super::board::{Board, Fighter, Side, distance};
use super::data::Weapon;
use super::field::{CHEST, Field, feet};
use crate::arcade::palette;

/// Ticks into the `attack` animation at which the blade lands or the shot leaves.
const RELEASE: u32 = 11;
const TICKS_A_CELL: u32 = 4;
const RECOVERY: u32 = 24;
/// The most fighters that one blow can touch: its target, and four beside that.
const MOST_VICTIMS: usize = 5;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Strike {
    who: usize,
    target: usize,
    /// The damage, if this is a riposte.
    riposte: Option<i32>,
}

impl Strike {
    pub(super) fn new(who: usize, target: usize) -> Strike {
        Strike { who, target, riposte: None }
    }

    /// The arrow or spell, and where it is, while it flies.
    pub(super) fn shot(self, board: &Board, age: u32) -> Option<(Graphic, Vec2)> {
        let [from, to] = [self.who, self.target].map(|who| feet(board.fighters[who].cell) + CHEST);
        let (animation, arc) = match board.fighters[self.who].unit.weapon {
            Weapon::Arrow => ("arrow", 40.0),
            Weapon::Bolt => ("bolt", 0.0),
            Weapon::Curse => ("curse", 0.0),
            Weapon::Blade | Weapon::Salve => return None,
        };
        let flown = age.checked_sub(RELEASE).filter(|_| age < self.impact(board))? as f32
            / (self.impact(board) - RELEASE) as f32;
        let heading = math::heading(to - from - Vec2::Y * arc * (1.0 - 2.0 * flown));
        let graphic =
            Graphic::new("sprites/shots.png").playing(animation).advanced(age).styled(Style::new().angle(heading));
        Some((graphic, from.lerp(to, flown) - Vec2::Y * arc * flown * (1.0 - flown)))
    }

    fn impact(self, board: &Board) -> u32 {
        let (me, target) = (&board.fighters[self.who], &board.fighters[self.target]);
        RELEASE + if me.unit.weapon == Weapon::Blade { 0 } else { distance(me.cell, target.cell) as u32 * TICKS_A_CELL }
    }
}

impl Battle {
    pub(super) fn strike(&mut self, strike: Strike, field: &mut Field, tick: &mut Tick) {
        let (Strike { who, target, riposte }, impact) = (strike, strike.impact(&self.board));
        let [me, other] = [who, target].map(|who| self.board.fighters[who]);
        if self.age == 1 {
            self.cursor = other.cell;
            if let Some(body) = field.world.body_mut(me.figure) {
                face(body, feet(other.cell));
                body.graphic.restart("attack");
            }
            tick.play(if me.casts() || me.heals() { "sounds/spell.sfx" } else { "sounds/swing.sfx" });
        } else if self.age == impact {
            self.land(strike, field, tick);
        } else if self.age >= impact + RECOVERY {
            match (riposte, self.board.riposte(target, who, me.cell).filter(|_| other.stands())) {
                (None, Some(damage)) => {
                    self.enter(Phase::Striking(Strike { who: target, target: who, riposte: Some(damage) }))
                }
                (None, None) => self.finish(who, tick),
                (Some(_), _) => self.finish(target, tick),
            }
        }
    }

    fn land(&mut self, Strike { who, target, riposte }: Strike, field: &mut Field, tick: &mut Tick) {
        let (me, mut changes) = (self.board.fighters[who], [None; MOST_VICTIMS]);
        match riposte {
            Some(damage) => changes[0] = Some((target, -damage)),
            None => changes
                .iter_mut()
                .zip(self.board.outcome(who, me.cell, target))
                .for_each(|(slot, change)| *slot = Some(change)),
        }
        let (effect, sound) = match me.unit.weapon {
            Weapon::Blade | Weapon::Arrow => (field.effects.hit, "sounds/hit.sfx"),
            Weapon::Bolt => (field.effects.bolt, "sounds/burst.sfx"),
            Weapon::Curse => (field.effects.curse, "sounds/burst.sfx"),
            Weapon::Salve => (field.effects.heal, "sounds/heal.sfx"),
        };
        field.particles.emit(effect, feet(self.board.fighters[target].cell) + CHEST);
        tick.play(sound);
        for (victim, change) in changes.into_iter().flatten() {
            self.change_health(victim, change, field, tick);
        }
    }

    fn change_health(&mut self, who: usize, change: i32, field: &mut Field, tick: &mut Tick) {
        let fighter = &mut self.board.fighters[who];
        (fighter.health, fighter.change) = ((fighter.health + change).max(0), (change, 0));
        if let Some(Body { graphic, .. }) = field.world.body_mut(fighter.figure) {
            graphic.style.flash = if change > 0 { palette::LIME } else { palette::WHITE };
            if change < 0 {
                graphic.restart(if fighter.stands() { "hurt" } else { "fall" });
                field.particles.emit(field.effects.sparks, feet(fighter.cell) + CHEST);
                field.camera.shake(if fighter.stands() { 1.5 } else { 3.5 }, 14);
            }
        }
        if !fighter.stands() {
            self.score +=
                u32::from(fighter.side == Side::Foes) * u32::from(fighter.unit.points) * u32::from(fighter.level);
            tick.play("sounds/fall.sfx");
            let Fighter { side, leader, .. } = *fighter;
            for other in (0..self.board.fighters.len()).filter(|_| leader) {
                let follower = self.board.fighters[other];
                if follower.side == side && follower.stands() {
                    self.change_health(other, -follower.health, field, tick);
                }
            }
        }
    }
}
