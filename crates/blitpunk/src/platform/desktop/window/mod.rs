//! Shows an app in a window, in real time.

#![expect(clippy::disallowed_methods, reason = "the clock says when ticks are due")]

mod events;
mod letterbox;
mod surface;

use std::time::{Duration, Instant};

use blitpunk_content::{Error, Result};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use self::events::{Events, Request};
use self::surface::WindowSurface;
use super::arguments::Arguments;
use blitpunk_run::live::{App, Pacer};

pub(super) fn show(app: &mut dyn App, arguments: &Arguments) -> Result {
    let event_loop = connect()?;
    #[cfg(feature = "speaker")]
    let _speaker = (!arguments.mute).then(|| super::audio::Speaker::open(app));
    let mut handler = Handler {
        pacer: Pacer::new(app.config().tick_rate, Duration::ZERO),
        app,
        arguments,
        events: Events::default(),
        #[cfg(feature = "controllers")]
        gamepads: super::gamepads::Gamepads::open(),
        opened: Instant::now(),
        surface: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut handler).map_err(cannot_open)?;
    handler.outcome
}

fn connect() -> Result<EventLoop<()>> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    check_display()?;
    EventLoop::new().map_err(cannot_open)
}

/// Explains what winit would only fail or panic on.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn check_display() -> Result {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let (has_wayland, has_x11) = (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"), is_set("DISPLAY"));
    let not_built = |name: &str| {
        let help = format!("add the feature `{}` to blitpunk in the game's `Cargo.toml`", name.to_lowercase());
        Err(cannot_open(format!("this desktop has only {name}, which this build leaves out")).with_help(help))
    };
    match (has_wayland, has_x11) {
        (true, _) if cfg!(feature = "wayland") => Ok(()),
        (true, false) => not_built("Wayland"),
        (false, false) => Err(cannot_open("there is no display")),
        #[cfg(not(feature = "x11"))]
        (_, true) => not_built("X11"),
        #[cfg(feature = "x11")]
        (_, true) => xkbcommon_dl::x11::xkbcommon_x11_option().map(drop).ok_or_else(|| {
            let help = "install `libxkbcommon-x11-0` (Debian, Ubuntu) or `libxkbcommon-x11`, or run with `--headless`";
            cannot_open("libxkbcommon-x11 is missing").with_help(help)
        }),
    }
}

fn cannot_open(cause: impl ToString) -> Error {
    // winit starts its messages with the path of its own source file.
    let cause = cause.to_string();
    let cause =
        cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": ")).map_or(&*cause, |parts| parts.1);
    Error::new(format!("cannot open a window: {cause}"))
        .with_help("a game runs without one under `--headless --ticks N`")
}

struct Handler<'a> {
    app: &'a mut dyn App,
    arguments: &'a Arguments,
    events: Events,
    #[cfg(feature = "controllers")]
    gamepads: Option<super::gamepads::Gamepads>,
    pacer: Pacer,
    opened: Instant,
    surface: Option<WindowSurface>,
    outcome: Result,
}

impl Handler<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result {
        self.surface = Some(WindowSurface::open(event_loop, self.app, self.arguments.scale).map_err(cannot_open)?);
        self.opened = Instant::now();
        Ok(())
    }

    fn handle(&mut self, event_loop: &ActiveEventLoop, event: &WindowEvent) -> Result {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        match self.events.translate(event, surface.letterbox(), self.app) {
            Some(Request::Close) => event_loop.exit(),
            Some(Request::Draw) => {
                self.app.set_scale(surface.letterbox().scale());
                surface.show(self.app.draw()?)?;
            }
            None => {}
        }
        Ok(())
    }

    fn catch_up(&mut self, event_loop: &ActiveEventLoop) -> Result {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        #[cfg(feature = "controllers")]
        if let Some(gamepads) = &mut self.gamepads {
            gamepads.poll(|event| self.app.handle(event));
        }
        if self.pacer.run_due(|| self.opened.elapsed(), || self.app.tick())? {
            surface.request_draw();
        }
        self.pacer.set_rate(self.app.config().tick_rate);
        surface.follow(self.app);
        if self.app.is_over() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.opened + self.pacer.next()));
        Ok(())
    }

    fn attempt(&mut self, event_loop: &ActiveEventLoop, work: impl FnOnce(&mut Self) -> Result) {
        if !event_loop.exiting() {
            self.outcome = work(self).inspect_err(|_| event_loop.exit());
        }
    }
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            self.attempt(event_loop, |handler| handler.open(event_loop));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(event_loop, |handler| handler.handle(event_loop, &event));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.attempt(event_loop, |handler| handler.catch_up(event_loop));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window must go while its connection to the display is still there.
        self.surface = None;
    }
}
