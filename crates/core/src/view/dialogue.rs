//! Drawing a dialogue box.

use blitpunk_content::Sheet;
use blitpunk_raster::Region;
use glam::ivec2;

use super::Screen;
use crate::kits::interface::Menu;
use crate::kits::story::{Content, Dialogue, DialogueTheme, Layout, OPTION_INDENT};
use crate::sim::{Action, Name};

impl Screen {
    /// Draws a dialogue box, if it is open. It is placed in the back buffer's pixels, so call it outside any camera.
    pub fn dialogue(&mut self, dialogue: &Dialogue) {
        if !dialogue.is_open() {
            return;
        }
        let (theme, layout) = (dialogue.theme(), Layout::of(dialogue, &self.assets, self.size()));
        if let Some((speaker, _)) = dialogue.line() {
            self.dialogue_panel(theme, layout.frame);
            if let Some((sheet, corner)) =
                layout.portrait.and_then(|(path, corner)| Some((self.load::<Sheet>(path)?, corner)))
            {
                self.draw(sheet.frame(0), corner.as_vec2());
            }
            let color = theme.speaker(speaker).and_then(|speaker| speaker.color).unwrap_or(theme.title.color);
            self.text_with(dialogue.title(&self.assets), layout.title.as_vec2(), theme.title.color(color));
            self.dialogue_page(dialogue, &layout);
        }
        if let Some(options) = dialogue.shown_options() {
            return self.options(options, dialogue, &layout);
        }
        let corner = layout.frame.position() + layout.frame.size() - layout.padding;
        if !dialogue.is_typing() {
            let bob = (self.ticks() * 3 / self.tick_rate % 2) as i32;
            self.arrow(corner + ivec2(-4, bob - 3), ivec2(0, 1), theme);
        }
        if let Some(key) = self.key(0, Action::CONFIRM).filter(|_| theme.prompt) {
            // On the box's lower edge, where no text is.
            let size = self.key_cap_size(key);
            let top = (corner.y + 1).min(self.size().y - size.y);
            self.key_cap(key, ivec2(corner.x - OPTION_INDENT - size.x, top));
        }
    }

    fn dialogue_page(&mut self, dialogue: &Dialogue, layout: &Layout) {
        let (corner, room, typed) = (layout.text.as_vec2(), layout.text_room, dialogue.typed());
        let Some(spread) = dialogue.spread() else {
            return self.text_with(dialogue.page(), corner, room.style.reveal(typed));
        };
        let assets = self.assets.clone();
        spread.read(&assets, room, typed, &mut |page| match (page.content, room.style.reveal(page.shown)) {
            (Content::Plain(text), style) => self.text_with(text, corner, style),
            (Content::Rich(span), style) => self.rich_page(spread.wording.phrase(&assets), span, corner, style),
        });
    }

    fn options(&mut self, options: &Menu<usize>, dialogue: &Dialogue, layout: &Layout) {
        let (region, theme, has_cursor) = (options.region(), dialogue.theme(), !dialogue.is_delaying());
        self.dialogue_panel(theme, Region::at(region.position() - layout.padding, region.size() + 2 * layout.padding));
        for (item, row, selected) in options.rows() {
            let (middle, mut style) = (row.position() + ivec2(0, row.height / 2), layout.option_style.middle());
            if selected && has_cursor {
                style = style.color(theme.title.color);
                self.fill(row, theme.title.color.with_alpha(0.15));
                self.arrow(middle + ivec2(3, -1), ivec2(1, 0), theme);
            }
            let place = options.items().iter().position(|other| std::ptr::eq(other, item));
            let start = (middle + ivec2(OPTION_INDENT, 0)).as_vec2();
            match place.and_then(|place| dialogue.wording(place)) {
                Some(wording) if theme.rich => self.rich_text(wording.phrase(&self.assets), start, style),
                Some(wording) => self.text_with(wording.translated(&self.assets), start, style),
                None => self.text_with(&item.label, start, style),
            }
        }
        let [above, below] = options.hidden();
        for (_, y, way) in [(above, region.y + 3, -1), (below, region.bottom() - 4, 1)].into_iter().filter(|end| end.0)
        {
            self.arrow(ivec2(region.right() - 5, y), ivec2(0, way), theme);
        }
    }

    /// Drawn and not typed, since a game's font may have no arrows.
    fn arrow(&mut self, base: glam::IVec2, way: glam::IVec2, theme: &DialogueTheme) {
        let across = way.perp().abs();
        for step in 0..4 {
            let half = across * (3 - step);
            self.fill(Region::at(base + way * step - half, 2 * half + 1), theme.title.color);
        }
    }

    fn dialogue_panel(&mut self, theme: &DialogueTheme, region: Region) {
        if theme.panel == Name::EMPTY { self.theme_panel(region) } else { self.panel(theme.panel, region) }
    }
}
