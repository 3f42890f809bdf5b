//! What widgets are made of.

use blitpunk_content::Sheet;
use blitpunk_raster::{Color, Region};

use crate::sim::Name;
use crate::view::Screen;

impl Screen {
    /// Draws this part of the theme's skin, and says whether it has one.
    pub(super) fn skin(&mut self, part: &str, region: Region) -> bool {
        let skin = Some(self.theme.skin).filter(|&skin| skin != Name::EMPTY);
        let has_part = skin.and_then(|skin| self.load::<Sheet>(skin)).is_some_and(|it| it.slice(part, 0).is_some());
        if has_part {
            self.panel_slice(self.theme.skin, part, region);
        }
        has_part
    }

    /// A rectangle without its four corner pixels. No pixel is painted twice, so the colour can be translucent.
    pub(super) fn rounded(&mut self, region: Region, color: Color) {
        self.rim(region, color);
        self.fill(region.grown(-1), color);
    }

    pub(super) fn rim(&mut self, region: Region, color: Color) {
        let inner = region.grown(-1);
        for y in [region.y, inner.bottom()] {
            self.fill(Region { y, height: 1, ..inner }, color);
        }
        for x in [region.x, inner.right()] {
            self.fill(Region { x, width: 1, ..inner }, color);
        }
    }

    /// A hollow, such as a slot or a field.
    pub(super) fn well(&mut self, part: &str, region: Region) {
        if !self.skin(part, region) {
            self.rounded(region, self.theme.shadow);
            self.rim(region, self.theme.trim);
        }
    }

    /// The line around the focused widget.
    pub(super) fn focus_ring(&mut self, region: Region) {
        if !self.skin("focus", region) {
            self.rim(region, self.theme.accent);
        }
    }
}
