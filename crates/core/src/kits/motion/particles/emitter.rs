use blitpunk_raster::{Blend, Color};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Gradient;
use crate::sim::Name;

/// A type of particle: how many are thrown, which way, and how they look as they age.
///
/// Build one in code, or keep it in a data file, where every field may be left out:
///
/// ```xml
/// <sparks count="24" life="15, 30" speed="0.5, 3" gravity="0, 0.08" colors="#fff3a8, #e8503f" blend="add"/>
/// ```
///
/// Times are ticks and distances are pixels. Of a pair of numbers, each particle takes either one between them at
/// random (`life`, `speed`, `spin`), or the first at birth and the second at death (`size`, `alpha`).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Emitter {
    /// How many are emitted at once. A fraction is a chance of one more, so 0.25 on every tick is a thin stream.
    pub count: f32,
    /// How long each lives.
    pub life: [u16; 2],
    /// The size of the box, around the point of emission, in which they start.
    pub area: Vec2,
    /// How far along its own direction each starts: with a full spread, a ring.
    pub radius: f32,
    /// The heading of the middle of the spray.
    pub heading: f32,
    /// How wide the spray is, in degrees.
    pub spread: f32,
    /// How fast each starts.
    pub speed: [f32; 2],
    /// Added to how each starts moving: that of whatever throws them, or wind.
    pub velocity: Vec2,
    /// Added to their velocity on every tick.
    pub gravity: Vec2,
    /// The share of their velocity that they lose on every tick, from 0 to 1.
    pub drag: f32,
    /// The sheet that they are drawn from. With none they are plain squares.
    pub sheet: Name,
    /// The animation that each plays once in its life. With none it goes through the whole sheet.
    pub animation: Name,
    /// The side of a square in pixels, or the scale of a sprite.
    pub size: [f32; 2],
    /// Degrees that a sprite turns in a tick. One that spins, or is `aligned`, starts at its own heading.
    pub spin: [f32; 2],
    /// Whether a sprite that points up is turned the way that it was thrown.
    pub aligned: bool,
    /// The colour of a square, or the tint of a sprite, over its life.
    pub colors: Gradient,
    /// How opaque each is.
    pub alpha: [f32; 2],
    /// How they combine with what is behind them.
    pub blend: Blend,
}

impl Default for Emitter {
    fn default() -> Self {
        Emitter::new()
    }
}

macro_rules! setters {
    ($($field:ident($($part:ident: $type:ty),*) = $value:expr;)*) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
        #[must_use]
        pub const fn $field(self, $($part: $type),*) -> Self {
            Emitter { $field: $value, ..self }
        }
    )*};
}

impl Emitter {
    /// One white pixel that flies any way at a pixel a tick, for 30 ticks.
    pub const fn new() -> Self {
        Emitter {
            count: 1.0,
            life: [30; 2],
            area: Vec2::ZERO,
            radius: 0.0,
            heading: 0.0,
            spread: 360.0,
            speed: [1.0; 2],
            velocity: Vec2::ZERO,
            gravity: Vec2::ZERO,
            drag: 0.0,
            sheet: Name::EMPTY,
            animation: Name::EMPTY,
            size: [1.0; 2],
            spin: [0.0; 2],
            aligned: false,
            colors: Gradient::new([Color::WHITE]),
            alpha: [1.0; 2],
            blend: Blend::Normal,
        }
    }

    setters! {
        count(count: f32) = count;
        life(least: u16, most: u16) = [least, most];
        area(size: Vec2) = size;
        radius(pixels: f32) = pixels;
        heading(degrees: f32) = degrees;
        spread(degrees: f32) = degrees;
        speed(least: f32, most: f32) = [least, most];
        velocity(velocity: Vec2) = velocity;
        gravity(gravity: Vec2) = gravity;
        drag(share: f32) = share;
        size(at_birth: f32, at_death: f32) = [at_birth, at_death];
        spin(least: f32, most: f32) = [least, most];
        aligned(aligned: bool) = aligned;
        alpha(at_birth: f32, at_death: f32) = [at_birth, at_death];
        blend(blend: Blend) = blend;
    }

    /// Sets [`colors`](field@Self::colors).
    #[must_use]
    pub const fn colors<const COUNT: usize>(self, colors: [Color; COUNT]) -> Self {
        Emitter { colors: Gradient::new(colors), ..self }
    }

    /// Sets [`sheet`](field@Self::sheet).
    #[must_use]
    pub fn sheet(self, path: impl Into<Name>) -> Self {
        Emitter { sheet: path.into(), ..self }
    }

    /// Sets [`animation`](field@Self::animation).
    #[must_use]
    pub fn animation(self, name: impl Into<Name>) -> Self {
        Emitter { animation: name.into(), ..self }
    }
}
