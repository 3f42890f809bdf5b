//! Tanks: a top-down shooter on Tiled maps, for one player or for two on a split screen.

mod autopilot;
mod battle;
mod bot;
mod campaign;
mod effects;
mod field;
mod ground;
mod hud;
mod jam;
mod pickup;
mod scene;
mod shell;
mod stats;
mod tank;
#[cfg(test)]
mod tests;
mod unit;

use blitpunk::prelude::*;

use self::battle::Battle;
use self::campaign::Campaign;
use crate::arcade::{Cabinet, Mode, Outcome, Round, Start, palette};

actions!(pub FIRE = "Fire");
tags!(TANK, WATER, BREAKABLE);

/// The tiles that no tank can cross. Shells and sight stop only at what is solid.
const IMPASSABLE: Tags = Tags::SOLID.with(WATER);
/// All that stops a tank.
const OBSTACLES: Tags = IMPASSABLE.with(TANK);

/// The game's title, size, controls and content.
pub fn config() -> Config {
    // Cheap keyboards never block a modifier. But in a browser, one player's Ctrl and the other's W close the tab, and
    // Windows offers Sticky Keys to whoever taps Shift five times. So no prompt names Shift.
    let beside_the_arrows: &[Key] =
        if cfg!(target_family = "wasm") { &[Key::Enter] } else { &[Key::RightCtrl, Key::Enter] };
    (Tanks::CABINET.config().version("2").assets(embed!("src/tanks/assets")))
        .bind(0, FIRE, beside_the_arrows)
        .bind(0, FIRE, &[Key::PadSouth])
        .bind(1, FIRE, &[Key::F, Key::LeftShift, Key::PadSouth])
        .bind(1, Action::UP, &[Key::W])
        .bind(1, Action::LEFT, &[Key::A])
        .bind(1, Action::DOWN, &[Key::S])
        .bind(1, Action::RIGHT, &[Key::D])
}

/// One game of tanks: a mode's levels, fought one after another.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tanks {
    campaign: Campaign,
    battle: Battle,
}

impl Round for Tanks {
    const CABINET: Cabinet = Cabinet {
        title: "Tanks",
        about: "Outdrive and outshoot tanks that hunt you, alone or on a split screen.",
        size: ivec2(480, 270),
        modes: &[
            Mode { name: "story", label: "Story", about: "Five battles. Your progress is saved.", players: 1 },
            Mode { name: "arcade", label: "Arcade", about: "Five battles, and only one tank.", players: 1 },
            Mode { name: "coop", label: "Co-op", about: "Five battles, side by side.", players: 2 },
            Mode { name: "versus", label: "Versus", about: "A duel in the arena.", players: 2 },
            Mode { name: "deathmatch", label: "Deathmatch", about: "You and the bots, all against all.", players: 1 },
            Mode { name: "deathmatch2", label: "Deathmatch for two", about: "Two of you, and the bots.", players: 2 },
        ],
        controls: &[
            ("Turn", &[Action::LEFT, Action::RIGHT]),
            ("Drive", &[Action::UP, Action::DOWN]),
            ("Fire", &[FIRE]),
        ],
    };

    fn start(start: Start, tick: &mut Tick) -> Result<Self> {
        Tanks::at(Campaign::begin(start, tick)?, tick)
    }

    fn retry(&self, start: Start, tick: &mut Tick) -> Result<Self> {
        if self.campaign.rules.retries { Tanks::at(self.campaign.clone(), tick) } else { Tanks::start(start, tick) }
    }

    fn update(&mut self, tick: &mut Tick) -> Result<Outcome> {
        let outcome = self.battle.update(tick);
        if outcome == Outcome::Won && self.campaign.advance(self.battle.field.tallies(), tick) {
            self.battle = Battle::new(&self.campaign, tick)?;
            return Ok(Outcome::Playing);
        }
        Ok(outcome)
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(palette::INK);
        screen.split(
            &self.battle.field.stage.cameras,
            |screen, _| scene::draw(screen, &self.battle),
            |screen, player| hud::draw(screen, self, player),
        );
    }

    fn draw_backdrop(screen: &mut Screen) {
        scene::draw_parade(screen);
    }

    fn score(&self) -> u32 {
        self.battle.field.tallies().map(|tally| tally.score).max().unwrap_or(0)
    }

    fn stats(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        let kills = self.battle.field.tallies().map(|tally| tally.kills).max().unwrap_or(0);
        [("kills", kills), ("level", self.campaign.level_number())]
    }

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        autopilot::drive(&self.battle, pilot)
    }

    fn verdict(&self) -> Option<(&'static str, Color)> {
        self.battle.field.champion().map(|crew| (crew.livery.verdict.as_str(), crew.livery.color))
    }
}

impl Tanks {
    /// The start of the level that the campaign has come to.
    fn at(campaign: Campaign, tick: &mut Tick) -> Result<Self> {
        Ok(Tanks { battle: Battle::new(&campaign, tick)?, campaign })
    }
}
