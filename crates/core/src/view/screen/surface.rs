use blitpunk_raster::{Bitmap, Color, Region, upscale};
use glam::IVec2;

use super::Screen;
use crate::sim::Assets;

/// A screen with a picture of its own, for what the engine shows beside a game: the menu of games, or the overlay.
pub struct Surface {
    screen: Screen,
    frame: Bitmap,
}

impl Surface {
    /// It has only the engine's own content.
    pub fn new(size: IVec2, tick_rate: u32) -> Self {
        Surface { screen: Screen::new(Assets::default(), size, tick_rate), frame: Bitmap::new(size) }
    }

    /// Takes its words and fonts from this content from now on, in the language that it is in.
    pub fn use_assets(&mut self, assets: Assets) {
        (self.screen.prompts.language, self.screen.assets) = (assets.language, assets);
    }

    /// Begins a black picture.
    pub fn begin(&mut self) -> &mut Screen {
        self.screen.begin(0);
        &mut self.screen
    }

    /// Begins a picture of this size, with another stretched over it.
    pub fn begin_over(&mut self, under: &Bitmap, size: IVec2) -> &mut Screen {
        if self.frame.size() != size {
            self.frame = Bitmap::new(size);
        }
        upscale(under, self.frame.pixels_mut(), size.x, Region::at(IVec2::ZERO, size), Color::BLACK);
        self.screen.begin_over(size, 0);
        &mut self.screen
    }

    /// The picture that was begun.
    pub fn finish(&mut self) -> &Bitmap {
        self.screen.finish(&mut self.frame);
        &self.frame
    }
}
