//! Plays with the mouse. It thinks as the foes do, but also minds what they could do to it in return.

use blitpunk::Reach;
use blitpunk::prelude::*;

use super::battle::{Battle, Phase};
use super::board::{Board, Side, distance};
use super::{hud, scenery};

const TICKS_A_PRESS: u32 = 16;
/// From this turn on it takes any risk, so that no battle is a stand-off.
const PATIENCE: u32 = 12;

/// A choice listens only after a pause in the presses.
pub(super) fn read(dialogue: &Dialogue, pilot: &Pilot) -> InputFrame {
    let period = if dialogue.is_asking() { 2 * TICKS_A_PRESS } else { TICKS_A_PRESS };
    InputFrame::NONE.hold_if(Action::CONFIRM, pilot.ticks().is_multiple_of(period))
}

pub(super) fn command(battle: &Battle, camera: &Camera, pilot: &Pilot) -> InputFrame {
    let board = &battle.board;
    let cell_of = |who: usize| board.fighters[who].cell;
    let cell = match battle.phase {
        _ if battle.age < TICKS_A_PRESS => None,
        Phase::Choosing => board.ready(Side::Heroes).next().map(cell_of),
        Phase::Moving(who) => safest_useful_stop(battle, who),
        Phase::Aiming(who, _) => Some(cell_of(board.best_target(who).unwrap_or(who))),
        _ => None,
    };
    if battle.selected().is_some_and(|who| cell == Some(cell_of(who)) && board.best_target(who).is_none()) {
        return pilot.tap(Action::CLICK).point(hud::WAIT_BUTTON.center());
    }
    let pixel = camera.to_screen(scenery::middle(cell.unwrap_or(battle.cursor)));
    match cell {
        Some(_) if camera.viewport.covers(pixel) => pilot.tap(Action::CLICK).point(pixel),
        // On a map that scrolls, stirring the pointer at the edge brings the cell into view.
        Some(_) => InputFrame::NONE
            .point(pixel.clamp(Vec2::ZERO, camera.viewport.size().as_vec2() - 2.0) + (pilot.ticks() % 2) as f32),
        None => InputFrame::NONE.point(pixel),
    }
}

fn safest_useful_stop(battle: &Battle, who: usize) -> Option<IVec2> {
    let (board, me) = (&battle.board, &battle.board.fighters[who]);
    let foes = board.standing().filter(|(_, fighter)| fighter.side == Side::Foes && battle.turn < PATIENCE);
    let threats: Vec<(usize, Reach)> = foes.map(|(foe, _)| (foe, reach_of(board, foe))).collect();
    let danger = |cell| -> i32 {
        let in_reach = threats.iter().filter(|(foe, reach)| reach.cells().any(|from| board.in_range(*foe, from, cell)));
        in_reach.map(|&(foe, _)| board.force(foe, cell, who, cell)).sum()
    };
    let onward = board.plan(who, &battle.reach, battle.turn).cell;
    board.stops(who, &battle.reach).max_by_key(|&cell| {
        let gain = board.targets(who, cell).map(|target| board.worth(who, cell, target)).max().unwrap_or(0);
        // Harm weighs more, the more of its health it would take.
        let fear = (danger(cell).pow(2) / me.health).min(2 * me.health);
        2 * (gain - fear) - distance(cell, onward)
    })
}

fn reach_of(board: &Board, who: usize) -> Reach {
    let mut reach = Reach::default();
    board.reach(who, &mut reach);
    reach
}
