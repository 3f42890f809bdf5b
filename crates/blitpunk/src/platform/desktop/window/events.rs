use glam::vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::letterbox::Letterbox;
use blitpunk_core::Key;
use blitpunk_core::controls::Event;
use blitpunk_core::keyboard;
use blitpunk_run::live::App;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

/// What an event asks of the window itself.
pub(super) enum Request {
    Close,
    Draw,
}

/// Hands the window's events to the app.
#[derive(Default)]
pub(super) struct Events {
    modifiers: ModifiersState,
}

impl Events {
    pub(super) fn translate(&mut self, event: &WindowEvent, view: Letterbox, app: &mut dyn App) -> Option<Request> {
        match *event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return Some(Request::Close),
            WindowEvent::RedrawRequested => return Some(Request::Draw),
            WindowEvent::Focused(focused) => app.handle(Event::Focus(focused)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were down when focus came, such as the Enter that started the game.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => self.key(event, app),
            WindowEvent::CursorMoved { position, .. } => {
                app.handle(Event::Pointer(view.to_game(vec2(position.x as f32, position.y as f32))));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                app.handle(Event::Key { pad: 0, key: mouse_key(button)?, down: state.is_pressed() });
            }
            WindowEvent::MouseWheel { delta, .. } => app.handle(Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(moved) => (moved.y / PIXELS_PER_NOTCH) as f32,
            })),
            _ => {}
        }
        None
    }

    /// A held key is pressed only once. It repeats its text, but for Enter, which would end the field that it opened.
    fn key(&self, event: &KeyEvent, app: &mut dyn App) {
        let (key, down) = (keyboard_key(event.physical_key), event.state.is_pressed());
        if down && (key == Some(Key::F11) || key == Some(Key::Enter) && self.modifiers.alt_key()) {
            if !event.repeat {
                app.handle(Event::ToggleFullscreen);
            }
            return;
        }
        if let Some(text) = event.text.as_ref().filter(|text| down && !(event.repeat && *text == "\r")) {
            app.handle(Event::Text(text));
        }
        if let Some(key) = key.filter(|_| !event.repeat) {
            app.handle(Event::Key { pad: 0, key, down });
        }
    }
}

macro_rules! define_keyboard_key {
    ($($key:ident $code:ident,)*) => {
        fn keyboard_key(key: PhysicalKey) -> Option<Key> {
            match key {
                $(PhysicalKey::Code(KeyCode::$code) => Some(Key::$key),)*
                _ => None,
            }
        }
    };
}

keyboard!(define_keyboard_key);

fn mouse_key(button: MouseButton) -> Option<Key> {
    match button {
        MouseButton::Left => Some(Key::MouseLeft),
        MouseButton::Right => Some(Key::MouseRight),
        MouseButton::Middle => Some(Key::MouseMiddle),
        _ => None,
    }
}
