//! What the tools show. It is drawn at the window's resolution, so that it hides little of a game that has few pixels.

mod inspector;
mod painter;
mod panels;
mod timings;
mod worlds;

use std::ops::RangeInclusive;

use blitpunk_content::Error;
use blitpunk_raster::{Bitmap, Color, Region, upscale};
use glam::IVec2;

use self::inspector::Inspector;
use self::painter::{Layout, Painter};
use self::timings::Timings;
use super::log::Log;
use super::transport::Transport;
use crate::run::Config;
use crate::run::live::Event;
use crate::run::session::Session;
use crate::sim::{Assets, Key, probe};
use crate::view::{Screen, Sights};

/// A wrong name that the game has copied into its state outlives the mending of the file.
const HALTED_HINT: &str = "\nIf it stays once the file is mended, F5 runs the game again from its start.";

/// What it shows besides the game.
pub(super) struct Readings<'a> {
    pub(super) transport: &'a Transport,
    pub(super) log: &'a Log,
    pub(super) fault: Option<&'a Error>,
    /// Whether that fault has stopped the clock.
    pub(super) is_halted: bool,
    pub(super) is_travelling: bool,
}

pub(super) struct Overlay {
    pub(super) is_open: bool,
    /// How many of its pixels lie along one of the game's.
    pub(super) scale: i32,
    pub(super) timings: Timings,
    pub(super) inspector: Option<Inspector>,
    game_size: IVec2,
    /// What the last frame showed.
    sights: Sights,
    pointer: IVec2,
    is_dragging: bool,
    screen: Screen,
    frame: Bitmap,
}

impl Overlay {
    pub(super) fn new(config: &Config) -> Self {
        Overlay {
            is_open: false,
            scale: 1,
            timings: Timings::default(),
            inspector: None,
            game_size: config.size,
            sights: Sights::default(),
            pointer: IVec2::ZERO,
            is_dragging: false,
            screen: Screen::new(Assets::default(), config.size, config.tick_rate),
            frame: Bitmap::new(IVec2::ONE),
        }
    }

    pub(super) fn toggle(&mut self) {
        self.is_open = !self.is_open;
        probe::listen(self.is_open);
    }

    /// Call it when the state has changed though the tick has not.
    pub(super) fn forget_state(&mut self) {
        self.inspector.iter_mut().for_each(Inspector::forget);
    }

    fn layout(&self) -> Layout {
        Layout::new(self.game_size, self.scale)
    }

    /// Works the scrubber, which has this span if it shows, and picks entities. It says whether the event was its own.
    pub(super) fn take(&mut self, event: Event, span: Option<RangeInclusive<u32>>, transport: &mut Transport) -> bool {
        let layout = self.layout();
        let on_scrubber = span.is_some() && layout.to_units(self.pointer).y >= panels::scrubber(layout).y;
        let is_own = match (event, &mut self.inspector) {
            (Event::Pointer(pixel), _) => {
                self.pointer = pixel;
                false
            }
            (Event::Key { key: Key::MouseLeft, down: true, .. }, _) if on_scrubber => {
                self.is_dragging = true;
                true
            }
            (Event::Key { key: Key::MouseLeft, down: true, .. }, _) if self.is_open => {
                self.inspector =
                    worlds::pick(&self.sights, self.pointer).map(|(world, entity)| Inspector::new(world, entity));
                true
            }
            (Event::Key { key: Key::MouseLeft, down: false, .. } | Event::Focus(false), _) => {
                self.is_dragging = false;
                false
            }
            (Event::Wheel(notches), Some(inspector)) if self.is_open => {
                inspector.scroll(notches);
                true
            }
            _ => false,
        };
        if let Some(span) = span.filter(|_| self.is_dragging) {
            (transport.goal, transport.is_paused) = (Some(panels::tick_under(layout, self.pointer, span)), true);
        }
        is_own
    }

    /// The frame that the session drew last, with the tools over it.
    pub(super) fn draw(&mut self, session: &mut Session, readings: &Readings) -> &Bitmap {
        let (layout, (screen, frame)) = (self.layout(), session.machine.picture());
        let (size, draws) = (self.game_size * layout.scale, screen.list.len());
        self.sights = screen.sights.take().unwrap_or_default();
        if self.frame.size() != size {
            self.frame = Bitmap::new(size);
        }
        upscale(frame, self.frame.pixels_mut(), size.x, Region::at(IVec2::ZERO, size), Color::BLACK);
        self.screen.begin_over(size, 0);
        let mut painter = Painter { screen: &mut self.screen, layout };
        if self.is_open {
            worlds::draw(&mut painter, &self.sights, self.inspector.as_ref());
            self.timings.draw(&mut painter, session.config.tick_rate, worlds::count_entities(&self.sights), draws);
            panels::draw_log(&mut painter, readings.log);
            if let Some(inspector) = &mut self.inspector {
                inspector.read(&session.machine, &self.sights, readings.transport.is_paused);
                inspector.draw(&mut painter);
            }
        } else if let Some(headline) = readings.log.headline() {
            panels::draw_notice(&mut painter, headline);
        }
        if readings.is_travelling {
            panels::draw_scrubber(&mut painter, session, readings.transport);
        }
        if let Some(fault) = readings.fault {
            painter.diagnostic(&format!("{fault}{}", if readings.is_halted { HALTED_HINT } else { "" }));
        }
        self.screen.finish(&mut self.frame);
        &self.frame
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        probe::listen(false);
    }
}
