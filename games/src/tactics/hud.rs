//! What is drawn over the field: the bar below it, hints and banners.

use std::fmt::Display;

use blitpunk::Phrase;
use blitpunk::prelude::*;

use super::battle::{Battle, Phase};
use super::board::{Fighter, Side};
use super::{END_TURN, NEXT, SKIP};
use crate::arcade::palette::{GOLD, INK, NIGHT, RED, SILVER, SKY, SLATE, WHITE};

pub(super) const BOARD: Region = Region::new(0, 0, 480, 240);
pub(super) const HINTS: Region = Region::new(0, 0, BOARD.width, 14);
const BAR: Region = Region::new(0, 240, 480, 30);
pub(super) const END_TURN_BUTTON: Region = Region::new(402, 246, 76, 19);
/// These two show while a hero is being given orders.
pub(super) const UNDO_BUTTON: Region = Region::new(328, 244, 34, 23);
pub(super) const WAIT_BUTTON: Region = Region::new(365, 244, 34, 23);
pub(super) const SKIP_BUTTON: Region = Region::new(400, 4, 76, 19);

const TEXT: TextStyle = TextStyle::new().color(WHITE).shadow(INK);

pub(super) fn is_clicked(button: Region, tick: &Tick) -> bool {
    tick.player(0).pressed(Action::CLICK) && button.covers(tick.player(0).pointer())
}

pub(super) fn draw_skip(screen: &mut Screen) {
    draw_button(screen, SKIP_BUTTON, SKIP, "Skip");
}

pub(super) fn draw(battle: &Battle, score: u32, screen: &mut Screen) {
    screen.fill(BAR, NIGHT);
    screen.fill(Region { height: 1, ..BAR }, GOLD);
    screen.fill(Region { y: BAR.y + 1, height: 1, ..BAR }, INK);
    match battle.board.at(battle.cursor).or(battle.selected()) {
        Some(who) => draw_card(&battle.board.fighters[who], screen),
        None => {
            screen.text_with(screen.translate(battle.title), vec2(6.0, 245.0), TEXT.color(GOLD));
            screen.text_with(screen.translate(battle.goal), vec2(6.0, 257.0), TEXT.color(SILVER));
        }
    }
    draw_figure(screen, "height", battle.board.map.height_at(battle.cursor), vec2(306.0, 245.0));
    if battle.selected().is_some() {
        for (button, label) in [(UNDO_BUTTON, "Undo"), (WAIT_BUTTON, "Wait")] {
            draw_plate(screen, button);
            screen.text_with(screen.translate(label), button.center(), TEXT.centered().middle());
        }
    } else {
        let turn = Phrase::new("Turn {number}").with("number", battle.turn);
        screen.text_with(screen.translate(turn), vec2(396.0, 245.0), TEXT.right());
        screen.text_with(format_args!("{score:05}"), vec2(396.0, 257.0), TEXT.right().color(GOLD));
    }
    if battle.side == Side::Heroes {
        draw_button(screen, END_TURN_BUTTON, END_TURN, "End turn");
    }
    match battle.phase {
        Phase::Choosing => draw_hints(screen, &[(Action::CONFIRM, "Choose a hero"), (NEXT, "Next")]),
        Phase::Moving(_) => {
            draw_hints(screen, &[(Action::CONFIRM, "Move, or pick a target"), (Action::CANCEL, "Back")])
        }
        Phase::Aiming(who, _) => {
            let deed = if battle.board.at(battle.cursor) == Some(who) { "Wait here" } else { "Pick a target" };
            draw_hints(screen, &[(Action::CONFIRM, deed), (NEXT, "Next"), (Action::CANCEL, "Undo")]);
        }
        Phase::Banner if battle.is_opening() => draw_banner(battle, battle.title.as_str(), battle.goal, GOLD, screen),
        Phase::Banner if battle.side == Side::Heroes => draw_banner(battle, "Your turn", "", SKY, screen),
        Phase::Banner => draw_banner(battle, "Their turn", "", RED, screen),
        Phase::Over { won: true } => {
            let bonus = Phrase::new("Bonus {points}").with("points", battle.bonus());
            draw_banner(battle, "The way is clear", bonus, GOLD, screen);
        }
        Phase::Over { won: false } => draw_banner(battle, "Beaten", "", RED, screen),
        _ => {}
    }
}

