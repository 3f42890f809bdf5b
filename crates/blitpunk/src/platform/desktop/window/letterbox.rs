use blitpunk_raster::Region;
use glam::{IVec2, Vec2};

use blitpunk_core::math::floor;

/// Where the game's picture lies in a window of any shape.
#[derive(Clone, Copy)]
pub(super) struct Letterbox {
    pub(super) area: Region,
    game_size: IVec2,
}

impl Letterbox {
    /// The largest whole multiple that fits, so that all pixels are one size. A window smaller than the game shrinks it.
    pub(super) fn new(game_size: IVec2, window_size: IVec2) -> Self {
        let size = match (window_size / game_size).min_element() {
            0 => floor(game_size.as_vec2() * (window_size.as_vec2() / game_size.as_vec2()).min_element() + 0.5),
            scale => game_size * scale,
        };
        let size = size.max(IVec2::ONE);
        Letterbox { area: Region::at((window_size - size) / 2, size), game_size }
    }

    /// How many of the window's pixels lie along one of the game's, and at least 1.
    pub(super) fn scale(self) -> i32 {
        (self.area.width / self.game_size.x).max(1)
    }

    /// The back-buffer pixel under a point of the window.
    pub(super) fn to_game(self, point: Vec2) -> IVec2 {
        floor((point - self.area.position().as_vec2()) * self.game_size.as_vec2() / self.area.size().as_vec2())
    }
}

#[cfg(test)]
mod tests {
    use glam::{ivec2, vec2};

    use super::*;

    const GAME: IVec2 = ivec2(320, 180);

    #[test]
    fn the_picture_is_centred_and_keeps_its_shape_in_any_window() {
        let area = |width, height| Letterbox::new(GAME, ivec2(width, height)).area;
        assert_eq!(area(1280, 720), Region::new(0, 0, 1280, 720));
        assert_eq!(area(3440, 1440), Region::new(440, 0, 2560, 1440));
        assert_eq!(area(700, 1000), Region::new(30, 320, 640, 360));
        assert_eq!(area(160, 400), Region::new(0, 155, 160, 90));
        assert_eq!(area(1, 1), Region::new(0, 0, 1, 1));
    }

    #[test]
    fn the_pointer_maps_to_game_pixels_and_leaves_the_screen_over_the_bars() {
        let letterbox = Letterbox::new(GAME, ivec2(700, 1000));
        let points = [vec2(30.0, 320.0), vec2(669.0, 679.0), vec2(29.0, 680.0)];
        assert_eq!(points.map(|point| letterbox.to_game(point)), [ivec2(0, 0), ivec2(319, 179), ivec2(-1, 180)]);
    }
}
