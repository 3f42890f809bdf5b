#[cfg(test)]
mod tests;

use blitpunk_core::audio;

/// Mixes a game's sounds into stereo. Clones share one mix: the runner feeds one, and the device drains another.
///
/// A game in a window has one already. A test makes its own, to look at the samples.
#[derive(Clone, Debug, Default)]
pub struct Mixer(pub(crate) audio::Mixer);

impl Mixer {
    /// A mixer with nothing playing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Overwrites `output` with the next left and right samples, at `rate` frames a second. They stay between -1.0 and
    /// 1.0: a mix that would clip is turned down for a moment.
    pub fn render(&self, rate: u32, output: &mut [[f32; 2]]) {
        self.0.render(rate, output);
    }
}
