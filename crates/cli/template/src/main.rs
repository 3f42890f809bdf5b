//! Run, jump, gather the stars and reach the flag.

// On Windows, a release build opens no console beside its window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod hero;
#[cfg(test)]
mod tests;
mod thing;

use std::collections::BTreeMap;

use blitpunk::prelude::*;

use thing::{CLASSES, Progress, Thing};

const TITLE: &str = "Fallen Stars";
const SCORE: TextStyle = TextStyle::new().outline(Color::BLACK);

actions!(JUMP = "Jump");
tags!(HERO, SLIME);

fn main() -> ExitCode {
    blitpunk::run::<Adventure>(config())
}

fn config() -> Config {
    Config::new(TITLE, 320, 180).assets(embed!("template/assets")).bind(0, JUMP, &[Key::Space, Key::Z, Key::PadSouth])
}

/// All that the game remembers. The engine copies and stores this value to rewind, replay and check the game.
#[derive(Clone, Serialize, Deserialize)]
struct Adventure {
    world: World<Thing>,
    hero: Handle,
    progress: Progress,
    camera: Camera,
    cutscene: Option<Cutscene>,
    flags: Flags,
}

impl Game for Adventure {
    fn start(setup: &mut Setup) -> Result<Self> {
        Adventure::new(setup)
    }

    /// Runs 60 times a second, so speeds are pixels a tick.
    fn update(&mut self, tick: &mut Tick) -> Result {
        self.progress.is_watching = self.cutscene.is_some();
        self.world.update(tick, &mut self.progress);
        self.progress.sparks.update();
        self.camera.follow(self.hero_position());
        self.camera.update();
        self.tell_story(tick)
    }

    fn draw(&self, screen: &mut Screen) {
        screen.through(&self.camera, |screen| {
            screen.backdrop("sky.png", vec2(0.2, 0.0));
            if let Some(map) = self.world.map() {
                screen.tilemap(map);
            }
            screen.world(&self.world);
            screen.particles(&self.progress.sparks);
        });
        screen.text_with(format_args!("★ {}", self.progress.stars), vec2(6.0, 6.0), SCORE);
        if let Some(cutscene) = &self.cutscene {
            screen.dialogue(cutscene.dialogue());
        }
    }

    /// What a run with `--headless` prints when it ends.
    fn stats(&self) -> impl Serialize {
        BTreeMap::from([("score", self.progress.stars)])
    }

    /// Plays in the tests, and under `cargo run -- --bot`.
    fn autopilot(&self, pilot: &mut Pilot) -> InputFrame {
        if self.cutscene.is_some() {
            return pilot.tap(Action::CONFIRM);
        }
        hero::run_right(&self.world, self.hero)
    }
}

impl Adventure {
    fn new(tick: &mut Tick) -> Result<Self> {
        let map = Tilemap::load(tick, "level.tmx")?;
        let camera = Camera::covering(tick.screen_size()).bounded(map.bounds()).smoothed(0.85);
        let (mut world, mut progress) = (World::new(tick), Progress::default());
        world.populate(&map, CLASSES, tick, &mut progress)?;
        world.set_map(map);
        let hero =
            world.tagged(HERO).first().ok_or_else(|| Error::new("level.tmx has no object of the class `hero`"))?;
        let cutscene = Some(Cutscene::load(tick, "story.xml", "", "opening")?.cast("hero", hero));
        Ok(Adventure { world, hero, progress, camera, cutscene, flags: Flags::default() })
    }

    fn hero_position(&self) -> Vec2 {
        self.world.body(self.hero).map_or(Vec2::ZERO, |body| body.position)
    }

    /// Plays the cutscene that is on, or starts the ending. After the ending, the game begins again.
    fn tell_story(&mut self, tick: &mut Tick) -> Result {
        let Some(cutscene) = &mut self.cutscene else {
            if self.progress.has_arrived {
                self.flags.set("missed", if self.progress.stars < self.progress.all_stars { "yes" } else { "no" });
                self.cutscene = Some(Cutscene::load(tick, "story.xml", "", "ending")?.cast("hero", self.hero));
            }
            return Ok(());
        };
        if tick.pressed(Action::CANCEL) {
            cutscene.skip();
        }
        match cutscene.update(tick, &mut (&mut self.world, &mut self.camera, &mut self.flags))? {
            Some(finale) if finale.goto.is_some() => *self = Adventure::new(tick)?,
            Some(_) => self.cutscene = None,
            None => {}
        }
        Ok(())
    }
}
