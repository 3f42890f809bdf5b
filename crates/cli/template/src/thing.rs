//! The entities. Each is a `Body`, which the engine moves and draws, and a `Thing`, which says how it behaves.

use blitpunk::prelude::*;

use crate::hero::Hero;
use crate::{HERO, SLIME};

const SLIME_SPEED: f32 = 0.4;
const SPARKS: Emitter = Emitter::new().count(14.0).life(12, 28).speed(0.4, 1.6);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Thing {
    Hero(Box<Hero>),
    Slime { speed: f32 },
    Star,
    Flag,
}

/// What every entity can reach, as `cx.shared`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) stars: u32,
    pub(crate) all_stars: u32,
    pub(crate) has_arrived: bool,
    pub(crate) is_watching: bool,
    pub(crate) sparks: Particles,
}

/// What an object of the level becomes, by the class that it has in Tiled.
pub(crate) const CLASSES: &[Class<Thing>] = &[
    Class::new("hero", |placed| {
        let hero = Box::new(Hero::at(placed.position));
        Ok(Some((body(placed.position, "idle").tags(HERO).layer(1), Thing::Hero(hero))))
    }),
    Class::new("slime", |placed| {
        Ok(Some((body(placed.position, "slime").tags(SLIME), Thing::Slime { speed: -SLIME_SPEED })))
    }),
    Class::new("star", |placed| {
        placed.shared.all_stars += 1;
        Ok(Some((body(placed.position, "star"), Thing::Star)))
    }),
    Class::new("flag", |placed| Ok(Some((body(placed.position, "flag"), Thing::Flag)))),
];

/// A little smaller than its picture, and standing on the picture's lower edge.
fn body(position: Vec2, animation: &str) -> Body {
    let graphic = Graphic::new("sprites.png").playing(animation);
    Body::at(position).graphic(graphic).collider(Collider::rect(Rect::new(-5.0, -4.0, 10.0, 12.0)))
}

impl Actor for Thing {
    type Shared = Progress;
    type Message = ();

    fn update(&mut self, cx: &mut Context<Self>) {
        let touches_hero = !cx.touching(HERO).is_empty();
        match self {
            Thing::Hero(hero) => hero.update(cx),
            Thing::Slime { speed } => patrol(speed, cx),
            Thing::Star if touches_hero => gather(cx),
            Thing::Flag if touches_hero => cx.shared.has_arrived = true,
            Thing::Star | Thing::Flag => {}
        }
    }
}

/// Walks on, and turns round at a wall or a ledge.
fn patrol(speed: &mut f32, cx: &mut Context<Thing>) {
    let meets_ground = |offset| cx.would_hit(cx.position() + offset, Tags::SOLID);
    let (is_at_wall, is_at_ledge) = (meets_ground(vec2(*speed, 0.0)), !meets_ground(vec2(speed.signum() * 10.0, 1.0)));
    if is_at_wall || is_at_ledge {
        *speed = -*speed;
    }
    cx.body().velocity.x = *speed;
    cx.body().graphic.style.flip.horizontal = *speed < 0.0;
}

fn gather(cx: &mut Context<Thing>) {
    cx.shared.stars += 1;
    cx.shared.sparks.emit(SPARKS, cx.position());
    cx.tick.play("star.sfx");
    cx.despawn();
}
