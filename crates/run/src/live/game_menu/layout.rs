use blitpunk_core::{Key, Menu, Screen};
use blitpunk_raster::Region;
use glam::{IVec2, ivec2};

/// Where the parts of the menu lie. Its rows are high enough for a finger on a phone, held either way.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub(super) size: IVec2,
    pub(super) showcase: Region,
    panel: Region,
    /// How far down the panel the first row is. The title is above it.
    rows_top: i32,
    row_height: i32,
    rows: u32,
    shows_keys: bool,
}

impl Layout {
    pub(super) const WIDE: Layout = Layout {
        size: ivec2(640, 360),
        showcase: Region::new(144, 0, 496, 360),
        panel: Region::new(0, 0, 144, 360),
        rows_top: 56,
        row_height: 36,
        rows: 7,
        shows_keys: true,
    };

    pub(super) const UPRIGHT: Layout = Layout {
        size: ivec2(260, 450),
        showcase: Region::new(0, 0, 260, 236),
        panel: Region::new(0, 236, 260, 214),
        rows_top: 28,
        row_height: 30,
        rows: 6,
        shows_keys: false,
    };

    pub(super) fn menu<T>(self) -> Menu<T> {
        let top = self.panel.position() + ivec2(self.panel.width / 2, self.rows_top);
        Menu::at(top).row_size(self.panel.width - 20, self.row_height).scrolling(self.rows).swipeable()
    }

    pub(super) fn draw_panel<T>(self, screen: &mut Screen, title: &str, menu: &Menu<T>, is_touch: bool) {
        let (panel, theme, text) = (self.panel, screen.theme(), screen.theme_text());
        let title = &screen.translate(title);
        let middle = panel.x + panel.width / 2;
        screen.fill(Region::at(panel.position() - 1, panel.size() + 2), theme.trim);
        screen.fill(panel, theme.panel.with_alpha(1.0));
        let fit = ivec2(panel.width - 16, self.rows_top - 6) / screen.measure(title, text).max(IVec2::ONE);
        let heading =
            text.scale(fit.min_element().clamp(1, 3)).centered().middle().color(theme.accent).outline(theme.shadow);
        screen.text_with(title, ivec2(middle, panel.y + self.rows_top / 2).as_vec2(), heading);
        screen.menu_rows(menu);
        let hints = [([Key::Up, Key::Down], "Choose", 40), ([Key::Enter, Key::PadSouth], "Play", 23)];
        for (keys, hint, height) in hints.into_iter().filter(|_| self.shows_keys && !is_touch) {
            let (mut right, top) = (middle, panel.bottom() - height);
            for key in keys.into_iter().rev() {
                right -= screen.key_cap_size(key).x + 2;
                screen.key_cap(key, ivec2(right, top));
            }
            screen.text_with(screen.translate(hint), ivec2(middle + 4, top + 1).as_vec2(), text.color(theme.faint));
        }
    }
}
