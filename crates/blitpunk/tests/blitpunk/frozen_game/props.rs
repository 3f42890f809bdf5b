//! The kinds of state that the quarry's world has no use for, kept busy so that its save holds them too.

use blitpunk::prelude::*;
use blitpunk::{Reach, Search, TextField, Trail};

const START: IVec2 = ivec2(0, 0);
const GOAL: IVec2 = ivec2(11, 7);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Mood {
    Calm,
    Cross,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Props {
    maze: WallGrid,
    /// One with no rule and one with, since they search in different ways.
    searches: [Search; 2],
    trail: Trail,
    reach: Reach,
    endless: Endless,
    scroller: Camera,
    compass: Compass,
    boat: (Vec2, Vehicle, Wander),
    mood: StateMachine<Mood>,
    tint: Tween<Color>,
    scenes: Scenes<u8>,
    menu: Menu<u8>,
    field: TextField,
    style: TextStyle,
    /// What the random stream gave on the last tick, for each way of asking it.
    pub(super) dice: (u8, i64, f32, bool, [u8; 5]),
}

impl Props {
    pub(super) fn new(map: &Tilemap, random: &mut Random) -> Result<Self> {
        let maze = WallGrid::from_fn(GOAL + 1, |cell| {
            cell.x % 2 == 1 && cell.y % 2 == 1 && cell != GOAL || cell.x == 6 && cell.y > 0 && random.chance(0.8)
        });
        let menu = Menu::at(ivec2(168, 8)).row_size(50, 9).scrolling(2).item("Dig", 0);
        let mut scroller = Camera::new(Region::new(2, 12, 20, 12));
        (scroller.zoom, scroller.angle) = (0.5, 10.0);
        Ok(Props {
            searches: [(); 2].map(|()| Search::new(START, GOAL)),
            trail: maze.nav().find(START, GOAL),
            reach: maze.nav().four_ways().reach(ivec2(2, 2), 3.0),
            maze,
            endless: Endless::rightward(map)?,
            scroller,
            compass: Compass::new(16),
            boat: (vec2(100.0, 60.0), Vehicle::new(0.5, 0.05, 4.0), Wander::new(6.0)),
            mood: StateMachine::new(Mood::Calm),
            tint: Tween::new(Color::WHITE, Color::hex(0x7fbf52), 33).ease(Ease::ElasticOut).repeat(40),
            scenes: Scenes::new(0),
            menu: menu.with(MenuItem::new("", 1).slider(2, 9)).with(MenuItem::new("Quit", 2).detail("!")),
            field: TextField::new(4).holding("AB"),
            style: TextStyle::new().outline(Color::BLACK).wrap(80),
            dice: (0, 0, 0.0, false, [1, 2, 3, 4, 5]),
        })
    }

    pub(super) fn update(&mut self, tick: &mut Tick, random: &mut Random) -> Result {
        self.find_ways(random);
        self.scroller.scroll(vec2(9.5, 0.0));
        if self.endless.needs_more(&self.scroller) {
            self.endless.lay(self.endless.pick(random))?;
        }
        self.endless.recycle(&mut World::<super::thing::Thing>::new(tick), &mut self.scroller);

        let (position, boat, wander) = &mut self.boat;
        let mover = boat.at(*position);
        *position += boat.steer(mover.wander(wander, random) + mover.arrive(vec2(100.0, 60.0)) * 0.6);

        match self.mood.update() {
            Mood::Calm if self.mood.ticks() == 140 => self.mood.go(Mood::Cross),
            Mood::Cross if self.mood.ticks() == 140 => self.mood.go(Mood::Calm),
            _ => {}
        }
        let turns = self.mood.just_left().is_some();
        self.scenes.update(|scene| {
            Ok(if turns { Next::Push(*scene ^ 1).through(Transition::iris(vec2(9.0, 5.0))) } else { Next::Stay })
        })?;
        self.tint.update();
        self.menu.update(tick);
        self.field.update(tick);

        let mut order = self.dice.4;
        random.shuffle(&mut order);
        self.dice =
            (random.range(1..=6), random.range(i64::MIN..0), random.range(-1.0..1.0), random.chance(0.3), order);
        Ok(())
    }

    /// Does at once what would take many ticks, as other games do. The round does not call it.
    pub(super) fn hurry(&mut self) {
        let (nav, [plain, weighed]) = (self.maze.nav(), &mut self.searches);
        nav.advance(plain, u32::MAX);
        nav.steps(|_, _| Some(1.0)).advance(weighed, u32::MAX);
        let mut segments = Vec::new();
        while self.endless.needs_more(&self.scroller)
            && let Ok(segment) = self.endless.lay(0)
        {
            segments.push(segment);
        }
    }

    fn find_ways(&mut self, random: &mut Random) {
        let nav = self.maze.nav();
        let muddy = nav.steps(|_, to| Some(if to.y == 0 { 2.5 } else { 1.0 }));
        let [plain, weighed] = &mut self.searches;
        if let Some(trail) = nav.advance(plain, 1) {
            self.trail = trail.clone();
            plain.restart(ivec2(0, random.range(0..8)), GOAL);
        }
        if let Some(trail) = muddy.advance(weighed, 1) {
            self.trail = trail.clone();
            weighed.restart(START, ivec2(10, random.range(0..8)));
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let ways = self.reach.cells().filter_map(|cell| self.reach.trail_to(cell));
        for trail in ways.chain([self.trail.clone()]) {
            trail.cells().for_each(|cell| screen.pixel(cell.as_vec2() + vec2(24.0, 2.0), self.tint.value()));
        }
        let (position, boat, _) = self.boat;
        screen.line(position, position + self.compass.direction(self.compass.step(boat.heading)) * 5.0, Color::WHITE);
        screen.through(&self.scroller, |screen| screen.backdrop("blade.png", 0.25));
        screen.within(Region::new(2, 1, 18, 10), |screen| {
            screen.scenes(&self.scenes, |screen, scene| screen.text_with(scene, vec2(2.0, 1.0), self.style));
        });
        screen.menu_rows(&self.menu);
        screen.text_field(&self.field, Region::new(40, 1, 34, 12));
    }
}
