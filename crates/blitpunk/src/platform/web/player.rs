use std::time::Duration;

use blitpunk_content::{Error, Result, Text};
use blitpunk_core::audio::Mixer;
use blitpunk_core::controls::{Event, Labels, PadKind};
use blitpunk_core::{Action, Assets, Cursor, Key, MAX_PLAYERS, Phrase};
use blitpunk_run::live::{App, Pacer};
use blitpunk_run::observers::Recorder;
use blitpunk_run::options::RunOptions;
use blitpunk_run::replay::{Replay, last_line};
use blitpunk_run::session::Change;
use glam::{ivec2, vec2};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use super::address::Address;
use super::cursor;
use super::games::Games;
use super::keys::{MOUSE, PAD, keyboard_key};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn log(line: &str);
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen(module = "/src/platform/web/screen.js")]
extern "C" {
    fn show(rgba: Clamped<&[u8]>, width: i32, height: i32, game_width: i32);
    fn game_scale() -> i32;
}

#[wasm_bindgen(module = "/src/platform/web/gamepads.js")]
extern "C" {
    fn rumble(seat: usize, strength: f32, milliseconds: u32);
}

/// All that the page's scripts can ask of the engine. `player.d.ts` describes it to them.
#[wasm_bindgen]
pub(super) struct Player {
    games: Games,
    app: Option<Box<dyn App>>,
    options: RunOptions,
    /// What was being played when a replay was dropped on the page.
    waiting: Option<(Option<Box<dyn App>>, RunOptions)>,
    pacer: Option<Pacer>,
    /// There is one once the browser lets the page sound.
    mixer: Option<Mixer>,
    rgba: Vec<u8>,
    labels: Labels,
    /// What the page takes its words from. It outlasts a replay that has ended.
    assets: Assets,
    cursor: Cursor,
    /// The time of the last frame, and the usual time between two.
    refresh: (f64, f64),
}

/// In milliseconds.
const LONGEST_FRAME: f64 = 25.0;

fn thrown(error: Error) -> JsError {
    JsError::new(&error.to_string())
}

fn milliseconds(count: f64) -> Duration {
    Duration::from_secs_f64(count.max(0.0) / 1000.0)
}

impl Player {
    pub(super) fn new(games: Games) -> Self {
        Player {
            games,
            app: None,
            options: RunOptions::default(),
            waiting: None,
            pacer: None,
            mixer: None,
            rgba: Vec::new(),
            labels: Labels::default(),
            assets: Assets::default(),
            cursor: Cursor::Arrow,
            refresh: (0.0, 1000.0 / 60.0),
        }
    }

    /// Gives back what it showed before.
    fn show(&mut self, app: Option<Box<dyn App>>, options: RunOptions) -> (Option<Box<dyn App>>, RunOptions) {
        let before = (std::mem::replace(&mut self.app, app), std::mem::replace(&mut self.options, options));
        self.pacer = None;
        if self.mixer.is_some() {
            self.unmute();
        }
        before
    }

    fn handle(&mut self, event: Event) {
        self.app.iter_mut().for_each(|app| app.handle(event));
    }

    fn press(&mut self, pad: usize, key: Option<Key>, down: bool) {
        key.filter(|_| pad < MAX_PLAYERS).into_iter().for_each(|key| self.handle(Event::Key { pad, key, down }));
    }

