use blitpunk_raster::Region;
use glam::{IVec2, Vec2};

use blitpunk_core::math::floor;

/// A whole multiple is used if it has this much of the width and height that the window has room for.
const LEAST_FILL: f32 = 0.875;

/// Where the game's picture lies in a window of any shape.
#[derive(Clone, Copy)]
pub(super) struct Letterbox {
    pub(super) area: Region,
    game_size: IVec2,
}

impl Letterbox {
    /// A whole multiple, whose pixels are all one size, unless that would waste the window.
    pub(super) fn new(game_size: IVec2, window_size: IVec2) -> Self {
        let most = (window_size.as_vec2() / game_size.as_vec2()).min_element();
        let whole = (window_size / game_size).min_element();
        let size =
            if whole as f32 >= most * LEAST_FILL { game_size * whole } else { floor(game_size.as_vec2() * most + 0.5) };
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
    fn a_window_that_a_whole_multiple_would_waste_is_filled() {
        assert_eq!(Letterbox::new(ivec2(320, 360), ivec2(1366, 650)).area, Region::new(394, 0, 578, 650));
    }

    #[test]
    fn the_pointer_maps_to_game_pixels_and_leaves_the_screen_over_the_bars() {
        let letterbox = Letterbox::new(GAME, ivec2(700, 1000));
        let points = [vec2(30.0, 320.0), vec2(669.0, 679.0), vec2(29.0, 680.0)];
        assert_eq!(points.map(|point| letterbox.to_game(point)), [ivec2(0, 0), ivec2(319, 179), ivec2(-1, 180)]);
    }
}
