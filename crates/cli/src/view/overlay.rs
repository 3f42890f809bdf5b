//! What the viewer draws over a level: collision, outlines, the list of layers and a status line.

use blitpunk::level::{self, Object, Orientation};
use blitpunk::prelude::*;
use blitpunk::{Shape, TextStyle};

use super::{SIZE, Viewer};

const ROW: i32 = 12;
const PANEL_WIDTH: i32 = 170;
const INSET: Vec2 = vec2(4.0, 2.0);
const SHADE: Color = Color::rgba(12, 12, 20, 215);
const DIM: Color = Color::hex(0x8a8a9a);
const SOLID: Color = Color::rgba(255, 50, 70, 130);
const OUTLINE: Color = Color::hex(0x5ee0ff);
const KEYS: &str = "arrows or drag: scroll   wheel, + -: zoom   F: fit   1-9 or click: layers   C: collision   O: objects   \
                    B: background   N, P: next and previous level   H: hide this";

pub(super) fn draw_in_world(viewer: &Viewer, screen: &mut Screen) {
    if viewer.shows_collision {
        collision(&viewer.map, screen);
    }
    if viewer.shows_objects {
        viewer.map.objects().for_each(|object| outline(object, screen));
    }
}

fn collision(map: &Tilemap, screen: &mut Screen) {
    let Rect { min, max } = screen.view();
    let corners = [min, max, vec2(min.x, max.y), vec2(max.x, min.y)].map(|corner| map.cell_at(corner));
    let around = corners.map(|cell| Region::at(cell.saturating_sub(IVec2::ONE), IVec2::splat(3)));
    let seen = around.into_iter().fold(Region::default(), Region::union).intersect(map.cells());
    // The boxes of slanted cells overlap, so those get a mark in the middle.
    let share = if map.level().orientation == Orientation::Orthogonal { 1.0 } else { 0.4 };
    for cell in seen.cells().filter(|&cell| map.tags_at(cell) != Tags::NONE) {
        screen.fill(Rect::centered(map.cell_center(cell), map.tile_size().as_vec2() * share), SOLID);
    }
}

fn outline(object: &Object, screen: &mut Screen) {
    let points: Vec<Vec2> = object.points().collect();
    let shape = match object.shape {
        level::Shape::Polyline(_) => Shape::Polyline(&points),
        level::Shape::Ellipse if object.angle == 0.0 => {
            Shape::Ellipse { center: object.center(), radii: object.size / 2.0 }
        }
        _ if object.size == Vec2::ZERO => Shape::circle(object.position, 3.0),
        _ => Shape::Polygon(&points),
    };
    screen.stroke(shape, OUTLINE);
    let label = if object.class.is_empty() { &object.name } else { &object.class };
    screen.text_with(label, object.top_left() - vec2(0.0, ROW as f32), TextStyle::new().color(OUTLINE));
}

pub(super) fn draw_on_screen(viewer: &Viewer, screen: &mut Screen) {
    if viewer.shows_panel {
        layers(&viewer.map, screen);
        status(viewer, screen);
    }
    if let Some(fault) = &viewer.fault {
        let style = TextStyle::new().color(Color::hex(0xff8888)).wrap(SIZE.x - 8);
        screen.fill(Region::new(0, 0, SIZE.x, screen.measure(fault, style).y + 6), SHADE.with_alpha(1.0));
        screen.text_with(fault, INSET, style);
    }
}

/// The layer whose row of the list is under a pixel.
pub(super) fn layer_under(viewer: &Viewer, pixel: IVec2) -> Option<usize> {
    (0..viewer.map.level().layers.len()).find(|&index| viewer.shows_panel && row(index).contains(pixel))
}

/// A long list goes on in further columns.
fn row(index: usize) -> Region {
    let (index, rows) = (index as i32, SIZE.y / ROW - 2);
    Region::new(index / rows * PANEL_WIDTH, index % rows * ROW, PANEL_WIDTH, ROW)
}

fn layers(map: &Tilemap, screen: &mut Screen) {
    for (index, layer) in map.level().layers.iter().enumerate() {
        let indent = 2 * map.level().layer_and_groups(index).count();
        let style = TextStyle::new().color(if map.is_visible(index) { Color::WHITE } else { DIM });
        screen.within(row(index), |screen| {
            screen.clear(SHADE);
            screen.text_with(format_args!("{}{:indent$}{}", index + 1, "", layer.name), INSET, style);
        });
    }
}

fn status(viewer: &Viewer, screen: &mut Screen) {
    let (map, point) = (&viewer.map, viewer.camera.to_world(viewer.pointer).floor());
    let (name, number, count) = (&map.level().name, map.level_index() + 1, map.levels().all().len());
    let (cell, percent) = (map.cell_at(point), viewer.camera.zoom * 100.0);
    let terrain = map.terrain_at(cell).unwrap_or_default();
    screen.within(Region::new(0, SIZE.y - 2 * ROW, SIZE.x, 2 * ROW), |screen| {
        screen.clear(SHADE);
        screen.text(
            format_args!("{name} ({number} of {count})   {percent}%   pixel {point}   cell {cell}   {terrain}"),
            INSET,
        );
        screen.text_with(KEYS, INSET + vec2(0.0, ROW as f32), TextStyle::new().color(DIM));
    });
}
