//! What appears over a round.

use blitpunk::Ease;
use blitpunk::prelude::*;

use super::palette::{GOLD, INK, MIST, RED, SILVER, WHITE};
use super::{Cabinet, Choice, Outcome, controls};

const HEADING: TextStyle = TextStyle::new().scale(3).centered().middle().outline(INK);
const LINE: TextStyle = TextStyle::new().centered().middle().outline(INK);
const SHADE: f32 = 0.6;
/// A player is still hammering on fire when a round ends, and must not choose anything by that.
const DEAF_TICKS: u32 = 50;
const NOTICE_TICKS: u32 = 480;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pause(Menu<Choice>);

impl Pause {
    pub(super) fn new(tick: &mut Tick) -> Self {
        tick.play("stock:move.sfx");
        let menu = Menu::at(tick.screen_size() / 2 - ivec2(0, 32)).item("Resume", Choice::Resume);
        Pause(menu.item("Restart", Choice::Retry).item("Options", Choice::Options).item("Title screen", Choice::Title))
    }

    pub(super) fn update(&mut self, tick: &mut Tick) -> Option<Choice> {
        if tick.pressed(Action::PAUSE) || tick.pressed(Action::CANCEL) {
            Some(Choice::Resume)
        } else {
            self.0.update(tick)
        }
    }

    pub(super) fn draw(&self, cabinet: &Cabinet, mode: Name, screen: &mut Screen) {
        screen.clear(INK.with_alpha(SHADE));
        screen.text_with("Paused", above(&self.0, 28), HEADING.color(WHITE));
        screen.menu(&self.0);
        controls::draw(cabinet, cabinet.mode(mode).map_or(1, |mode| mode.players), screen);
    }
}

/// The verdict on a round, and its score.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Ending {
    won: bool,
    heading: Name,
    color: Color,
    score: u32,
    to_beat: u32,
    menu: Menu<Choice>,
    age: u32,
}

impl Ending {
    pub(super) fn new(
        outcome: Outcome,
        verdict: Option<(&str, Color)>,
        score: u32,
        to_beat: u32,
        tick: &mut Tick,
    ) -> Self {
        let won = outcome == Outcome::Won;
        let (usual, again, sound) = match won {
            true => (("Victory!", GOLD), "Play again", "stock:win.sfx"),
            false => (("Game over", RED), "Try again", "stock:lose.sfx"),
        };
        tick.play(sound);
        let menu = Menu::at(tick.screen_size() / 2 + ivec2(0, 30)).item(again, Choice::Retry);
        let menu = menu.item("Title screen", Choice::Title);
        let (heading, color) = verdict.unwrap_or(usual);
        Ending { won, heading: heading.into(), color, score, to_beat, menu, age: 0 }
    }

    pub(super) fn outcome(&self) -> Outcome {
        if self.won { Outcome::Won } else { Outcome::Lost }
    }

    pub(super) fn update(&mut self, tick: &mut Tick) -> Option<Choice> {
        self.age = self.age.saturating_add(1);
        if self.age < DEAF_TICKS { None } else { self.menu.update(tick) }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let arrived = (self.age as f32 / DEAF_TICKS as f32).min(1.0);
        screen.clear(INK.with_alpha(SHADE * Ease::QuadOut.apply(arrived)));
        let drop = vec2(0.0, (Ease::BounceOut.apply(arrived) - 1.0) * screen.size().y as f32 / 2.0);
        screen.text_with(self.heading, above(&self.menu, 80) + drop, HEADING.color(self.color));
        let counted = (f64::from(self.score) * f64::from(arrived)) as u32;
        screen.text_with(counted, above(&self.menu, 44), LINE.scale(2).color(WHITE).alpha(arrived));
        if self.age < DEAF_TICKS {
            return;
        }
        if self.score > self.to_beat {
            let color = if (self.age / 12).is_multiple_of(2) { GOLD } else { MIST };
            screen.text_with("★ New best! ★", above(&self.menu, 24), LINE.color(color));
        } else {
            screen.text_with(format_args!("Best {}", self.to_beat), above(&self.menu, 24), LINE.color(SILVER));
        }
        screen.menu(&self.menu);
    }
}

fn above(menu: &Menu<Choice>, pixels: i32) -> Vec2 {
    let region = menu.region();
    ivec2(region.x + region.width / 2, region.y - pixels).as_vec2()
}

/// Tells the player for a while that a save went wrong.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Notice {
    text: String,
    age: u32,
}

impl Notice {
    pub(super) fn new(text: String) -> Self {
        Notice { text, age: 0 }
    }

    /// The same a tick later, unless its time is up.
    pub(super) fn older(self) -> Option<Self> {
        (self.age < NOTICE_TICKS).then_some(Notice { age: self.age + 1, ..self })
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        screen.notice(&self.text);
    }
}
