//! A small theatre to play scripts in.

mod cases;
mod numbers;
mod skipping;

use blitpunk_content::Files;
use blitpunk_raster::Bitmap;
use glam::{ivec2, vec2};

use super::*;
use crate::sim::{Action, Actor, Body, Camera, Context, Effect, Graphic, InputFrame, Tilemap, World};

/// Level 0 has a river with a ford at the bottom, and a pillar. Level 1 is a hill.
const MAPS: &str = "<levels tileSize='24'>
    <level id='0'><row>2220222</row><row>2220229</row><row>2220222</row><row>2221222</row></level>
    <level id='1'><row>1111111</row><row>1234321</row><row>1111111</row><row>1111111</row></level>
</levels>";
const SHEET: &str = "<sheet frame='2x2'>
    <animation name='idle' frames='0'/><animation name='walk' frames='1-2' fps='10'/>
    <animation name='wave' frames='2-3' fps='10'/><animation name='fall' frames='0-3' fps='20' repeat='1'/>
</sheet>";

#[derive(Clone, Serialize, Deserialize)]
struct Extra;

impl Actor for Extra {
    type Shared = ();
    type Message = ();

    fn update(&mut self, _: &mut Context<Self>) {}
}

#[derive(Clone, Serialize, Deserialize)]
struct Boards {
    world: World<Extra>,
    camera: Camera,
    flags: Flags,
    gold: u32,
    shakes: u32,
}

impl Stage for Boards {
    type Actor = Extra;

    fn world(&mut self) -> &mut World<Extra> {
        &mut self.world
    }

    fn camera(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn flags(&mut self) -> &mut Flags {
        &mut self.flags
    }

    fn enter(&mut self, _: Name, _: &mut Tick) -> Result<Handle> {
        Ok(self.world.spawn(Body::at(vec2(12.0, 12.0)).graphic(Graphic::new("pawn.png").playing("idle")), Extra))
    }

    fn command(&mut self, command: &StageCommand, _: &mut Tick) -> Result<u32> {
        match command.name() {
            "pay" => self.gold += command.get::<u32>("gold")?,
            "shake" => self.shakes += u32::from(!command.is_skipped()),
            _ => return Err(command.unknown()),
        }
        command.get_or("ticks", 0)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Show {
    cutscene: Cutscene,
    boards: Boards,
    finale: Option<Finale>,
}

fn tick_with(script: &str) -> Tick {
    let sound = "<sound hold='0.25' decay='0.25'/>";
    let texts =
        [("story.xml", script), ("maps.xml", MAPS), ("pawn.sheet.xml", SHEET), ("a.sfx", sound), ("b.sfx", sound)];
    let picture = ("pawn.png", Bitmap::new(ivec2(8, 2)).to_png().unwrap());
    Tick::for_tests(Files::memory(texts.map(|(path, text)| (path, Vec::from(text))).into_iter().chain([picture])))
}

/// A script whose one cutscene holds this, from line 2 on, with `ria` on 0,0.
fn scene(body: &str) -> String {
    format!(
        "<cutscenes><cast units='hero'/><command name='pay'/><command name='shake'/><command name='odd'/>\
         <level id='0'><cutscene id='0'><pos unit='ria' x='0' y='0'/>\n{body}</cutscene></level></cutscenes>"
    )
}

impl Show {
    /// Cutscene 0 of level 0, with `hero` cast.
    fn start(tick: &mut Tick) -> Show {
        let (world, camera) = (World::new(tick), Camera::covering(ivec2(48, 48)));
        let mut boards = Boards { world, camera, flags: Flags::default(), gold: 0, shakes: 0 };
        boards.world.set_map(Tilemap::load(&tick.assets, "maps.xml").unwrap());
        let hero = boards.enter(Name::EMPTY, tick).unwrap();
        Show { cutscene: Cutscene::load(tick, "story.xml", "0", "0").unwrap().cast("hero", hero), boards, finale: None }
    }

    fn step(&mut self, tick: &mut Tick, input: InputFrame) -> Result {
        tick.frames[0] = input;
        self.finale = self.cutscene.update(tick, &mut self.boards)?;
        self.boards.world.update(tick, &mut ());
        self.boards.camera.update();
        Ok(())
    }

    /// A tick of a player who presses on after a moment.
    fn watch(&mut self, tick: &mut Tick) {
        let input = InputFrame::NONE.hold_if(Action::CONFIRM, self.cutscene.dialogue().age() % 4 == 3);
        self.step(tick, input).unwrap();
    }

    /// Says how many ticks that took.
    fn watch_to_the_end(&mut self, tick: &mut Tick) -> u32 {
        (1..100_000).find(|_| (self.watch(tick), self.finale.is_some()).1).unwrap()
    }

    fn body(&self, unit: &str) -> &Body {
        self.boards.world.body(self.cutscene.units.get(&unit.into()).unwrap().entity).unwrap()
    }

    fn place(&self, unit: &str) -> Vec2 {
        self.cutscene.tiles(&self.boards.world, self.body(unit).position)
    }
}

fn played(script: &str) -> (Show, Tick, u32) {
    let mut tick = tick_with(script);
    let mut show = Show::start(&mut tick);
    let ticks = show.watch_to_the_end(&mut tick);
    (show, tick, ticks)
}

fn sounds_played(tick: &Tick) -> usize {
    tick.effects.iter().filter_map(Effect::cue).filter(|cue| cue.sound == "a.sfx").count()
}
