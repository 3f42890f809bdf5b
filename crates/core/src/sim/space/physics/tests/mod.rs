mod bouncing;
mod crowds;
mod pushing;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Physics;
use crate::sim::space::tests::stage;
use crate::sim::{Actor, Body, Collider, Context, Handle, Hit, Tags, Tick, World};

crate::tags!(THING, OTHER);

const ROOM: [&str; 6] =
    ["############", "#..........#", "#..........#", "#..........#", "#..........#", "############"];
const GRAVITY: Vec2 = vec2(0.0, 0.25);

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Will {
    None,
    Walk(Vec2),
    Seek(Vec2),
}

impl Actor for Will {
    type Shared = Vec<(Handle, Hit)>;
    type Message = ();

    fn update(&mut self, cx: &mut Context<Self>) {
        match *self {
            Will::None => {}
            Will::Walk(velocity) => cx.body().velocity = velocity,
            Will::Seek(goal) => cx.body().velocity = (goal - cx.position()).clamp_length_max(1.0),
        }
    }

    fn blocked(&mut self, hit: Hit, cx: &mut Context<Self>) {
        let me = cx.me();
        cx.shared.push((me, hit));
    }
}

/// A world on tiles of 16 pixels.
struct Scene {
    tick: Tick,
    world: World<Will>,
    /// Those of the last tick.
    hits: Vec<(Handle, Hit)>,
}

impl Scene {
    fn on(rows: &[&str]) -> Self {
        let (tick, map) = stage(rows, 16);
        let mut world = World::new(&tick);
        world.set_map(map);
        Scene { tick, world, hits: Vec::with_capacity(1 << 14) }
    }

    fn open() -> Self {
        Scene::on(&["."])
    }

    fn add(&mut self, body: Body) -> Handle {
        self.world.spawn(body, Will::None)
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.hits.clear();
            self.world.update(&mut self.tick, &mut self.hits);
        }
    }

    fn run_to_a_hit(&mut self) -> Hit {
        for _ in 0..500 {
            self.run(1);
            if let Some(&(_, hit)) = self.hits.first() {
                return hit;
            }
        }
        panic!("nothing was hit");
    }

    fn at(&self, entity: Handle) -> Vec2 {
        self.world.body(entity).unwrap().position
    }

    fn velocity(&self, entity: Handle) -> Vec2 {
        self.world.body(entity).unwrap().velocity
    }

    fn is_in_a_wall(&self, entity: Handle) -> bool {
        self.world.would_hit(entity, self.at(entity), Tags::SOLID)
    }
}

fn thing(x: f32, y: f32, collider: Collider) -> Body {
    Body::at(vec2(x, y)).collider(collider).tags(THING).blocked_by(Tags::SOLID | THING).physics(Physics::new())
}

fn ball(x: f32, y: f32) -> Body {
    thing(x, y, Collider::circle(5.0))
}

fn block(x: f32, y: f32) -> Body {
    thing(x, y, Collider::sized(12.0, 12.0))
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2, within: f32) {
    assert!(found.distance(expected) <= within, "{found} is not {expected}");
}