    fn advance(&mut self, time: f64) -> Result<bool> {
        let Some(app) = &mut self.app else { return Ok(false) };
        let (rate, began) = (app.config().tick_rate, now());
        // Half a step early, so that a display at the tick rate has one tick in each frame however its times are rounded.
        let pacer = self.pacer.get_or_insert_with(|| Pacer::new(rate, milliseconds(time - 500.0 / f64::from(rate))));
        pacer.set_rate(rate);
        app.devices().labels = self.labels;
        let (last_time, period) = &mut self.refresh;
        let gap = time - std::mem::replace(last_time, time);
        // A frame that was dropped says nothing of the display's rate.
        if gap > 0.0 && gap < LONGEST_FRAME {
            *period += (gap - *period) / 64.0;
        }
        if !pacer.run_due(|| milliseconds(time + now() - began), || app.tick())? {
            return Ok(false);
        }
        pacer.align(milliseconds(time + *period / 2.0), milliseconds(*period));
        if app.devices().is_hidden && !app.is_over() {
            return Ok(false);
        }
        app.set_scale(game_scale());
        let (game_width, began, frame) = (app.config().size.x, now(), app.draw()?);
        frame.write_opaque_rgba(&mut self.rgba);
        show(Clamped(&self.rgba), frame.width(), frame.height(), game_width);
        let devices = app.devices();
        devices.draw_time = milliseconds(now() - began);
        if self.cursor != devices.hints.cursor {
            self.cursor = devices.hints.cursor.clone();
            cursor::show(&self.cursor);
        }
        for (seat, shake) in std::mem::take(&mut devices.rumbles).into_iter().enumerate() {
            shake.into_iter().for_each(|shake| rumble(seat, shake.strength, shake.milliseconds));
        }
        if !app.is_over() || self.options.ticks.is_none() {
            return Ok(app.is_over());
        }
        if let Some(mut session) = self.app.take().and_then(App::close) {
            session.finish()?;
            log(&session.run.summary()?.to_string());
        }
        self.mixer = self.mixer.take().map(|_| Mixer::new());
        Ok(false)
    }
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "`wasm-bindgen` exports only what is `pub`")]
impl Player {
    pub fn start(&mut self, address: &Address) -> Result<(), JsError> {
        let (app, options) = self.games.open(address, None).map_err(thrown)?;
        self.closing();
        self.waiting = None;
        self.show(Some(app), options);
        Ok(())
    }

    pub fn watch(&mut self, address: &Address, name: &str, replay: &str) -> Result<(), JsError> {
        // After a power cut a file can end in zeros.
        let replay = Replay::parse(&Text::new(name, replay.trim_end_matches('\0'))).map_err(thrown)?;
        let (app, options) = self.games.open(address, Some(replay)).map_err(thrown)?;
        self.handle(Event::Focus(false));
        let before = self.show(Some(app), options);
        self.waiting.get_or_insert(before);
        Ok(())
    }

    pub fn stop_watching(&mut self) -> bool {
        let Some((app @ Some(_), options)) = self.waiting.take() else { return false };
        self.show(app, options);
        true
    }

    pub fn closing(&mut self) {
        let waiting = self.waiting.iter_mut().flat_map(|(app, _)| app);
        self.app
            .iter_mut()
            .chain(waiting)
            .filter_map(|app| app.session())
            .for_each(|session| _ = session.announce(Change::Closing));
    }

    pub fn is_running(&self) -> bool {
        self.app.is_some()
    }

    pub fn is_online(&self) -> bool {
        self.app.as_ref().is_some_and(|app| app.is_online())
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.app.iter_mut().for_each(|app| app.devices().is_hidden = is_hidden);
    }

    pub fn has_menu(&self) -> bool {
        self.games.has_menu()
    }

    pub fn game(&mut self) -> Option<String> {
        Some(self.app.as_mut()?.session()?.run.config().name.clone())
    }

    pub fn storage_names(&self) -> Vec<String> {
        self.games.storage_names()
    }

    pub fn set_upright(&mut self, is_upright: bool) {
        self.app.iter_mut().for_each(|app| app.set_upright(is_upright));
    }

    pub fn touch(&mut self, is_touch: bool) {
        self.handle(Event::Touch(is_touch));
    }

    pub fn frame(&mut self, time: f64) -> Result<bool, JsError> {
        self.advance(time).map_err(thrown)
    }

    pub fn title(&self) -> Option<String> {
        self.app.as_ref().map(|app| self.translate(&app.config().title, ""))
    }

    pub fn language(&mut self) -> String {
        if let Some(assets) = self.app.as_mut().and_then(|app| app.shown_assets()) {
            self.assets = assets;
        }
        self.assets.language().to_string()
    }

    pub fn translate(&self, text: &str, name: &str) -> String {
        self.assets.translated(Phrase::new(text).with("name", name))
    }

    pub fn last_line(&mut self) -> Result<Option<String>, JsError> {
        let recorder =
            self.app.as_mut().filter(|app| !app.is_online()).and_then(|app| app.session()?.observer::<Recorder>());
        let Some((_, run)) = recorder.filter(|(recorder, _)| recorder.is_recording()) else { return Ok(None) };
        Ok(Some(last_line(run.ticks(), run.machine.hash().map_err(thrown)?)))
    }

