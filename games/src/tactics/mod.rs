//! Tactics: three turn-based battles, and a story that is told around them.

mod autopilot;
mod battle;
mod board;
mod data;
mod field;
mod hud;
mod markers;
mod muster;
mod orders;
mod plan;
mod scenery;
mod strike;

use blitpunk::prelude::*;

use self::battle::Battle;
use self::field::Field;
use crate::arcade::{Cabinet, Mode, Outcome, Round, Start};

actions!(pub NEXT = "Next unit", END_TURN = "End turn", SKIP = "Skip scene");

/// The game's title, size, controls and content.
pub fn config() -> Config {
    Tactics::CABINET
        .config()
        .version("2")
        .assets(embed!("src/tactics/assets"))
        .bind(0, Action::CANCEL, &[Key::Escape, Key::MouseRight])
        .bind(0, NEXT, &[Key::Q, Key::PadRightBumper])
        .bind(0, END_TURN, &[Key::E, Key::PadNorth])
        .bind(0, SKIP, &[Key::Tab, Key::PadWest])
}

/// The story, from its first scene until it ends or a battle is lost.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tactics {
    field: Field,
    act: Act,
    /// What the battles before this one have scored.
    banked: u32,
    battles_won: u32,
}

#[derive(Clone, Serialize, Deserialize)]
enum Act {
    Story(Box<Cutscene>),
    Battle(Box<Battle>),
}

impl Round for Tactics {
    const CABINET: Cabinet = Cabinet {
        title: "Tactics",
        about: "Carry an ember to the top of the tor, one turn at a time.",
        size: ivec2(480, 270),
        modes: &[Mode { name: "story", label: "Play", about: "Three battles. High ground wins them.", players: 1 }],
        controls: &[
            ("Cursor", &[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT]),
            ("Choose", &[Action::CONFIRM, Action::CLICK]),
            ("Undo", &[Action::CANCEL]),
            ("Next", &[NEXT]),
            ("End turn", &[END_TURN]),
            ("Skip", &[SKIP]),
        ],
    };

    fn start(start: Start, tick: &mut Tick) -> Result<Self> {
        let mut field = Field::new(start, tick)?;
        let act =
            if field.is_skirmish { Act::battle(&mut field, tick) } else { Act::story("intro", &mut field, tick) }?;
        Ok(Tactics { field, act, banked: 0, battles_won: 0 })
    }

    /// The same battle again, with the story's choices kept.
    fn retry(&self, _: Start, tick: &mut Tick) -> Result<Self> {
        let mut field = self.field.clone();
        let act = Act::battle(&mut field, tick)?;
        Ok(Tactics { field, act, ..*self })
    }

    fn update(&mut self, tick: &mut Tick) -> Result<Outcome> {
        let outcome = self.play(tick)?;
        self.field.update(tick)?;
        Ok(outcome)
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.act {
            Act::Story(cutscene) => {
                self.field.draw(screen, |_| {}, |_| {});
                screen.dialogue(cutscene.dialogue());
                hud::draw_skip(screen);
            }
            Act::Battle(battle) => {
                self.field.draw(
                    screen,
                    |screen| markers::draw_on_ground(battle, &self.field, screen),
                    |screen| markers::draw_overhead(battle, &self.field, screen),
                );
                hud::draw(battle, self.score(), screen);
            }
        }
    }

    fn draw_backdrop(screen: &mut Screen) {
        scenery::draw_panorama(screen);
    }

    fn score(&self) -> u32 {
        self.banked + if let Act::Battle(battle) = &self.act { battle.score } else { 0 }
    }

    fn stats(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("battles_won", self.battles_won)]
    }

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        match &self.act {
            Act::Story(cutscene) => autopilot::read(cutscene.dialogue(), pilot),
            Act::Battle(battle) => autopilot::command(battle, &self.field.camera, pilot),
        }
    }

    fn wants_cancel(&self) -> bool {
        matches!(&self.act, Act::Battle(battle) if battle.selected().is_some())
    }
}

impl Tactics {
    fn play(&mut self, tick: &mut Tick) -> Result<Outcome> {
        match &mut self.act {
            Act::Story(cutscene) => {
                if tick.pressed(SKIP) || hud::is_clicked(hud::SKIP_BUTTON, tick) {
                    cutscene.skip();
                }
                match cutscene.update(tick, &mut self.field)?.map(|finale| finale.goto.map(Name::as_str)) {
                    None => {}
                    Some(Some("battle")) => self.act = Act::battle(&mut self.field, tick)?,
                    Some(Some("victory") | None) => return Ok(Outcome::Won),
                    Some(Some(other)) => {
                        let error = Error::new(format_args!("the story cannot go to `{other}`")).in_file(data::STORY);
                        return Err(error.suggesting(other, ["battle", "victory"]));
                    }
                }
            }
            Act::Battle(battle) => match battle.update(&mut self.field, tick) {
                Outcome::Won => {
                    self.battles_won += 1;
                    if self.field.is_skirmish {
                        return Ok(Outcome::Won);
                    }
                    self.banked += battle.score;
                    self.act = Act::story("won", &mut self.field, tick)?;
                }
                outcome => return Ok(outcome),
            },
        }
        Ok(Outcome::Playing)
    }
}

impl Act {
    fn story(id: &str, field: &mut Field, tick: &mut Tick) -> Result<Act> {
        field.clear(Camera::covering(tick.screen_size()), 2.0)?;
        let cutscene = Cutscene::load(tick, data::STORY, field.level, id)?.standing_at(field::FOOTHOLD);
        Ok(Act::Story(Box::new(cutscene)))
    }

    fn battle(field: &mut Field, tick: &mut Tick) -> Result<Act> {
        field.clear(Camera::new(hud::BOARD), 1.0)?;
        Ok(Act::Battle(Box::new(Battle::new(field, tick)?)))
    }
}

#[cfg(test)]
mod tests;
