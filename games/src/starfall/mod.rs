//! Starfall: a vertical shooter, with formations on paths and bullets by the thousand.

mod autopilot;
mod boss;
mod enemy;
mod gun;
mod hud;
mod pickup;
mod sector;
mod ship;
mod stats;
mod thing;

use blitpunk::prelude::*;

use self::boss::Boss;
use self::enemy::Enemy;
use self::sector::Sector;
use self::ship::Ship;
use self::stats::Stats;
use self::thing::{Battle, Thing};
use crate::arcade::{Cabinet, Mode, Outcome, Round, Start, palette};

actions!(pub FIRE = "Fire", BOMB = "Bomb", SLOW = "Slow");
tags!(SHIP, ENEMY, BOSS, BULLET, PICKUP);

const LEVELS: &str = "levels/starfall.ogmo";
/// Everything that flies is placed on the screen. Only the ground scrolls.
const ARENA: Rect = Rect::new(0.0, 0.0, 320.0, 360.0);
/// More than the last boss has in the air.
const MOST_THINGS: usize = 2560;
const FADE_TIME: u32 = 30;

/// The game's title, size, controls and content.
pub fn config() -> Config {
    // Windows offers Sticky Keys to whoever taps Shift five times, so the prompts name another key.
    (Starfall::CABINET.config().version("2").assets(embed!("src/starfall/assets")))
        .bind(0, FIRE, &[Key::Space, Key::X, Key::PadSouth])
        .bind(0, BOMB, &[Key::C, Key::PadWest])
        .bind(0, SLOW, &[Key::Z, Key::LeftShift, Key::PadEast])
}

/// One sortie, until the last ship is lost or the last boss falls.
#[derive(Clone, Serialize, Deserialize)]
pub struct Starfall {
    world: World<Thing>,
    battle: Battle,
    phase: StateMachine<Phase>,
    is_endless: bool,
    next_ship: Alarm,
}

/// How far a level has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Approach,
    Warning,
    Duel,
    Cleared,
}

impl Round for Starfall {
    const CABINET: Cabinet = Cabinet {
        title: "Starfall",
        about: "Thread a storm of bullets, and bring down three flagships.",
        size: ivec2(320, 360),
        modes: &[
            Mode { name: "campaign", label: "Campaign", about: "Three levels, and a boss for each.", players: 1 },
            Mode { name: "endless", label: "Endless", about: "Round and round, fiercer each time.", players: 1 },
        ],
        controls: &[
            ("Fly", &[Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT]),
            ("Fire", &[FIRE]),
            ("Bomb", &[BOMB]),
            ("Slow", &[SLOW]),
        ],
    };

    fn prepare(setup: &mut Setup) -> Result {
        setup.preload(gun::pointed_bullet())
    }

    fn start(start: Start, tick: &mut Tick) -> Result<Self> {
        let first = Tilemap::load(tick, start.map.unwrap_or(LEVELS.into()))?;
        let map = start.level.map_or(Ok(first.clone()), |level| first.with_level(level))?;
        Starfall::over(map, start, tick)
    }

    /// The campaign goes on from the level that was lost, with no score.
    fn retry(&self, start: Start, tick: &mut Tick) -> Result<Self> {
        if self.is_endless {
            Starfall::start(start, tick)
        } else {
            Starfall::over(self.battle.sector.map.clone(), start, tick)
        }
    }

    fn update(&mut self, tick: &mut Tick) -> Result<Outcome> {
        self.world.update(tick, &mut self.battle);
        self.battle.particles.update();
        self.battle.camera.update();
        if self.world.count(SHIP) == 0 && self.next_ship.update() {
            if self.battle.lives == 0 {
                return Ok(Outcome::Lost);
            }
            Ship::launch(&mut self.world, &self.battle);
            self.next_ship.restart();
        }
        self.direct(tick)
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(palette::INK);
        screen.through(&self.battle.camera, |screen| {
            hud::draw_ground(screen, &self.battle.sector.map, &self.battle.sector.camera);
            screen.world_with(&self.world, |screen, body, thing, at| {
                screen.body(body, at);
                if let Thing::Ship(ship) = thing {
                    ship.draw_shield_and_core(screen, at);
                }
            });
            screen.particles(&self.battle.particles);
        });
        hud::draw(screen, self);
    }

    fn draw_backdrop(screen: &mut Screen) {
        hud::draw_patrol(screen);
    }

    fn score(&self) -> u32 {
        self.battle.score
    }

    fn stats(&self) -> impl IntoIterator<Item = (&'static str, u32)> {
        [("level", self.battle.level()), ("bullets", self.world.count(BULLET) as u32)]
    }

    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        autopilot::fly(&self.world, &self.battle.stats, pilot)
    }
}

impl Starfall {
    fn over(map: Tilemap, start: Start, tick: &mut Tick) -> Result<Self> {
        let stats: Data<Stats> = tick.load("stats.xml")?;
        let next_ship = Alarm::after(stats.pause);
        let battle = Battle::new(Sector::new(map, &stats, tick)?, stats, tick);
        let mut world = World::new(tick);
        world.reserve(MOST_THINGS);
        Ship::launch(&mut world, &battle);
        let phase = StateMachine::new(Phase::Approach);
        Ok(Starfall { world, battle, phase, is_endless: start.mode == "endless", next_ship })
    }

    /// Takes the level from its waves to its boss, and on to the next.
    fn direct(&mut self, tick: &mut Tick) -> Result<Outcome> {
        let interlude = self.battle.stats.interlude;
        match self.phase.update() {
            Phase::Approach => {
                tick.music("music.xm");
                let has_arrived = self.battle.sector.scroll();
                while let Some(wave) = self.battle.sector.next_wave() {
                    Enemy::launch_wave(wave, &mut self.world, &self.battle);
                }
                if has_arrived && self.world.count(ENEMY) == 0 {
                    self.phase.go(if self.battle.sector.boss.is_some() { Phase::Warning } else { Phase::Cleared });
                }
            }
            Phase::Warning if self.phase.just_entered() => {
                tick.music("boss.xm");
                tick.play("sounds/warning.sfx");
                Boss::arrive(&mut self.world, &self.battle);
            }
            Phase::Warning if self.phase.ticks() >= interlude => self.phase.go(Phase::Duel),
            Phase::Duel if self.world.count(BOSS) == 0 => self.phase.go(Phase::Cleared),
            Phase::Cleared if self.battle.lives > 0 => return self.move_on(tick),
            Phase::Warning | Phase::Duel | Phase::Cleared => {}
        }
        Ok(Outcome::Playing)
    }

    fn move_on(&mut self, tick: &mut Tick) -> Result<Outcome> {
        let battle = &mut self.battle;
        let next = (battle.sector.map.level_index() + 1) % battle.sector.map.levels().all().len();
        if self.phase.just_entered() {
            tick.stop_music();
            tick.play("sounds/clear.sfx");
        } else if battle.camera.has_faded_out() {
            battle.sector = Sector::new(battle.sector.map.with_level(next)?, &battle.stats, tick)?;
            battle.lap += u32::from(next == 0);
            battle.camera.fade_in(palette::INK, FADE_TIME);
            self.phase.go(Phase::Approach);
        } else if self.phase.ticks() == battle.stats.interlude.max(1) {
            if next == 0 && !self.is_endless {
                battle.earn(battle.lives * battle.stats.ship_bonus);
                return Ok(Outcome::Won);
            }
            battle.camera.fade_out(palette::INK, FADE_TIME);
        }
        Ok(Outcome::Playing)
    }
}

#[cfg(test)]
mod tests;
