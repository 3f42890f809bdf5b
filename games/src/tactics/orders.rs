//! The player's turn, by mouse, keys or pad.

use blitpunk::prelude::*;

use super::battle::{Battle, Phase};
use super::board::Side;
use super::field::{Field, feet};
use super::plan::Plan;
use super::strike::Strike;
use super::{END_TURN, NEXT, hud};

/// A press that comes this soon after a step of an order is the second half of a double click.
const DOUBLE_CLICK: u32 = 20;

impl Battle {
    pub(super) fn take_orders(&mut self, field: &mut Field, tick: &mut Tick) {
        let clicked = self.move_cursor(&field.camera, tick);
        if tick.pressed(END_TURN) || hud::is_clicked(hud::END_TURN_BUTTON, tick) {
            self.end_turn(tick);
        } else if tick.pressed(Action::CANCEL) || hud::is_clicked(hud::UNDO_BUTTON, tick) {
            self.undo(field, tick);
        } else if let Some(who) = self.selected().filter(|_| hud::is_clicked(hud::WAIT_BUTTON, tick)) {
            tick.play("sounds/select.sfx");
            self.finish(who, tick);
        } else if tick.pressed(NEXT) {
            self.cycle(tick);
        } else if clicked || tick.pressed(Action::CONFIRM) {
            let obeyed = self.choose(clicked, tick).is_some();
            tick.play(if obeyed { "sounds/select.sfx" } else { "sounds/refuse.sfx" });
        }
    }

    /// What choosing the cell under the cursor would have the selected hero do. Choosing a target is a short way to
    /// walk to the best place and strike from there.
    pub(super) fn intent(&self) -> Option<Plan> {
        let (board, other) = (&self.board, self.board.at(self.cursor));
        match self.phase {
            Phase::Moving(who) if board.stops(who, &self.reach).any(|stop| stop == self.cursor) => {
                Some(Plan { cell: self.cursor, target: None })
            }
            Phase::Moving(who) => board.best_blow(who, &self.reach, |target| Some(target) == other),
            Phase::Aiming(who, _) => {
                let cell = board.fighters[who].cell;
                let target = board.targets(who, cell).find(|&target| Some(target) == other);
                (target.is_some() || cell == self.cursor).then_some(Plan { cell, target })
            }
            _ => None,
        }
    }

    /// Says whether a cell was clicked.
    fn move_cursor(&mut self, camera: &Camera, tick: &mut Tick) -> bool {
        let (mouse, cells, before) = (tick.player(0), self.board.map.cells(), self.cursor);
        let pointed = self.board.map.cell_at(camera.to_world(mouse.pointer()));
        let is_on_board = hud::BOARD.covers(mouse.pointer()) && cells.contains(pointed);
        let stepped = self.cursor + self.repeat.update(tick);
        if is_on_board && (mouse.pointer_moved() || mouse.pressed(Action::CLICK)) {
            self.cursor = pointed;
        } else if stepped != before && cells.contains(stepped) {
            self.cursor = stepped;
            tick.play("sounds/cursor.sfx");
        }
        is_on_board && mouse.pressed(Action::CLICK)
    }

    /// `None` if there is nothing to do with the cell under the cursor. No click on a hero spends its turn: the mouse
    /// has the Wait button for that.
    fn choose(&mut self, by_click: bool, tick: &mut Tick) -> Option<()> {
        let is_on_self = self.selected().is_some() && self.board.at(self.cursor) == self.selected();
        let is_hasty = self.age < DOUBLE_CLICK;
        let pointed_hero = self.board.ready(Side::Heroes).find(|&who| self.board.fighters[who].cell == self.cursor);
        match (self.phase, self.intent()) {
            // Someone who is still tapping through the scene before must stop, for a press to count.
            (Phase::Moving(_), _) if is_on_self && is_hasty && !by_click => self.age = 0,
            (Phase::Moving(who), _)
                if is_on_self && (is_hasty || by_click && self.board.best_target(who).is_none()) => {}
            (Phase::Moving(who), Some(plan)) => self.carry_out(who, plan),
            (Phase::Aiming(..), Some(_)) if by_click && is_on_self || !by_click && is_hasty => {}
            (Phase::Aiming(who, _), Some(Plan { target: Some(target), .. })) => {
                self.enter(Phase::Striking(Strike::new(who, target)))
            }
            (Phase::Aiming(who, _), Some(_)) => self.finish(who, tick),
            // A hero who has not left its cell can still be sent anywhere.
            (Phase::Aiming(who, from), None) if from == self.board.fighters[who].cell => {
                self.enter(Phase::Moving(who));
                return self.choose(by_click, tick);
            }
            (Phase::Aiming(who, _), None) => {
                let next = pointed_hero?;
                self.board.fighters[who].has_acted = true;
                self.enter(Phase::Moving(next));
            }
            _ => self.enter(Phase::Moving(pointed_hero?)),
        }
        Some(())
    }

    fn undo(&mut self, field: &mut Field, tick: &mut Tick) {
        let Some(who) = self.selected() else { return };
        if let Phase::Aiming(_, from) = self.phase {
            self.board.fighters[who].cell = from;
            if let Some(body) = field.world.body_mut(self.board.fighters[who].figure) {
                body.position = feet(from);
            }
            self.enter(Phase::Moving(who));
        } else {
            self.enter(Phase::Choosing);
        }
        self.cursor = self.board.fighters[who].cell;
        tick.play("sounds/cursor.sfx").pitch(0.7);
    }

    /// Puts the cursor on the next target or, with none to pick, on the next hero who has yet to act.
    fn cycle(&mut self, tick: &mut Tick) {
        let (board, present) = (&self.board, self.board.at(self.cursor));
        let comes_first = |&who: &usize| (Some(who) <= present, who);
        let next = match self.phase {
            Phase::Aiming(who, _) => board.targets(who, board.fighters[who].cell).chain([who]).min_by_key(comes_first),
            _ => board.ready(Side::Heroes).min_by_key(comes_first),
        };
        let Some(next) = next else { return };
        self.cursor = board.fighters[next].cell;
        if let Phase::Moving(_) = self.phase {
            self.enter(Phase::Moving(next));
        }
        tick.play("sounds/cursor.sfx");
    }
}
