//! Tanks: a top-down shooter on Tiled maps.

mod unit;

use blitpunk::prelude::*;

use self::unit::{Stats, Tally, Unit};

actions!(pub FIRE = "Fire");
tags!(WATER, BREAKABLE);

/// The game's title, size, controls and content.
pub fn config() -> Config {
    let config = Config::new("Tanks", 480, 270).assets(embed!("src/tanks/assets")).modes(&["story"]);
    config.bind(0, FIRE, &[Key::RightCtrl, Key::Space, Key::PadSouth])
}

/// The whole state of the game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tanks {
    world: World<Unit>,
    tally: Tally,
    player: Handle,
    camera: Camera,
}

impl Game for Tanks {
    fn start(setup: &mut Setup) -> Result<Self> {
        let map = Tilemap::load(setup.assets(), setup.map().unwrap_or("levels/1.tmx".into()))?;
        let map = map.tag("water", WATER).tag("breakable", Tags::SOLID | BREAKABLE).tag_outside(Tags::SOLID);
        let start = map.objects().find(|object| object.class == "player");
        let start = start.map_or(map.bounds().center(), |object| object.center());
        let mut camera = Camera::new(Region::at(IVec2::ZERO, setup.screen_size()));
        (camera.bounds, camera.smoothing) = (Some(map.bounds()), 0.85);
        camera.look_at(start);
        let tally = Tally { stats: setup.load::<Stats>("stats.xml")?, score: 0 };
        let mut world = World::new(setup);
        world.set_map(map);
        let (body, tank) = Unit::tank(start, &tally.stats);
        let player = world.spawn(body, tank);
        Ok(Tanks { world, tally, player, camera })
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        self.world.update(tick, &mut self.tally);
        if let Some(player) = self.world.body(self.player) {
            self.camera.follow(player.position);
        }
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        screen.through(&self.camera, |screen| {
            self.world.map().inspect(|map| screen.tilemap(map));
            screen.world(&self.world);
        });
        screen.text(format_args!("Score {}", self.tally.score), vec2(4.0, 4.0));
    }

    fn stats(&self) -> impl Serialize {
        std::collections::BTreeMap::from([("score", self.tally.score)])
    }
}
