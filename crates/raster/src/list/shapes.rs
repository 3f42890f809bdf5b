//! Recording shapes and lights.

use glam::Vec2;

use super::DrawList;
use crate::{
    Color, Pen, Region, Shape,
    command::{Command, Light, Operation, Spans},
};

impl DrawList {
    /// Fills a shape or a [`Region`] with a [`Color`] or a [`Pen`].
    pub fn fill<'a>(&mut self, shape: impl Into<Shape<'a>>, pen: impl Into<Pen>) {
        self.fill_shape(shape.into(), pen.into());
    }

    /// Outlines a shape or a [`Region`] with a [`Color`] or a [`Pen`]. No pixel is drawn twice, so translucent corners
    /// are no darker than the rest.
    pub fn stroke<'a>(&mut self, shape: impl Into<Shape<'a>>, pen: impl Into<Pen>) {
        self.stroke_shape(shape.into(), pen.into());
    }

    /// Adds `color` at `center`, fading smoothly to nothing at `radius`. Given the polygon that the light can see, it
    /// leaves the rest in shadow.
    pub fn light(&mut self, center: Vec2, radius: f32, color: Color, within: Option<&[Vec2]>) {
        if !(center.abs().cmplt(Vec2::splat(Region::EVERYWHERE.right() as f32)).all() && radius >= 0.5) {
            return;
        }
        let reach = radius.ceil().min(Region::EVERYWHERE.right() as f32) as i32;
        let middle = center.floor().as_ivec2();
        let square = Region::new(middle.x - reach, middle.y - reach, 2 * reach, 2 * reach);
        self.scanner.fill(within.map_or(Shape::circle(center, radius), Shape::Polygon), square.intersect(self.clip));
        if let Some((spans, bounds)) = self.keep_spans() {
            let lights = &mut self.store.lights;
            self.commands.push(Command { bounds, operation: Operation::Light { spans, light: lights.len() as u32 } });
            lights.push(Light {
                center: middle,
                inverse_square_radius: 1.0 / (radius * radius),
                pixel: color.to_pixel(),
            });
        }
    }

    fn fill_shape(&mut self, shape: Shape, pen: Pen) {
        if let Shape::Rectangle(region) = shape {
            let bounds = region.intersect(self.clip);
            if !bounds.is_empty() && pen.color.a != 0 {
                let operation = Operation::Fill { pixel: pen.color.to_pixel(), blend: pen.blend };
                self.commands.push(Command { bounds, operation });
            }
        } else {
            self.scanner.fill(shape, self.clip);
            self.push_scanned(pen);
        }
    }

    fn stroke_shape(&mut self, shape: Shape, pen: Pen) {
        self.scanner.stroke(shape, pen.width, self.clip);
        self.push_scanned(pen);
    }

    fn push_scanned(&mut self, pen: Pen) {
        if let Some((spans, bounds)) = self.keep_spans() {
            let operation = Operation::Shape { spans, pixel: pen.color.to_pixel(), blend: pen.blend };
            self.commands.push(Command { bounds, operation });
        }
    }

    /// Moves what the scanner found into the store, and gives its bounds.
    fn keep_spans(&mut self) -> Option<(Spans, Region)> {
        let found = self.scanner.spans();
        let (top, bottom) = (found.first()?.y, found.last()?.y + 1);
        let (left, right) = (found.iter().map(|span| span.left).min()?, found.iter().map(|span| span.right).max()?);
        let start = self.store.spans.len() as u32;
        self.store.spans.extend_from_slice(found);
        Some((Spans { start, end: self.store.spans.len() as u32 }, Region::new(left, top, right - left, bottom - top)))
    }
}
