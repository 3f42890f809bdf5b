//! From a body's collider to the shapes that it has in the world.

use glam::Vec2;

use super::{Body, Space};
use crate::math::{Rect, max};
use crate::sim::collider::{Figure, Form, Pixels};
use crate::sim::{Collider, Name, Tags};

impl Space {
    /// Calls `test` on each shape that the body would have at `position`, until it says yes.
    pub(crate) fn any_figure(&self, body: &Body, position: Vec2, test: &mut dyn FnMut(&Figure) -> bool) -> bool {
        self.any_figure_of(&body.collider, body, position, test)
    }

    fn any_figure_of(&self, of: &Collider, body: &Body, at: Vec2, test: &mut dyn FnMut(&Figure) -> bool) -> bool {
        match &of.0 {
            Form::None => false,
            Form::Box(rect) => test(&Figure::Box(rect.moved(at))),
            Form::Circle(center, radius) => test(&Figure::Circle(at + center, max(0.0, *radius))),
            Form::Pixels(frame) => self.pixels(body, *frame, at).is_some_and(|pixels| test(&Figure::Pixels(pixels))),
            Form::Grid(map) => test(&Figure::Grid(map, at, Tags::ALL)),
            Form::List(parts) => parts.iter().any(|part| self.any_figure_of(part, body, at, test)),
        }
    }

    fn pixels(&self, body: &Body, frame: Option<u32>, position: Vec2) -> Option<Pixels> {
        let look = Some(body.look()).filter(|look| look.sheet != Name::EMPTY)?;
        let look = frame.map_or(look, |frame| look.showing(frame));
        let (sprite, style) = self.assets.0.or_report(look.picture(&self.assets.0, self.tick_rate))?;
        Some(Pixels::new(sprite, &style, position))
    }

    /// A box around all that the body would cover at `position`, if it has a shape.
    #[inline]
    pub(crate) fn bounds_at(&self, body: &Body, position: Vec2) -> Option<Rect> {
        if let Form::Box(rect) = body.collider.0 {
            return Some(rect.moved(position));
        }
        let mut bounds: Option<Rect> = None;
        self.any_figure(body, position, &mut |figure| {
            bounds = Some(bounds.map_or(figure.bounds(), |so_far| so_far.union(figure.bounds())));
            false
        });
        bounds
    }

    /// Whether the figure overlaps the body where it stands.
    pub(super) fn meets(&self, figure: &Figure, body: &Body) -> bool {
        self.any_figure(body, body.position, &mut |own| own.overlaps(figure))
    }
}
