//! What a battle draws in the world: ranges, the cursor, health and what a blow would do.

use blitpunk::prelude::*;

use super::battle::{Battle, Phase};
use super::board::{Fighter, Side};
use super::field::{Field, feet};
use super::hud::HINTS;
use super::plan::Plan;
use super::scenery::{cells_in_view, middle};
use crate::arcade::palette;

const NUMBER: TextStyle = TextStyle::new().centered().bottom().outline(palette::INK);
const BAR_WIDTH: i32 = 16;
const POPUP_TICKS: u32 = 45;
const POPUP_SIZE: Vec2 = vec2(24.0, 18.0);

fn mark(screen: &mut Screen, animation: &str, position: Vec2, alpha: f32) {
    let graphic = Graphic::new("sprites/markers.png").playing(animation).advanced(screen.ticks());
    screen.draw(graphic.styled(Style::new().alpha(alpha)), position);
}

fn standing<'a>(battle: &'a Battle, field: &'a Field) -> impl Iterator<Item = (&'a Fighter, Vec2)> {
    battle.board.standing().filter_map(|(_, fighter)| Some((fighter, field.world.body(fighter.figure)?.position)))
}

pub(super) fn draw_on_ground(battle: &Battle, field: &Field, screen: &mut Screen) {
    let (board, reach) = (&battle.board, &battle.reach);
    if let Some(who) = battle.shown() {
        let alpha = if battle.selected().is_some() { 1.0 } else { 0.55 };
        if board.fighters[who].side == Side::Heroes {
            board.stops(who, reach).for_each(|cell| mark(screen, "move", middle(cell), alpha));
            let can_be_struck =
                |&(other, _): &(usize, _)| board.best_blow(who, reach, |target| target == other).is_some();
            board
                .standing()
                .filter(can_be_struck)
                .for_each(|(_, other)| mark(screen, "target", middle(other.cell), alpha));
        } else {
            let is_threatened = |&cell: &IVec2| {
                board.is_open(cell) && board.stops(who, reach).any(|stop| board.in_range(who, stop, cell))
            };
            cells_in_view(screen).filter(is_threatened).for_each(|cell| mark(screen, "attack", middle(cell), alpha));
        }
    }
    if let Phase::Aiming(who, _) = battle.phase {
        let from = board.fighters[who].cell;
        let in_range = cells_in_view(screen).filter(|&cell| board.is_open(cell) && board.in_range(who, from, cell));
        in_range.for_each(|cell| mark(screen, "attack", middle(cell), 0.55));
        board.targets(who, from).for_each(|target| mark(screen, "target", middle(board.fighters[target].cell), 1.0));
    }
    if let Phase::Moving(_) = battle.phase
        && let Some(trail) = battle.intent().and_then(|plan| reach.trail_to(plan.cell))
    {
        trail.cells().skip(1).for_each(|cell| mark(screen, "step", middle(cell), 1.0));
    }
    for (fighter, position) in standing(battle, field) {
        mark(screen, if fighter.side == Side::Heroes { "friend" } else { "foe" }, position - vec2(0.0, 7.0), 1.0);
    }
}

pub(super) fn draw_overhead(battle: &Battle, field: &Field, screen: &mut Screen) {
    standing(battle, field).for_each(|(fighter, position)| draw_health(fighter, position, screen));
    if battle.selected().is_some() || matches!(battle.phase, Phase::Choosing) {
        screen.animation("sprites/cursor.png", "idle", middle(battle.cursor));
    }
    if let Some((who, plan)) = battle.selected().zip(battle.intent()) {
        draw_forecast(battle, who, plan, screen);
    }
    if let Phase::Striking(strike) = battle.phase
        && let Some((shot, position)) = strike.shot(&battle.board, battle.age)
    {
        screen.draw(shot, position);
    }
    for &Fighter { cell, change: (change, age), .. } in
        battle.board.fighters.iter().filter(|fighter| fighter.change.1 < POPUP_TICKS)
    {
        let progress = age as f32 / POPUP_TICKS as f32;
        let style =
            NUMBER.scale(2).color(if change > 0 { palette::LIME } else { palette::WHITE }).alpha(4.0 - 4.0 * progress);
        let place = feet(cell) - vec2(0.0, 10.0 + 14.0 * Ease::ExpoOut.apply(progress));
        screen.text_with(change.abs(), in_sight(place, POPUP_SIZE, screen.view()), style);
    }
}

/// Moves the middle of a label's lower edge so that all of the label is in the view, and under the hints.
fn in_sight(place: Vec2, size: Vec2, view: Rect) -> Vec2 {
    let min = view.min + vec2(size.x / 2.0, HINTS.height as f32 + size.y);
    place.max(min).min(view.max - vec2(size.x / 2.0, 0.0))
}

fn draw_health(fighter: &Fighter, feet: Vec2, screen: &mut Screen) {
    let corner = math::floor(feet) + ivec2(-BAR_WIDTH / 2, 2);
    let filled = (fighter.health * BAR_WIDTH / i32::from(fighter.unit.health)).max(1);
    screen.fill(Region::at(corner - 1, ivec2(BAR_WIDTH + 2, 4)), palette::INK);
    screen.fill(
        Region::at(corner, ivec2(filled, 2)),
        if fighter.side == Side::Heroes { palette::SKY } else { palette::RED },
    );
    if fighter.leader {
        screen.animation("sprites/icons.png", "star", (corner - ivec2(4, 0)).as_vec2());
    }
}

/// Over each fighter, what the blow under the cursor would do to it.
fn draw_forecast(battle: &Battle, who: usize, Plan { cell, target }: Plan, screen: &mut Screen) {
    let (board, Some(target)) = (&battle.board, target) else { return };
    let outcome =
        board.outcome(who, cell, target).map(|(victim, change)| (victim, board.fighters[victim].cell, change));
    for (victim, cell, change) in outcome.chain(board.risk(who, cell, target).map(|damage| (who, cell, -damage))) {
        let is_fatal = board.fighters[victim].health + change <= 0;
        let size = vec2(if is_fatal { 30.0 } else { 18.0 }, 11.0);
        let place = in_sight(feet(cell) - vec2(0.0, 22.0), size, screen.view());
        let color = if change > 0 {
            palette::LIME
        } else if victim == who {
            palette::PEACH
        } else {
            palette::GOLD
        };
        screen.fill(Rect::centered(place - vec2(0.0, 5.0), size), palette::INK.with_alpha(0.8));
        screen.text_with(
            format_args!("{change:+}"),
            place - vec2(if is_fatal { 5.0 } else { 0.0 }, 0.0),
            NUMBER.color(color),
        );
        if is_fatal {
            screen.animation("sprites/icons.png", "skull", place + vec2(9.0, -5.0));
        }
    }
}