    pub fn is_fullscreen(&self) -> bool {
        self.app.as_ref().is_some_and(|app| app.is_fullscreen())
    }

    pub fn toggle_fullscreen(&mut self) {
        self.handle(Event::ToggleFullscreen);
    }

    pub fn focus(&mut self, is_focused: bool) {
        self.handle(Event::Focus(is_focused));
    }

    pub fn binds(&self, code: &str) -> bool {
        let (Some(app), Some(key)) = (&self.app, keyboard_key(code)) else { return false };
        app.wants_any_key() || app.bindings().iter().any(|binding| binding.key == key)
    }

    pub fn key(&mut self, code: &str, down: bool) {
        self.press(0, keyboard_key(code), down);
    }

    pub fn name_key(&mut self, code: &str, text: &str) {
        if let Some((key, letter)) = keyboard_key(code).zip(text.parse().ok()) {
            self.labels.set_letter(key, letter);
        }
    }

    pub fn takes_paste(&mut self) -> bool {
        self.app.as_mut().is_some_and(|app| app.takes_paste())
    }

    pub fn has_text_field(&mut self) -> bool {
        self.app.as_mut().is_some_and(|app| app.devices().hints.has_text_field)
    }

    pub fn paste(&mut self, text: &str) {
        self.app.iter_mut().for_each(|app| app.paste(text));
    }

    pub fn text(&mut self, text: &str) {
        self.handle(Event::Text(text));
    }

    pub fn point(&mut self, x: i32, y: i32) {
        self.handle(Event::Pointer(ivec2(x, y)));
    }

    pub fn mouse_button(&mut self, button: usize, down: bool) {
        self.press(0, MOUSE.get(button).copied(), down);
    }

    pub fn wheel(&mut self, notches: f32) {
        self.handle(Event::Wheel(notches));
    }

    pub fn plug(&mut self, pad: usize, description: Option<String>) {
        if let Some(kind) = self.labels.pads.get_mut(pad) {
            *kind = description.as_deref().map(PadKind::of);
            self.handle(Event::Plugged { pad, plugged: description.is_some() });
        }
    }

    pub fn pad_button(&mut self, pad: usize, button: usize, down: bool) {
        self.press(pad, PAD.get(button).copied(), down);
    }

    pub fn stick(&mut self, pad: usize, stick: usize, x: f32, y: f32) {
        if pad < MAX_PLAYERS && stick < 2 {
            self.handle(Event::Stick { pad, stick, position: vec2(x, y) });
        }
    }

    pub fn pad_labels(&self) -> Vec<String> {
        let bindings = self.app.iter().flat_map(|app| app.bindings().iter());
        let mut unlabelled: Vec<_> = bindings.filter(|binding| binding.player == 0).collect();
        unlabelled.retain(|binding| ![Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN].contains(&binding.action));
        // The game's own actions come last, and say more than Confirm and Cancel do.
        let actions: Vec<_> = self.app.iter().flat_map(|app| app.bindings().actions()).collect();
        let label = |key| {
            let on_key = unlabelled.iter().filter(|binding| binding.key == key);
            let action = on_key
                .map(|binding| binding.action)
                .max_by_key(|action| actions.iter().position(|other| other == action));
            unlabelled.retain(|binding| Some(binding.action) != action);
            self.translate(action.map_or("", Action::name), "")
        };
        PAD.map(label).into()
    }

    pub fn pad_caps(&self) -> Vec<String> {
        PAD.map(|key| key.label().to_owned()).into()
    }

    pub fn unmute(&mut self) {
        let mixer = self.mixer.insert(Mixer::new());
        self.app.iter_mut().filter(|_| !self.options.mute).for_each(|app| app.connect(mixer));
    }

    pub fn mix(&mut self, rate: u32, left: &mut [f32], right: &mut [f32]) {
        let mut stereo = vec![[0.0; 2]; left.len()];
        self.mixer.iter().for_each(|mixer| mixer.render(rate, &mut stereo));
        for ((left, right), samples) in left.iter_mut().zip(right).zip(stereo) {
            [*left, *right] = samples;
        }
    }
}
