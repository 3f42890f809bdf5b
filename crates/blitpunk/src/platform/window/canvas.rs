use std::num::NonZeroU32;
use std::rc::Rc;

use blitpunk_content::{Error, Result};
use blitpunk_raster::{Bitmap, Color, upscale};
use glam::{IVec2, ivec2};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::letterbox::Letterbox;
use crate::run::Config;
use crate::run::flags::Flags;

/// How much of the monitor a new window may take, in percent.
const OPENING_SHARE: i32 = 80;
const FALLBACK_MONITOR: IVec2 = ivec2(1280, 720);

/// The window, and the pixels in it.
pub(super) struct Canvas {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    game_size: IVec2,
    /// Kept from the last frame, since asking costs a round trip to the display.
    window_size: IVec2,
}

fn vector(size: PhysicalSize<u32>) -> IVec2 {
    ivec2(size.width as i32, size.height as i32)
}

impl Canvas {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        config: &Config,
        flags: &Flags,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.map_or(FALLBACK_MONITOR, |monitor| vector(monitor.size())) * OPENING_SHARE / 100;
        let scale = flags.scale.map_or((room / config.size).min_element().max(1), |scale| scale as i32);
        let window_size = (config.size * scale).min(IVec2::splat(Bitmap::MAX_SIDE));
        let attributes = Window::default_attributes()
            .with_title(&config.title)
            .with_inner_size(PhysicalSize::new(window_size.x, window_size.y))
            .with_fullscreen(flags.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface = Surface::new(&Context::new(window.clone())?, window.clone())?;
        Ok(Canvas { window, surface, game_size: config.size, window_size })
    }

    pub(super) fn letterbox(&self) -> Letterbox {
        Letterbox::new(self.game_size, self.window_size)
    }

    pub(super) fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    pub(super) fn request_draw(&self) {
        self.window.request_redraw();
    }

    pub(super) fn show(&mut self, frame: &Bitmap) -> Result {
        self.present(frame).map_err(|cause| Error::new(format!("cannot draw to the window: {cause}")))
    }

    fn present(&mut self, frame: &Bitmap) -> Result<(), SoftBufferError> {
        let size = self.window.inner_size();
        // A minimised window has no pixels.
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        (self.game_size, self.window_size) = (frame.size(), vector(size));
        let area = self.letterbox().area;
        self.surface.resize(width, height)?;
        let mut pixels = self.surface.buffer_mut()?;
        upscale(frame, &mut pixels, self.window_size.x, area, Color::BLACK);
        pixels.present()
    }
}
