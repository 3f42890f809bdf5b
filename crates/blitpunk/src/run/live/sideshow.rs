use blitpunk_content::Result;
use blitpunk_raster::Region;
use glam::ivec2;

use crate::run::{Config, Mixer};
use crate::sim::{Assets, Effect, Frames, Tick};
use crate::view::Screen;

/// The room in a dialog for the heading above its rows, and for the hint below.
pub(super) const MARGIN: i32 = 24;

/// Ticks for the runner's own menus, which are no part of any game's state.
pub(super) struct Sideshow(Tick);

impl Sideshow {
    /// `resting` is the input as it opens, so that a pointer that lies still is not taken for one that moves.
    pub(super) fn new(config: &Config, assets: Assets, resting: Frames) -> Self {
        let mut tick = Tick::new(0, assets, config.size, config.tick_rate);
        (tick.theme, tick.timeline.before) = (config.theme, resting);
        Sideshow(tick)
    }

    pub(super) fn tick<T>(
        &mut self,
        frames: Frames,
        mixer: Option<&Mixer>,
        update: impl FnOnce(&mut Tick) -> T,
    ) -> Result<T> {
        let tick = &mut self.0;
        tick.effects.clear();
        tick.frames = frames;
        let answer = update(tick);
        tick.timeline.before = frames;
        if let Some(mixer) = mixer {
            // These ticks are not the game's, and the mixer must not take either for the other run again.
            mixer.forget_ticks();
            mixer.play(0, tick.effects.iter().filter_map(Effect::cue), &tick.assets, 1.0 / tick.rate as f32);
            mixer.forget_ticks();
        }
        tick.assets.take_fault().map(|()| answer)
    }

    /// Ends the music and the loops of a game that has gone.
    pub(super) fn hush(&self, mixer: &Mixer) {
        mixer.follow(&self.0.timeline.soundscape, &self.0.assets, 1.0 / self.0.rate as f32);
    }
}

/// Dims the game, and draws a panel around `rows`.
pub(super) fn draw_dialog(screen: &mut Screen, rows: Region, heading: &str, hint: &str) {
    let theme = screen.theme();
    screen.clear(theme.shadow.with_alpha(0.75));
    let panel = Region::new(rows.x - 6, rows.y - MARGIN + 3, rows.width + 12, rows.height + 2 * MARGIN - 6);
    // What is behind is usually another menu, whose letters would show through.
    screen.fill(panel, theme.shadow);
    screen.theme_panel(panel);
    let (middle, style) = (rows.x + rows.width / 2, screen.theme_text().centered().middle());
    screen.text_with(heading, ivec2(middle, rows.y - 12).as_vec2(), style.color(theme.accent));
    screen.text_with(hint, ivec2(middle, rows.bottom() + 12).as_vec2(), style.color(theme.faint));
}
