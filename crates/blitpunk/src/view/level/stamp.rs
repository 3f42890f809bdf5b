//! Puts one tile or picture of a layer on the target, so that neighbours meet without a seam under any camera.

use blitpunk_content::Level;
use blitpunk_content::level::{Layer, Orientation, Tile, Tileset};
use blitpunk_raster::{Color, DrawList, Region, Shape, Sprite, Style};
use glam::{Affine2, BVec2, IVec2, Mat2, Vec2, Vec2Swizzles, vec2};

use crate::math::{Rect, direction, floor};

/// How many pixels of the target a turned tile is grown by. It is above the blitter's rounding, which could otherwise
/// give a pixel on the line between two tiles to neither.
const OVERLAP: f32 = 1.0 / 64.0;

/// A draw list, with the placing and the style of one layer.
pub(super) struct Stamp<'a> {
    list: &'a mut DrawList,
    /// From the layer to the target.
    transform: Affine2,
    style: Style,
    /// What is added to a pixel of the layer to get the target's, if the layer is only moved and has no style.
    shift: Option<IVec2>,
}

impl<'a> Stamp<'a> {
    pub(super) fn new(list: &'a mut DrawList, camera: Affine2, origin: Vec2, style: Style) -> Self {
        let transform = camera * Affine2::from_translation(origin);
        let plain = transform.matrix2 == Mat2::IDENTITY && style == Style::new();
        Self { list, transform, style, shift: plain.then(|| floor(transform.translation + 0.5)) }
    }

    pub(super) fn faded(&mut self, opacity: f32) -> Stamp<'_> {
        let (style, shift) = (self.style.alpha(self.style.alpha * opacity), self.shift.filter(|_| opacity >= 1.0));
        Stamp { list: self.list, transform: self.transform, style, shift }
    }

    /// The box around all of the layer that can be seen.
    pub(super) fn view(&self) -> Rect {
        let (Rect { min, max }, to_layer) = (Rect::from(self.list.clip()).grown(0.5), self.transform.inverse());
        let corners =
            [min, max, vec2(min.x, max.y), vec2(max.x, min.y)].map(|corner| to_layer.transform_point2(corner));
        Rect {
            min: corners.into_iter().fold(Vec2::MAX, Vec2::min),
            max: corners.into_iter().fold(Vec2::MIN, Vec2::max),
        }
    }

    pub(super) fn fill(&mut self, area: Region, color: Color) {
        let Rect { min, max } = area.into();
        let corners =
            [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|corner| self.transform.transform_point2(corner));
        if self.transform.matrix2.x_axis.y == 0.0 {
            let (low, high) = (floor(corners[0].min(corners[2]) + 0.5), floor(corners[0].max(corners[2]) + 0.5));
            self.list.fill(Region::at(low, high.saturating_sub(low)), color);
        } else {
            self.list.fill(Shape::Polygon(&corners), color);
        }
    }

    /// Draws a tile in the cell whose box starts at `corner`.
    #[inline]
    pub(super) fn cell(&mut self, level: &Level, layer: &Layer, tile: Tile, corner: Vec2, milliseconds: u64) {
        let Some((tileset, kind)) = level.tile(tile) else { return };
        let Some(sprite) = tileset.sprite_at(kind, milliseconds) else { return };
        match self.shift {
            Some(shift) if !tile.is_flipped() && sprite.size() == layer.cell_size && tileset.offset == Vec2::ZERO => {
                self.list.blit(sprite, corner.as_ivec2().saturating_add(shift));
            }
            _ => {
                let own_size = kind.sprite.as_ref().unwrap_or(sprite).size();
                let size = if tileset.fits_cells { layer.cell_size } else { own_size }.as_vec2();
                // A tile whose axes are swapped stands on the same corner of its cell as any other.
                let footprint = if swaps_axes(level, tile) { size.yx() } else { size };
                let center = corner + (layer.cell_size.as_vec2() - footprint) * layer.tile_anchor + footprint / 2.0;
                let mut placed = place_tile(level, tileset, sprite, tile, size);
                placed.translation += center;
                self.sprite(sprite, placed);
            }
        }
    }

    /// Draws a sprite whose middle is at the origin, through `placed` into the layer.
    pub(super) fn sprite(&mut self, sprite: &Sprite, placed: Affine2) {
        let Affine2 { mut matrix2, translation: mut center } = self.transform * placed;
        let size = sprite.size().as_vec2();
        let (across, down) = (matrix2.x_axis, matrix2.y_axis);
        if across.y == 0.0 && down.x == 0.0 || across.x == 0.0 && down.y == 0.0 {
            // Upright edges go to the nearest line between pixels, where the neighbour's go too.
            let extent = (matrix2 * size).abs();
            let [low, high] = [center - extent / 2.0, center + extent / 2.0].map(|edge| (edge + 0.5 + OVERLAP).floor());
            matrix2 = Mat2::from_diagonal((high - low) / extent) * matrix2;
            center = (low + high) / 2.0;
        } else if self.transform.matrix2.x_axis.y != 0.0 {
            matrix2 *= Mat2::from_diagonal(1.0 + OVERLAP / (size * vec2(across.length(), down.length())));
        }
        let corner = center - matrix2 * size / 2.0;
        if matrix2 == Mat2::IDENTITY {
            self.list.draw(sprite, corner, &self.style);
        } else {
            self.list.draw_transformed(sprite, Affine2::from_mat2_translation(matrix2, corner), &self.style);
        }
    }
}

/// Flips, turns and scales a tile's picture about its middle to fill `size`, and moves it by its tileset's offset.
pub(super) fn place_tile(level: &Level, tileset: &Tileset, sprite: &Sprite, tile: Tile, size: Vec2) -> Affine2 {
    let stretch = size / sprite.size().as_vec2();
    let scale = if tileset.keeps_aspect { Vec2::splat(stretch.min_element()) } else { stretch };
    let mirrored = Mat2::from_diagonal(mirror(BVec2::new(tile.flips_x(), tile.flips_y())));
    let flipped = if swaps_axes(level, tile) {
        mirrored * Mat2::from_cols(Vec2::Y, Vec2::X)
    } else if matches!(level.orientation, Orientation::Hexagonal(_)) {
        turn(f32::from(u8::from(tile.flips_diagonally()) * 60 + u8::from(tile.turns_120()) * 120)) * mirrored
    } else {
        mirrored
    };
    Affine2::from_mat2_translation(flipped * Mat2::from_diagonal(scale), tileset.offset * scale)
}

fn swaps_axes(level: &Level, tile: Tile) -> bool {
    tile.flips_diagonally() && !matches!(level.orientation, Orientation::Hexagonal(_))
}

/// The scale that mirrors along these axes.
pub(super) fn mirror(axes: BVec2) -> Vec2 {
    Vec2::select(axes, Vec2::NEG_ONE, Vec2::ONE)
}

/// A clockwise turn.
pub(super) fn turn(degrees: f32) -> Mat2 {
    let up = direction(degrees);
    Mat2::from_cols(up.perp(), -up)
}
