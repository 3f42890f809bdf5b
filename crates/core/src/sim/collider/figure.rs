use glam::Vec2;

use super::cells::any_cell;
use super::{Line, Piece, Pixels};
use crate::math::Rect;
use crate::sim::{Tags, Tilemap};

/// Long lines are looked along in stretches of about this many pixels, so that few cells are near each.
const STRETCH: f32 = 48.0;
const MAX_STRETCHES: f32 = 4096.0;

/// One simple shape, in its place in the world.
#[derive(Clone, Debug)]
pub(crate) enum Figure<'a> {
    Box(Rect),
    Circle(Vec2, f32),
    /// A line of no length is a point.
    Line(Line),
    Pixels(Pixels),
    /// The cells of a map that have one of the tags, shifted.
    Grid(&'a Tilemap, Vec2, Tags),
}

/// Where a line first meets a figure.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) share: f32,
    pub(crate) normal: Vec2,
    pub(crate) piece: Piece,
}

impl Figure<'_> {
    pub(crate) fn bounds(&self) -> Rect {
        match self {
            Figure::Box(rect) => *rect,
            Figure::Circle(center, radius) => Rect { min: center - radius, max: center + radius },
            Figure::Line(line) => line.bounds(),
            Figure::Pixels(pixels) => pixels.bounds(),
            Figure::Grid(map, offset, _) => map.bounds().moved(*offset),
        }
    }

    /// Calls `test` on each of its boxes that overlaps `area`, until it says yes. A circle is the box around it.
    pub(crate) fn any_piece(&self, area: Rect, test: &mut dyn FnMut(Piece) -> bool) -> bool {
        match self {
            Figure::Pixels(pixels) => pixels.any_run(area, &mut |run| test(run.into())),
            Figure::Grid(map, offset, tags) => any_cell(map, *offset, *tags, area, test),
            _ => self.bounds().overlaps(area) && test(self.bounds().into()),
        }
    }

    pub(crate) fn overlaps(&self, other: &Figure) -> bool {
        use Figure::{Box, Circle, Grid, Line, Pixels};
        match (self, other) {
            (Box(one), Box(other)) => one.overlaps(*other),
            (Box(rect), Circle(center, radius)) | (Circle(center, radius), Box(rect)) => {
                rect.nearest(*center).distance_squared(*center) < radius * radius
            }
            (Circle(one, radius), Circle(other, more)) => {
                one.distance_squared(*other) < (radius + more) * (radius + more)
            }
            (Line(line), figure) | (figure, Line(line)) => figure.entry(*line).is_some(),
            (Pixels(one), Pixels(other)) => one.overlaps(other),
            (made_of_boxes @ Grid(..), figure)
            | (figure, made_of_boxes @ Grid(..))
            | (made_of_boxes @ Pixels(_), figure)
            | (figure, made_of_boxes @ Pixels(_)) => {
                made_of_boxes.any_piece(figure.bounds(), &mut |piece| Box(piece.rect).overlaps(figure))
            }
        }
    }

    /// Where the line first is inside it.
    pub(crate) fn entry(&self, line: Line) -> Option<Entry> {
        let bounds = self.bounds();
        if let Figure::Circle(center, radius) = self {
            return line.enters_circle(*center, *radius).map(|(share, normal)| Entry {
                share,
                normal,
                piece: bounds.into(),
            });
        }
        let mut first: Option<Entry> = None;
        let stretches = if let Figure::Grid(..) = self { line.from.distance(line.to) / STRETCH } else { 0.0 };
        let stretches = stretches.min(MAX_STRETCHES) as u32 + 1;
        for stretch in 0..stretches {
            let [start, end] = [stretch, stretch + 1].map(|count| count as f32 / stretches as f32);
            self.any_piece(Line { from: line.at(start), to: line.at(end) }.bounds(), &mut |piece| {
                let nearer =
                    line.enters_rect(piece.rect).filter(|&(share, _)| first.is_none_or(|first| share < first.share));
                first = nearer.map(|(share, normal)| Entry { share, normal, piece }).or(first);
                false
            });
            if first.is_some_and(|first| first.share <= end) {
                break;
            }
        }
        first
    }
}
