//! Colliders, routes, paths and steering, drawn over the worlds that the game drew.

use blitpunk_raster::{Color, Pen, Region, Shape};
use glam::{IVec2, Vec2, vec2};

use super::{Inspection, Screen};
use crate::math::Rect;
use crate::sim::collider::Figure;
use crate::sim::probe::{self, Trace};
use crate::sim::{Body, Camera, Handle, Space, Tags};

/// An arrow reaches to where its velocity would lead in this many ticks.
const ARROW_TICKS: f32 = 16.0;
/// A click this many pixels from an entity's position picks it, whatever its collider.
const REACH: f32 = 8.0;

const TILES: Color = Color::rgba(255, 64, 64, 72);
const COLLIDER: Color = Color::hex(0x50ff78);
const PICKED: Color = Color::hex(0xe8ecf4);
const VELOCITY: Color = Color::hex(0x50b4ff);
const WISH: Color = Color::hex(0xff60e0);
const ROUTE: Color = Color::hex(0xfff040);
const PATH: Color = Color::hex(0xffa030);

impl Inspection {
    /// A world that is drawn through several cameras counts once.
    pub fn count_entities(&self) -> usize {
        fn places(space: &Space) -> impl Iterator<Item = (Handle, [u32; 2])> {
            space.bodies().map(|(entity, body)| (entity, body.position.to_array().map(f32::to_bits)))
        }
        let mut spaces: Vec<&Space> = self.worlds.iter().map(|(_, space)| space).collect();
        spaces.dedup_by(|one, other| places(one).eq(places(other)));
        spaces.iter().map(|space| space.len()).sum()
    }

    /// The entity under this pixel of the game, and which of the worlds it is in.
    pub fn pick(&self, pixel: IVec2) -> Option<(usize, Handle)> {
        let mut under = self.worlds.iter().enumerate().rev().filter(|(_, (camera, _))| camera.viewport.contains(pixel));
        under.find_map(|(world, (camera, space))| {
            let point = camera.to_world(pixel.as_vec2());
            let distance = |body: &Body| body.position.distance(point);
            let hit = space.bodies().filter(|(_, body)| {
                distance(body) < REACH
                    || space.any_figure(body, body.position, &mut |figure| figure.bounds().contains(point))
            });
            hit.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1))).map(|(entity, _)| (world, entity))
        })
    }

    /// Draws on a screen that is `scale` times the size of the game's, and marks what [`pick`](Self::pick) gave.
    pub fn draw(&self, screen: &mut Screen, scale: i32, line_width: i32, picked: Option<(usize, Handle)>) {
        let (traces, whole) = (probe::traces(), screen.region());
        for (world, (camera, space)) in self.worlds.iter().enumerate() {
            let mut tracer = Tracer::new(screen, *camera, scale, line_width);
            space.map().inspect(|map| tracer.figure(&Figure::Grid(map, Vec2::ZERO, Tags::ALL), TILES));
            for (entity, body) in space.bodies() {
                tracer.body(space, body, if picked == Some((world, entity)) { PICKED } else { COLLIDER });
            }
            traces.iter().for_each(|trace| tracer.trace(trace));
        }
        if self.worlds.is_empty() {
            let camera = self.first_camera.unwrap_or(Camera::covering(whole.size() / scale));
            let mut tracer = Tracer::new(screen, camera, scale, line_width);
            traces.iter().for_each(|trace| tracer.trace(trace));
        }
        screen.list.set_clip(whole);
    }
}

/// Draws thin lines where one of the game's cameras would put them.
struct Tracer<'a> {
    screen: &'a mut Screen,
    camera: Camera,
    scale: f32,
    line_width: f32,
}

impl<'a> Tracer<'a> {
    fn new(screen: &'a mut Screen, camera: Camera, scale: i32, line_width: i32) -> Self {
        let viewport = camera.viewport.intersect(Region::at(IVec2::ZERO, screen.size() / scale));
        screen.list.set_clip(Region::at(viewport.position() * scale, viewport.size() * scale));
        Tracer { screen, camera, scale: scale as f32, line_width: line_width as f32 }
    }

    fn place(&self, point: Vec2) -> Vec2 {
        self.camera.to_screen(point) * self.scale
    }

    fn stroke(&mut self, shape: Shape, color: Color) {
        self.screen.stroke(shape, Pen::new(color).width(self.line_width));
    }

    fn corners(&self, Rect { min, max }: Rect) -> [Vec2; 4] {
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|corner| self.place(corner))
    }

    fn body(&mut self, space: &Space, body: &Body, color: Color) {
        space.any_figure(body, body.position, &mut |figure| {
            self.figure(figure, color);
            false
        });
        self.screen.fill(Shape::circle(self.place(body.position), 1.5), color);
        self.arrow(body.position, body.velocity, VELOCITY);
    }

    fn figure(&mut self, figure: &Figure, color: Color) {
        match *figure {
            Figure::Box(rect) => self.stroke(Shape::Polygon(&self.corners(rect)), color),
            Figure::Circle(center, radius) => {
                self.stroke(Shape::circle(self.place(center), radius * self.camera.zoom * self.scale), color);
            }
            _ => {
                // Shaking shows a little more than the view, and what lies outside a map is one endless piece.
                let view = self.camera.view().grown(2.0 * REACH);
                figure.any_piece(view, &mut |piece| {
                    let seen = Rect { min: piece.rect.min.max(view.min), max: piece.rect.max.min(view.max) };
                    let faint = if color == TILES { color } else { color.with_alpha(0.45) };
                    self.screen.fill(Shape::Polygon(&self.corners(seen)), faint);
                    false
                });
            }
        }
    }

    fn trace(&mut self, trace: &Trace) {
        match trace {
            Trace::Route(points) => {
                self.lines(points.iter().copied(), ROUTE);
                points.iter().for_each(|&point| self.screen.fill(Shape::circle(self.place(point), 2.5), ROUTE));
            }
            Trace::Path(points) => self.lines(points.iter().copied(), PATH),
            Trace::Wish(position, wish) => self.arrow(*position, *wish, WISH),
        }
    }

    fn lines(&mut self, points: impl Iterator<Item = Vec2>, color: Color) {
        let points: Vec<Vec2> = points.map(|point| self.place(point)).collect();
        self.stroke(Shape::Polyline(&points), color);
    }

    fn arrow(&mut self, from: Vec2, velocity: Vec2, color: Color) {
        let (from, tip) = (self.place(from), self.place(from + velocity * ARROW_TICKS));
        let Some(back) = (from - tip).try_normalize().map(|way| way * 6.0) else { return };
        let side = back.perp() / 2.0;
        self.stroke(Shape::Polyline(&[from, tip, tip + back + side, tip + back - side, tip]), color);
    }
}
