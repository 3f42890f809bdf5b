//! A game of two rooms, written against release 0.1.0. Its fixtures depend on it staying as it is.

use blitpunk::level::LevelOptions;
use blitpunk::prelude::*;

use super::props::Props;
use super::thing::{BALL, BLADE, BRICK, DIG, HERO, JUMP, Shared, Thing};

pub(super) const SLOT: &str = "quarry";
/// The tick after which it saves itself, in the middle of its cutscene.
pub(super) const SAVED_AT: u32 = 290;

pub(super) fn config() -> Config {
    let config = Config::new("Quarry", 200, 120).assets(embed!("tests/blitpunk/fixtures/quarry"));
    config.bind(0, JUMP, &[Key::Z]).bind(0, DIG, &[Key::X])
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Quarry {
    pub(super) age: u32,
    pub(super) world: World<Thing>,
    pub(super) shared: Shared,
    pub(super) rooms: Rooms,
    pub(super) camera: Camera,
    pub(super) flags: Flags,
    pub(super) cutscene: Option<Cutscene>,
    pub(super) props: Props,
    /// Why the save that it was launched with did not open.
    #[serde(skip)]
    pub(super) refusal: Option<String>,
}

impl Save for Quarry {}

impl Game for Quarry {
    fn start(setup: &mut Setup) -> Result<Self> {
        if let Some(saved) = setup.saved(SLOT) {
            return Ok(saved);
        }
        let map = Tilemap::load(setup, "quarry.world")?
            .tag("rock", Tags::SOLID)
            .tag("up", Tags::SLOPE_RIGHT)
            .tag("down", Tags::SLOPE_LEFT)
            .tag("ledge", Tags::ONE_WAY)
            .tag("ladder", Tags::LADDER)
            .tag_tiles(5..=5, Tags::SOLID | BRICK)
            .tag_value(3, BRICK);
        let options = LevelOptions::default().tileset("tiles.png").tile_size(8);
        let raft = Tilemap::load_with(setup, "raft.csv", options)?.tag_tiles(5..=5, Tags::SOLID);
        let (mut world, mut shared) = (World::new(setup), Shared::new(setup.random().fork()));
        let mut rooms = Rooms::led_by(Thing::spawn_hero(&mut world)).bringing(BALL).sliding(12);
        rooms.enter(map.clone(), vec2(16.0, 128.0), &mut world, setup, &mut shared)?;
        Thing::spawn_machinery(&mut world, raft, &mut shared.random);
        world.sort_by_y(0);
        Ok(Quarry {
            age: 0,
            world,
            rooms,
            camera: Camera::covering(setup.screen_size()).smoothed(0.8),
            flags: Flags::default(),
            cutscene: None,
            props: Props::new(&map, &mut shared.random)?,
            shared,
            refusal: setup.take_save_error(),
        })
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        self.age = self.age.wrapping_add(1);
        self.edit_map()?;
        let hero = self.world.body(self.rooms.leader()).map_or(Vec2::ZERO, |body| body.position);
        self.shared.goal = hero - vec2(0.0, 6.0);
        if let Some(map) = self.world.map() {
            map.nav().flow_into(map.cell_at(self.shared.goal), &mut self.shared.flow);
        }
        self.world.update(tick, &mut self.shared);
        for (ball, _) in self.world.pairs(BALL, BLADE | HERO) {
            self.world.send(ball, (), tick, &mut self.shared);
        }
        self.shared.sight =
            self.world.ray(self.shared.goal, hero + vec2(90.0, -70.0), Tags::SOLID | BLADE).map(|hit| hit.point);
        self.rooms.update(&mut self.world, tick, &mut self.shared)?;
        self.tell_story(tick)?;
        if self.cutscene.is_none() {
            self.rooms.aim(&mut self.camera, &self.world, hero);
        }
        self.camera.update();
        self.shared.sparks.update();
        self.props.update(tick, &mut self.shared.random)?;
        if self.age == SAVED_AT {
            // So that the save has a free slot, an entity that has yet to be swept, and a hit-stop.
            let passerby = self.world.spawn(Body::at(Vec2::ZERO), Thing::Extra);
            self.world.despawn(passerby);
            self.world.freeze(2);
            tick.save(SLOT, self);
        }
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::hex(0x1c1a2c));
        screen.through(&self.camera, |screen| {
            screen.rooms(&self.world);
            screen.world(&self.world);
            screen.particles(&self.shared.sparks);
            self.shared.sight.inspect(|&point| screen.line(self.shared.goal, point, Color::WHITE.with_alpha(0.3)));
        });
        self.props.draw(screen);
        self.cutscene.iter().for_each(|cutscene| screen.dialogue(cutscene.dialogue()));
    }
}

impl Quarry {
    fn edit_map(&mut self) -> Result {
        let Some(map) = self.world.map_mut() else { return Ok(()) };
        match self.age {
            40 => map.fill("ground", Region::new(6, 3, 1, 4), Tile::new(5)),
            80 => map.shift("ground", Region::new(23, 3, 7, 4), ivec2(1, -1)),
            120 => map.flood("back", ivec2(6, 1), Tile::new(6)),
            160 => map.set_visible("back", false),
            200 => map.set_value("ground", ivec2(2, 2), 3),
            440 => map.set_tile("ground", ivec2(21, 8), Tile::new(0)),
            _ => Ok(()),
        }
    }

    fn tell_story(&mut self, tick: &mut Tick) -> Result {
        if self.age == 230 {
            let figure = Body::at(Vec2::ZERO).graphic(Graphic::new("figure.png").playing("idle"));
            let [mason, clerk] = [(); 2].map(|()| self.world.spawn(figure.clone(), Thing::Extra));
            let cutscene = Cutscene::load(tick, "story.xml", "", "meeting")?.standing_at(vec2(0.0, 4.0));
            self.cutscene = Some(cutscene.cast("mason", mason).cast("clerk", clerk));
            self.flags.set("met", "yes");
        }
        if self.age == SAVED_AT - 5 {
            self.camera.shake(3.0, 20);
            self.camera.flash(Color::WHITE.with_alpha(0.2), 20);
        }
        let Some(cutscene) = &mut self.cutscene else { return Ok(()) };
        if let Some(finale) = cutscene.update(tick, &mut (&mut self.world, &mut self.camera, &mut self.flags))? {
            self.flags.set("goto", finale.goto.unwrap_or_default());
            self.cutscene = None;
        }
        Ok(())
    }
}
