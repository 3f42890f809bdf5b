use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(feature = "physics")]
use super::Physics;
use crate::sim::{Collider, Graphic, Part, Tags};

/// The part of an entity that the engine knows: where it is, how it moves, what it collides with and how it looks.
///
/// ```
/// use blitpunk::prelude::*;
///
/// tags!(PLAYER);
///
/// let hero = Body::at(vec2(40.0, 60.0)).graphic("hero.png").collider(Collider::sized(12.0, 12.0));
/// let hero = hero.tags(PLAYER).blocked_by(Tags::SOLID);
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
// What queries read comes first, and then what a tick does, so that a large world touches less memory.
#[repr(C)]
pub struct Body {
    /// Where it is. The collider and the graphic are placed from here.
    pub position: Vec2,
    /// Its shape.
    pub collider: Collider,
    /// What it is, to queries and to other bodies' moves.
    pub tags: Tags,
    /// Pixels a tick. The world moves it by this much after its actor's update.
    pub velocity: Vec2,
    /// The tiles and entities that stop it when the world moves it.
    pub blocked_by: Tags,
    /// What is added to the velocity each tick, such as gravity.
    pub acceleration: Vec2,
    /// The share of its velocity that it loses each tick, from 0 to 1.
    pub drag: f32,
    /// The speed that it is held to.
    pub max_speed: f32,
    /// Its mass, bounce and friction, if it has physics.
    #[cfg(feature = "physics")]
    pub physics: Option<Physics>,
    /// Whether it is drawn. It collides either way.
    pub visible: bool,
    /// More graphics that go with it, from back to front. They do not collide.
    pub parts: Vec<Part>,
    /// What it looks like.
    pub graphic: Graphic,
    /// Degrees clockwise that its graphic is turned by.
    pub angle: f32,
    /// Higher layers are drawn over lower ones. Within a layer, later entities are drawn over earlier ones, unless it is
    /// [sorted by y](crate::Space::sort_by_y).
    pub layer: i32,
}

/// A body's fields in the order that is stored and hashed, which is not their order in memory.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Body", rename = "Body")]
struct Stored {
    position: Vec2,
    collider: Collider,
    tags: Tags,
    velocity: Vec2,
    blocked_by: Tags,
    acceleration: Vec2,
    drag: f32,
    max_speed: f32,
    parts: Vec<Part>,
    graphic: Graphic,
    angle: f32,
    layer: i32,
    visible: bool,
    #[cfg(feature = "physics")]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    physics: Option<Physics>,
}

impl Serialize for Body {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Body {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)
    }
}

macro_rules! setters {
    ($($field:ident: $type:ty),*) => {$(
        #[doc = concat!("The same, with this [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $field(mut self, $field: $type) -> Self {
            self.$field = $field.into();
            self
        }
    )*};
}

impl Body {
    /// A body at rest here, with no shape, tags or looks.
    pub fn at(position: Vec2) -> Self {
        Body {
            position,
            velocity: Vec2::ZERO,
            acceleration: Vec2::ZERO,
            drag: 0.0,
            max_speed: f32::MAX,
            angle: 0.0,
            collider: Collider::NONE,
            tags: Tags::NONE,
            blocked_by: Tags::NONE,
            layer: 0,
            #[cfg(feature = "physics")]
            physics: None,
            visible: true,
            graphic: Graphic::default(),
            parts: Vec::new(),
        }
    }

    setters!(velocity: Vec2, acceleration: Vec2, drag: f32, max_speed: f32, angle: f32);
    setters!(collider: Collider, tags: Tags, blocked_by: Tags, layer: i32, graphic: impl Into<Graphic>);
    #[cfg(feature = "physics")]
    setters!(physics: impl Into<Option<Physics>>);

    /// The same, with one more of its [`parts`](Self::parts).
    #[must_use]
    pub fn part(mut self, part: impl Into<Part>) -> Self {
        self.parts.push(part.into());
        self
    }

    /// Its graphic as it is drawn, turned by its angle.
    pub fn look(&self) -> Graphic {
        self.graphic.styled(self.graphic.style.angle(self.graphic.style.angle + self.angle))
    }

    /// Kept out of line, so that the loop over all bodies stays small.
    #[inline(never)]
    pub(super) fn update_parts(&mut self) {
        self.parts.iter_mut().for_each(|part| part.graphic.update());
    }

    /// Applies one tick of acceleration, drag and the speed cap.
    #[inline]
    pub(super) fn accelerate(&mut self) {
        self.velocity = (self.velocity + self.acceleration) * (1.0 - self.drag);
        if self.max_speed != f32::MAX && self.velocity.length_squared() > self.max_speed * self.max_speed {
            self.velocity *= self.max_speed / self.velocity.length();
        }
    }
}
