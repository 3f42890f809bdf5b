//! Shapes, and the pens that draw them.

mod scanner;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub(crate) use self::scanner::Scanner;
use crate::{Blend, Color, Region, style::setters};

/// Something to [`fill`](crate::DrawList::fill) or [`stroke`](crate::DrawList::stroke). Edges are hard, and points
/// are floored, so a shape does not wobble as it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape<'a> {
    /// Its outline lies inside it.
    Rectangle(Region),
    /// Its outline lies inside it.
    Ellipse {
        /// The middle, which is a corner between pixels: a radius of 3 covers 6 pixels.
        center: Vec2,
        /// Half the width and half the height.
        radii: Vec2,
    },
    /// From one pixel to another, both included. It has nothing to fill.
    Line(Vec2, Vec2),
    /// Lines through these points. It is filled as a polygon.
    Polyline(&'a [Vec2]),
    /// Lines through these points and back to the first. Where it crosses itself, it is filled by the even-odd rule.
    Polygon(&'a [Vec2]),
    /// Bézier curves end to end: a start, then two controls and an end for each. The last may have fewer controls, so
    /// three points make a quadratic curve. It is filled as if a line closed it.
    Curve(&'a [Vec2]),
}

impl Shape<'_> {
    /// An [`Ellipse`](Self::Ellipse) that is as wide as it is high.
    pub const fn circle(center: Vec2, radius: f32) -> Self {
        Self::Ellipse { center, radii: Vec2::splat(radius) }
    }
}

impl From<Region> for Shape<'_> {
    fn from(region: Region) -> Self {
        Self::Rectangle(region)
    }
}

/// How a shape is drawn. A [`Color`] serves as a pen one pixel wide.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pen {
    /// The colour.
    pub color: Color,
    /// The width of an outline in pixels. Wide lines have round ends and corners.
    pub width: f32,
    /// How it combines with what is behind it.
    pub blend: Blend,
}

impl Pen {
    /// A pen one pixel wide.
    pub const fn new(color: Color) -> Self {
        Self { color, width: 1.0, blend: Blend::Normal }
    }

    setters!(width: f32, blend: Blend);
}

impl From<Color> for Pen {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}
