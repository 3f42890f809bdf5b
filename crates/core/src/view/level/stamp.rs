//! Puts one tile or picture of a layer on the target, on the pixels that Tiled would choose.

use blitpunk_content::Level;
use blitpunk_content::level::{Layer, Orientation, Tile, Tileset};
use blitpunk_raster::{DrawList, Region, Sprite, Style};
use glam::{Affine2, BVec2, IVec2, Mat2, Vec2, Vec2Swizzles, vec2};

use crate::math::{Rect, direction, floor};

/// Tiled floors the corners of a turned tile to 64ths of a pixel, which on average moves them this far up and left.
const DRIFT: f32 = 1.0 / 128.0;

/// A draw list, with the place and the style of one layer.
pub(super) struct Stamp<'a> {
    list: &'a mut DrawList,
    /// Where the layer's origin is on the target.
    origin: Vec2,
    style: Style,
    /// The pixel of the origin, if the layer has no style.
    plain_origin: Option<IVec2>,
}

impl<'a> Stamp<'a> {
    pub(super) fn new(list: &'a mut DrawList, origin: Vec2, style: Style) -> Self {
        Self { list, origin, style, plain_origin: (style == Style::new()).then(|| floor(origin + 0.5)) }
    }

    pub(super) fn faded(&mut self, opacity: f32) -> Stamp<'_> {
        let style = self.style.alpha(self.style.alpha * opacity);
        Stamp {
            list: self.list,
            origin: self.origin,
            style,
            plain_origin: self.plain_origin.filter(|_| opacity >= 1.0),
        }
    }

    /// All of the layer that can be seen.
    pub(super) fn view(&self) -> Rect {
        Rect::from(self.list.clip()).moved(-self.origin)
    }

    /// Draws a tile in the cell whose box starts at `corner`.
    #[inline]
    pub(super) fn cell(&mut self, level: &Level, layer: &Layer, tile: Tile, corner: Vec2, milliseconds: u64) {
        let Some((tileset, kind)) = level.tile(tile) else { return };
        let Some(sprite) = tileset.sprite_at(kind, milliseconds) else { return };
        match self.plain_origin {
            Some(origin) if !tile.is_flipped() && sprite.size() == layer.cell_size && tileset.offset == Vec2::ZERO => {
                self.list.blit(sprite, corner.as_ivec2().saturating_add(origin));
            }
            _ => {
                let own_size = kind.sprite.as_ref().unwrap_or(sprite).size();
                let size = if tileset.fits_cells { layer.cell_size } else { own_size }.as_vec2();
                // A tile whose axes are swapped stands on the same corner of its cell as any other.
                let footprint = if swaps_axes(level, tile) { size.yx() } else { size };
                let mut placed = place_tile(level, tileset, sprite, tile, size);
                placed.translation +=
                    corner + (layer.cell_size.as_vec2() - footprint) * layer.tile_anchor + footprint / 2.0;
                self.sprite(sprite, placed);
                if !is_upright(placed.matrix2) {
                    self.fringe(sprite, placed);
                }
            }
        }
    }

    /// Draws a sprite whose middle is at the origin, through `placed` into the layer.
    pub(super) fn sprite(&mut self, sprite: &Sprite, Affine2 { matrix2, translation }: Affine2) {
        let mut corner = translation + self.origin - matrix2 * sprite.size().as_vec2() / 2.0;
        if is_upright(matrix2) && (matrix2 * Vec2::ONE).abs() == Vec2::ONE {
            corner = (corner + 0.5).floor();
        }
        if matrix2 == Mat2::IDENTITY {
            self.list.draw(sprite, corner, &self.style);
        } else {
            self.list.draw_transformed(sprite, Affine2::from_mat2_translation(matrix2, corner), &self.style);
        }
    }

    /// Carries each edge of a turned tile as far outward as the [`DRIFT`] takes it.
    fn fringe(&mut self, sprite: &Sprite, placed: Affine2) {
        let size = sprite.size();
        for outward in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let depth = -DRIFT * placed.transform_vector2(outward.as_vec2()).element_sum();
            if depth > 0.0 {
                let across = outward.cmpne(IVec2::ZERO);
                let corner = outward.max(IVec2::ZERO) * (size - 1);
                let edge = sprite.part(Region::at(corner, IVec2::select(across, IVec2::ONE, size)));
                let thin = Vec2::select(across, Vec2::splat(depth), Vec2::ONE);
                let middle = outward.as_vec2() * (size.as_vec2() + depth) / 2.0;
                self.sprite(&edge, placed * Affine2::from_mat2_translation(Mat2::from_diagonal(thin), middle));
            }
        }
    }
}

fn is_upright(matrix: Mat2) -> bool {
    let (x_axis, y_axis) = (matrix.x_axis, matrix.y_axis);
    vec2(x_axis.y, y_axis.x) == Vec2::ZERO || vec2(x_axis.x, y_axis.y) == Vec2::ZERO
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
