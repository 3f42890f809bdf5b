//! Ground and figures for a script that has no game to give it art.

use blitpunk::Space;
use blitpunk::prelude::*;

use super::preview::Set;

const INK: Color = Color::hex(0x0f0b1e);
const SKIN: Color = Color::hex(0xffc4b8);
const HEIGHTS: [u32; 10] =
    [0x2556a8, 0xc4915a, 0x3b8449, 0x549e4a, 0x7fbf52, 0x7585a0, 0x8f9fb5, 0xa9b9c9, 0xc1cfda, 0xd9e5ec];
const CLOAKS: [u32; 7] = [0xe8503f, 0x68c9f0, 0xffcf57, 0xb447a8, 0x3cc9a7, 0xf78d3f, 0xd9e5ec];

pub(super) fn tile_size(space: &Space) -> Vec2 {
    space.map().map_or(Vec2::splat(Cutscene::OPEN_TILE), |map| map.tile_size().as_vec2())
}

pub(super) fn draw(set: &Set, cutscene: &Cutscene, screen: &mut Screen) {
    let bodies = || cutscene.units().filter_map(|(name, entity)| Some((name, set.world.body(entity)?)));
    let tile = tile_size(&set.world);
    screen.clear(Color::hex(0x1f1b38));
    screen.through(&set.camera, |screen| {
        match set.world.map() {
            Some(map) if !map.level().is_digits => screen.tilemap(map),
            map => draw_ground(map, tile, screen),
        }
        bodies().for_each(|(name, body)| draw_figure(name, body, tile.y.max(12.0), screen));
    });
    for (name, body) in bodies() {
        let above = set.camera.to_screen(body.position - vec2(0.0, tile.y.max(12.0) * 0.6));
        let style = TextStyle::new().centered().bottom().outline(INK).alpha(body.graphic.style.alpha);
        match body.graphic.animation() {
            Some(animation) => screen.text_with(format_args!("{name} ({animation})"), above, style),
            None => screen.text_with(name, above, style),
        }
    }
}

/// A chequerboard in the colour of each height, with a line along each cliff.
fn draw_ground(map: Option<&Tilemap>, tile: Vec2, screen: &mut Screen) {
    let [first, last] = [screen.view().min, screen.view().max].map(|corner| math::floor(corner / tile));
    let cells = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y)));
    let is_ground = |cell| map.is_none_or(|map| map.cells().contains(cell));
    let height = |cell| map.map_or(2, |map| map.height_at(cell));
    for cell in cells.filter(|&cell| is_ground(cell)) {
        let (min, shade) = (cell.as_vec2() * tile, 0.08 * ((cell.x + cell.y) & 1) as f32);
        screen.fill(Rect { min, max: min + tile }, Color::hex(HEIGHTS[height(cell) as usize % 10]).lerp(INK, shade));
        for (side, along) in [(IVec2::NEG_X, Vec2::Y), (IVec2::NEG_Y, Vec2::X)] {
            if is_ground(cell + side) && height(cell).abs_diff(height(cell + side)) > 1 {
                screen.line(min, min + along * (tile - 1.0), INK);
            }
        }
    }
}

/// A pawn, in a colour that its name picks.
fn draw_figure(name: Name, body: &Body, height: f32, screen: &mut Screen) {
    let Style { alpha, flip, .. } = body.graphic.style;
    let cloak = Color::hex(CLOAKS[name.as_str().bytes().map(usize::from).sum::<usize>() % CLOAKS.len()]);
    let (at, head) = (|x: f32, y: f32| body.position + vec2(x, y) * height, Vec2::splat(0.2 * height));
    let parts = [
        (Shape::Polygon(&[at(0.0, -0.25), at(0.32, 0.4), at(-0.32, 0.4)]), cloak),
        (Shape::Ellipse { center: at(0.0, -0.25), radii: head }, SKIN),
    ];
    for (shape, color) in parts {
        screen.fill(shape, color.with_alpha(alpha));
        screen.stroke(shape, INK.with_alpha(alpha));
    }
    screen.pixel(at(if flip.horizontal { -0.05 } else { 0.08 }, -0.25), INK.with_alpha(alpha));
}
