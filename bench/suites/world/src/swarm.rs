//! A game of boxes that bounce around a square, which covers ten times their area.

use blitpunk::prelude::*;

pub const SIDE: f32 = 8.0;
const TOP_SPEED: f32 = 2.0;
/// The level that it plays on, if the content has one.
pub const MAP: &str = "map.tmx";

tags!(BOX);

#[derive(Clone, Serialize, Deserialize)]
pub struct Swarm<const COUNT: usize> {
    pub world: World<Bouncer>,
    pub field: Rect,
    /// The pairs that overlapped after the last tick.
    pub pairs: Vec<(Handle, Handle)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bouncer {
    bounces: u32,
}

/// The velocity to go on with: turned back on an axis where the position has left the field.
#[inline]
pub fn bounce(position: Vec2, velocity: Vec2, field: Rect) -> Vec2 {
    Vec2::select(position.cmplt(field.min) | position.cmpgt(field.max), -velocity, velocity)
}

impl Actor for Bouncer {
    type Shared = Rect;
    type Message = ();

    fn update(&mut self, cx: &mut Context<Self>) {
        if !cx.shared.contains(cx.position()) {
            let (field, body) = (*cx.shared, cx.body());
            body.velocity = bounce(body.position, body.velocity, field);
            self.bounces += 1;
        }
    }
}

impl<const COUNT: usize> Game for Swarm<COUNT> {
    fn start(setup: &mut Setup) -> Result<Self> {
        let field = Rect::centered(Vec2::ZERO, Vec2::splat(SIDE * (COUNT as f32 * 10.0).sqrt()));
        let mut world = World::new(setup);
        if setup.assets().files().exists(MAP) {
            world.set_map(Tilemap::load(setup, MAP)?);
        }
        for _ in 0..COUNT {
            let velocity = setup.random().point_in(Rect::centered(Vec2::ZERO, Vec2::splat(2.0 * TOP_SPEED)));
            let body = Body::at(setup.random().point_in(field)).velocity(velocity);
            world.spawn(body.collider(Collider::sized(SIDE, SIDE)).tags(BOX), Bouncer { bounces: 0 });
        }
        Ok(Swarm { world, field, pairs: Vec::new() })
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        self.world.update(tick, &mut self.field);
        self.pairs.clear();
        self.pairs.extend(self.world.pairs(BOX, BOX));
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

pub fn config() -> Config {
    Config::new("Swarm", 320, 180)
}