fn draw_card(fighter: &Fighter, screen: &mut Screen) {
    let (unit, color) = (fighter.unit, if fighter.side == Side::Heroes { SKY } else { RED });
    let (name, level) =
        (screen.translate(unit.name), screen.translate(Phrase::new("Lv {level}").with("level", fighter.level)));
    screen.text_runs(&[(&name, color), (&"  ", SILVER), (&level, SILVER)], vec2(6.0, 245.0), TEXT);
    screen.text_with(screen.translate(unit.about), vec2(6.0, 257.0), TEXT.color(SILVER));
    draw_figure(screen, "heart", format_args!("{}/{}", fighter.health, unit.health), vec2(104.0, 245.0));
    draw_figure(screen, "attack", unit.attack, vec2(158.0, 245.0));
    draw_figure(screen, "defence", unit.defence, vec2(190.0, 245.0));
    draw_figure(screen, "move", unit.moves, vec2(220.0, 245.0));
    match unit.range {
        [near, far] if near == far => draw_figure(screen, "range", far, vec2(250.0, 245.0)),
        [near, far] => draw_figure(screen, "range", format_args!("{near}-{far}"), vec2(250.0, 245.0)),
    }
}

fn draw_figure(screen: &mut Screen, icon: &str, figure: impl Display, corner: Vec2) {
    screen.animation("sprites/icons.png", icon, corner + 4.0);
    screen.text_with(figure, corner + vec2(12.0, 0.0), TEXT);
}

fn draw_button(screen: &mut Screen, button: Region, action: Action, label: &str) {
    draw_plate(screen, button);
    draw_prompt(screen, action, label, button.position() + 4);
}

fn draw_plate(screen: &mut Screen, button: Region) {
    screen.fill(button, INK.with_alpha(0.7));
    screen.stroke(button, SLATE);
}

fn draw_hints(screen: &mut Screen, hints: &[(Action, &str)]) {
    screen.fill(HINTS, INK.with_alpha(0.55));
    hints.iter().fold(4, |left, &(action, label)| draw_prompt(screen, action, label, ivec2(left, 1)) + 12);
}

/// Says where it ends.
fn draw_prompt(screen: &mut Screen, action: Action, label: &str, mut corner: IVec2) -> i32 {
    if let Some(key) = screen.key(0, action) {
        screen.key_cap(key, corner);
        corner.x += screen.key_cap_size(key).x + 4;
    }
    let label = screen.translate(label);
    screen.text_with(&label, (corner + IVec2::Y).as_vec2(), TEXT);
    corner.x + screen.measure(label, TEXT).x
}

/// It opens from a line, and closes to one.
fn draw_banner<'a>(battle: &Battle, heading: &str, detail: impl Into<Phrase<'a>>, color: Color, screen: &mut Screen) {
    let (heading, detail) = (screen.translate(heading), screen.translate(detail));
    let open = Ease::QuadOut.apply(battle.age.min(battle.banner_ticks().saturating_sub(battle.age)) as f32 / 8.0);
    let (center, detail_height) = (Rect::from(BOARD).center(), screen.measure(&detail, TEXT).y as f32);
    let band = Rect::centered(center, vec2(BOARD.width as f32, (34.0 + detail_height) * open));
    screen.clipped(band, |screen| {
        screen.clear(INK.with_alpha(0.85));
        screen.stroke(Rect::centered(center, band.size() + vec2(4.0, 0.0)), color);
        let slide = vec2((1.0 - open) * 40.0, -detail_height / 2.0);
        screen.text_with(heading, center + slide, TEXT.scale(2).centered().middle().color(color));
        screen.text_with(detail, center + vec2(0.0, 7.0), TEXT.centered());
    });
}
