//! Draws rows of digits as ground with banks, cliffs and shores.

use blitpunk::prelude::*;

use super::data::{self, Battles};
use super::field::feet;
use crate::arcade::palette;

pub(super) const TILE: i32 = 24;
/// The tiles' picture has a column for each height: four rows of ground, then a bank and a cliff for each side.
const HEIGHTS: i32 = 6;
const VARIANTS: i32 = 4;
const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::NEG_X, IVec2::X, IVec2::NEG_Y];

pub(super) fn middle(cell: IVec2) -> Vec2 {
    (cell * TILE + TILE / 2).as_vec2()
}

pub(super) fn cells_in_view(screen: &Screen) -> impl Iterator<Item = IVec2> + use<> {
    let [first, last] = [screen.view().min, screen.view().max].map(|corner| math::floor(corner / TILE as f32));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

pub(super) fn draw_ground(screen: &mut Screen, cells: Region, height: impl Fn(IVec2) -> i32) {
    let height =
        |cell: IVec2| height(cell.clamp(cells.position(), cells.position() + cells.size() - 1)).min(HEIGHTS - 1);
    let ripple = (screen.ticks() / 15 % 4) as i32;
    screen.clear(palette::INK);
    for cell in cells_in_view(screen).filter(|&cell| cells.contains(cell)) {
        let mut draw = |row: i32, column: i32| {
            screen.draw(Graphic::new("tiles.png").showing((row * HEIGHTS + column) as u32), middle(cell));
        };
        let (own, scatter) = (height(cell), (cell.x * 7 + cell.y * 13 + cell.x * cell.y * 5) % 11);
        draw(if own == 0 { ripple } else { scatter.rem_euclid(VARIANTS) }, own);
        for (side, other) in (0..).zip(SIDES.map(|side| height(cell + side))).filter(|&(_, other)| other > own) {
            draw(VARIANTS + 2 * side + i32::from(other > own + 1), other);
        }
    }
}

pub(super) fn draw_glow(screen: &mut Screen, fire: Vec2) {
    let flicker = math::sin(screen.ticks() as f32 * 11.0) * 1.5;
    for radius in [16.0, 30.0, 48.0, 72.0] {
        let pen = Pen::new(palette::ORANGE.with_alpha(0.09)).blend(Blend::Add);
        screen.fill(Shape::Ellipse { center: fire, radii: vec2(1.0, 0.8) * (radius + flicker) }, pen);
    }
}

/// The first battlefield, drifting by.
pub(super) fn draw_panorama(screen: &mut Screen) {
    let (Some(levels), Some(battles)) = (screen.load::<Levels>(data::MAPS), screen.load::<Battles>(data::BATTLES))
    else {
        return;
    };
    let (level, mut camera) = (levels.first(), Camera::covering(screen.size()));
    camera.zoom = 2.0;
    camera.look_at(Rect::from(level.bounds).center() + vec2(math::sin(screen.ticks() as f32 * 0.15) * 110.0, -20.0));
    let digits = level.layers.first().and_then(|layer| layer.tiles.as_ref());
    let height = |cell| digits.and_then(|digits| digits.get(cell).index()).unwrap_or(0) as i32;
    screen.through(&camera, |screen| {
        draw_ground(screen, level.cells(level.tile_size), height);
        for (cell, graphic) in battles.all.iter().take(1).flat_map(|lineup| lineup.props()) {
            screen.draw(graphic.advanced(screen.ticks()), feet(cell));
        }
    });
    screen.clear(palette::NIGHT.with_alpha(0.35));
}
