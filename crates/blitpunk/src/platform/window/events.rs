use glam::vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::letterbox::Letterbox;
use crate::run::Key;
use crate::run::controls::Controls;
use crate::run::key::keyboard;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

/// What an event asks of the window itself.
pub(super) enum Request {
    Close,
    Draw,
    ToggleFullscreen,
}

/// Hands the window's events to the controls.
#[derive(Default)]
pub(super) struct Events {
    modifiers: ModifiersState,
}

impl Events {
    pub(super) fn translate(
        &mut self,
        event: &WindowEvent,
        view: Letterbox,
        controls: &mut Controls,
    ) -> Option<Request> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return Some(Request::Close),
            WindowEvent::RedrawRequested => return Some(Request::Draw),
            WindowEvent::Focused(false) => controls.release_all(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were down when focus came, such as the Enter that started the game.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => return self.key(event, controls),
            WindowEvent::CursorMoved { position, .. } => {
                controls.point(view.to_game(vec2(position.x as f32, position.y as f32)));
            }
            WindowEvent::MouseInput { state, button, .. } => controls.key(0, mouse_key(*button)?, state.is_pressed()),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, notches), .. } => controls.scroll(*notches),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(moved), .. } => {
                controls.scroll((moved.y / PIXELS_PER_NOTCH) as f32);
            }
            _ => {}
        }
        None
    }

    fn key(&self, event: &KeyEvent, controls: &mut Controls) -> Option<Request> {
        let (key, down) = (keyboard_key(event.physical_key), event.state.is_pressed());
        if down && (key == Some(Key::F11) || key == Some(Key::Enter) && self.modifiers.alt_key()) {
            return (!event.repeat).then_some(Request::ToggleFullscreen);
        }
        if let Some(text) = event.text.as_ref().filter(|_| down) {
            controls.type_text(text);
        }
        controls.key(0, key?, down);
        None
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
