//! The sound device.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::fmt::Display;

#[cfg(target_os = "linux")]
use alsa::Stream;
#[cfg(not(target_os = "linux"))]
use portable::Stream;

use blitpunk_core::audio::Mixer;
use blitpunk_run::live::App;

/// Plays a game's sound on the default device until it is dropped.
pub(crate) struct Speaker {
    _stream: Stream,
}

impl Speaker {
    /// Connects the app to the device. With no device, this warns in one line and the game stays silent.
    pub(crate) fn open(app: &mut dyn App) -> Option<Speaker> {
        let mixer = Mixer::new();
        let stream = Stream::open(mixer.clone()).map_err(warn).ok()?;
        app.connect(&mixer);
        Some(Speaker { _stream: stream })
    }
}

fn warn(reason: impl Display) {
    eprintln!("warning: playing on with no sound: {reason}");
}
