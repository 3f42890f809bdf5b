//! What a browser calls keys and buttons.

use blitpunk_core::{Key, keyboard};

/// In the order of `MouseEvent.button`.
pub(super) const MOUSE: [Key; 3] = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight];

/// In the order of the W3C's standard gamepad.
#[rustfmt::skip]
pub(super) const PAD: [Key; 16] = [
    Key::PadSouth, Key::PadEast, Key::PadWest, Key::PadNorth,
    Key::PadLeftBumper, Key::PadRightBumper, Key::PadLeftTrigger, Key::PadRightTrigger,
    Key::PadSelect, Key::PadStart, Key::PadLeftStick, Key::PadRightStick,
    Key::PadUp, Key::PadDown, Key::PadLeft, Key::PadRight,
];

macro_rules! define_keyboard_key {
    ($($key:ident $code:ident,)*) => {
        /// The key with this `KeyboardEvent.code`.
        pub(super) fn keyboard_key(code: &str) -> Option<Key> {
            const KEYS: &[(&str, Key)] = &[$((stringify!($code), Key::$key),)*];
            KEYS.iter().find(|(name, _)| *name == code).map(|&(_, key)| key)
        }
    };
}

keyboard!(define_keyboard_key);
