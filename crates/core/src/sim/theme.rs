use blitpunk_raster::Color;

use crate::sim::Name;

/// The look and sound of menus, panels, text fields and the options screen. Give it to
/// `Config::theme`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The inside of a panel.
    pub panel: Color,
    /// The edge of a panel, key caps, and the bar behind the selected item.
    pub trim: Color,
    /// Outlines and shadows.
    pub shadow: Color,
    /// Ordinary text.
    pub text: Color,
    /// Text that matters less, and disabled items.
    pub faint: Color,
    /// The selected item, headings and sliders.
    pub accent: Color,
    /// The path of a font. With none, it is the built-in one.
    pub font: Name,
    /// The path of the sound of a cursor's step. With none, it is silent.
    pub move_sound: Name,
    /// The path of the sound of a choice. With none, it is silent.
    pub choose_sound: Name,
}

impl Default for Theme {
    fn default() -> Self {
        Theme {
            panel: Color::hex(0x1f1b38).with_alpha(0.94),
            trim: Color::hex(0x4f5878),
            shadow: Color::hex(0x0f0b1e),
            text: Color::hex(0xd9e5ec),
            faint: Color::hex(0x7585a0),
            accent: Color::hex(0xffcf57),
            font: Name::EMPTY,
            move_sound: "stock:move.sfx".into(),
            choose_sound: "stock:choose.sfx".into(),
        }
    }
}
