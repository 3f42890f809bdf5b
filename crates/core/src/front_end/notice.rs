//! Tells the player for a while that a save was made, or went wrong.

use blitpunk_raster::Region;
use glam::ivec2;
use serde::{Deserialize, Serialize};

use crate::sim::{Phrase, Tick};
use crate::view::Screen;

const SAVED_SECONDS: f32 = 2.0;
const ERROR_SECONDS: f32 = 8.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Notice {
    /// With none, it says that a save was made.
    error: Option<String>,
    ticks_left: u32,
}

impl Notice {
    pub(super) fn saved(tick: &Tick) -> Self {
        Notice { error: None, ticks_left: tick.seconds(SAVED_SECONDS) }
    }

    pub(super) fn update(&mut self, tick: &mut Tick) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if let error @ Some(_) = tick.take_save_error() {
            *self = Notice { error, ticks_left: tick.seconds(ERROR_SECONDS) };
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        match &self.error {
            _ if self.ticks_left == 0 => {}
            Some(error) if screen.language().split('-').next() == Some("en") => screen.notice(error),
            // The cause is the system's or the reader's own report, which is in English.
            Some(error) => {
                screen.notice(
                    screen.translate(Phrase::new("Something is wrong with a save.\n{cause}").with("cause", error)),
                );
            }
            None if screen.prompts.discards_saves => {}
            // Under the row that most HUDs take.
            None => {
                let style = screen.theme_text().color(screen.theme().accent).centered().middle();
                let size = screen.measure(screen.translate("Saved"), style) + ivec2(12, 8);
                let panel = Region::at(ivec2(screen.size().x - size.x - 6, 34), size);
                screen.theme_panel(panel);
                screen.text_with(screen.translate("Saved"), panel.center(), style);
            }
        }
    }
}
