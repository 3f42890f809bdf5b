use glam::Vec2;
use serde::Serialize;

use super::place::Place;
#[cfg(feature = "mixing")]
use super::tempo::Tempo;
use crate::sim::checked::{Checked, deserialize_checked, require};
use crate::sim::{Name, Random};

/// The group of music, which the player's music volume governs.
pub(crate) const MUSIC: &str = "music";
const EFFECTS: &str = "effects";

/// How a sound is to be played. Asking for a sound gives one, to adjust in the same line.
///
/// ```
/// # fn update(tick: &mut blitpunk::Tick) {
/// tick.play("shot.sfx").volume(0.5).pan(-0.3).pitch(1.2);
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Cue {
    pub(crate) sound: Name,
    pub(crate) group: Name,
    pub(crate) volume: f32,
    pub(crate) pan: f32,
    pub(crate) pitch: f32,
    /// Only for a sound that plays once, which is no part of the state.
    #[serde(skip)]
    pub(crate) variation: f32,
    pub(crate) fade: u32,
    pub(crate) once: bool,
    /// In seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) loop_points: Option<[f32; 2]>,
    /// Where a sound that keeps in step with the game should be, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<f32>,
    #[serde(skip_serializing_if = "Place::is_nowhere")]
    pub(crate) place: Place,
    #[cfg(feature = "mixing")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tempo: Option<Tempo>,
    #[cfg(feature = "mixing")]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) on_bar: bool,
}

impl Cue {
    pub(crate) fn new(sound: Name) -> Self {
        Cue { sound, group: EFFECTS.into(), volume: 1.0, pitch: 1.0, ..Cue::default() }
    }

    /// Multiplies the samples: 0.0 is silent and 1.0 is as recorded. At most 4.0.
    pub fn volume(&mut self, volume: f32) -> &mut Self {
        self.volume = checked_volume(volume);
        self
    }

    /// From -1.0, only the left, to 1.0, only the right.
    pub fn pan(&mut self, pan: f32) -> &mut Self {
        self.pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
        self
    }

    /// Multiplies the speed: 2.0 is an octave up and half as long. From 0.125 to 8.0.
    pub fn pitch(&mut self, pitch: f32) -> &mut Self {
        self.pitch = if pitch.is_nan() { 1.0 } else { pitch.clamp(0.125, 8.0) };
        self
    }

    /// Moves the pitch of a sound that plays once up or down by chance, by up to this share of it: 0.1 keeps a run of
    /// shots from sounding alike. At most 0.5. It takes nothing from the game's random numbers.
    pub fn vary(&mut self, share: f32) -> &mut Self {
        self.variation = if share > 0.0 { share.min(0.5) } else { 0.0 };
        self
    }

    /// How many ticks it takes to come in, to reach a new volume, and to die away when it is stopped.
    pub fn fade(&mut self, ticks: u32) -> &mut Self {
        self.fade = ticks;
        self
    }

    /// Puts it in a group, for [`Tick::group_volume`](crate::Tick::group_volume). Music starts in `"music"`, and all
    /// else in `"effects"`.
    pub fn group(&mut self, group: impl Into<Name>) -> &mut Self {
        self.group = group.into();
        self
    }

    /// Makes music, or a loop that is just starting, fall silent at its end.
    pub fn once(&mut self) -> &mut Self {
        self.once = true;
        self
    }

    /// Makes music, or a loop that is just starting, repeat only the part between these seconds. What comes before is
    /// played once. An `end` past the sound's own stands for that. It replaces any loop points in the file.
    pub fn loop_between(&mut self, start: f32, end: f32) -> &mut Self {
        self.loop_points = Some([start, end].map(checked_seconds));
        self
    }

    /// Makes it come from a point of the world. It is quieter the further that is from the nearest
    /// [listener](crate::Tick::listener), and is panned to its side.
    pub fn at(&mut self, position: Vec2) -> &mut Self {
        self.place.position = Some(if position.is_finite() { position } else { Vec2::MAX });
        self
    }

    /// How many pixels away a sound that is [`at`](Self::at) a point falls silent. By default, the screen's width.
    pub fn range(&mut self, pixels: f32) -> &mut Self {
        self.place.range = Some(if pixels > 0.0 { pixels.min(f32::MAX) } else { 0.0 });
        self
    }

    /// Tells how fast music is, from 1 to 1,000 beats a minute, with 1 to 64 beats in a bar. Then it keeps in step with
    /// [`Tick::beat`](crate::Tick::beat), and can have [stems](crate::Tick::stem). Its first beat is at its first sample.
    ///
    /// Music that was playing with no tempo starts again.
    #[cfg(feature = "mixing")]
    pub fn tempo(&mut self, beats_a_minute: f32, beats_in_a_bar: u32) -> &mut Self {
        self.tempo = Some(Tempo::new(beats_a_minute, beats_in_a_bar));
        self
    }

    /// Makes new music wait for the next bar of the music that is playing, if that has a [`tempo`](Self::tempo). Makes
    /// a stem wait for the next bar to come in, to change its volume, and to go.
    #[cfg(feature = "mixing")]
    pub fn on_bar(&mut self) -> &mut Self {
        self.on_bar = true;
        self
    }

    /// The left and right gains that its pan and its place give it.
    pub(crate) fn balance(&self) -> Vec2 {
        let pan = (self.pan + self.place.pan).clamp(-1.0, 1.0);
        Vec2::new(1.0 - pan, 1.0 + pan).min(Vec2::ONE) * self.place.gain
    }

    pub(crate) fn is_out_of_range(&self) -> bool {
        self.place.gain == 0.0
    }

    /// As it sounds when it is played on this tick.
    pub(crate) fn on_tick(mut self, tick: u32) -> Cue {
        let pitch = self.pitch * (1.0 + self.variation * Random::new(tick.into()).range(-1.0..1.0));
        *self.pitch(pitch)
    }
}

pub(crate) fn checked_volume(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(4.0) } else { 0.0 }
}

pub(crate) fn checked_seconds(seconds: f32) -> f32 {
    const DAY: f32 = 86_400.0;
    if seconds > 0.0 { seconds.min(DAY) } else { 0.0 }
}

deserialize_checked!(Cue {
    sound: Name,
    group: Name,
    volume: f32,
    pan: f32,
    pitch: f32,
    fade: u32,
    once: bool,
    #[serde(default)]
    loop_points: Option<[f32; 2]>,
    #[serde(default)]
    position: Option<f32>,
    #[serde(default)]
    place: Place,
    #[cfg(feature = "mixing")]
    #[serde(default)]
    tempo: Option<Tempo>,
    #[cfg(feature = "mixing")]
    #[serde(default)]
    on_bar: bool;
    variation
});

impl Cue {
    /// The mixer trusts what the setters keep in range.
    fn check(&self) -> Checked {
        #[cfg(feature = "mixing")]
        require(self.tempo.is_none_or(Tempo::is_in_range), "the music's tempo is out of range")?;
        require(self.place.is_in_range(), "a sound's distance is out of range")?;
        let mut set = *self;
        set.volume(self.volume).pan(self.pan).pitch(self.pitch);
        // The default has no pitch.
        require(
            set == *self || self.pitch == 0.0 && Cue { pitch: 0.0, ..set } == *self,
            "a sound's volume, pan or pitch is out of range",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_varied_pitch_strays_both_ways_and_no_further_than_asked() {
        let plain = *Cue::new("shot.sfx".into()).pitch(2.0);
        let pitches = |cue: Cue| (0..100).map(move |tick| cue.on_tick(tick).pitch);
        assert!(pitches(plain).all(|pitch| pitch == 2.0));
        let varied = pitches(*plain.clone().vary(0.1));
        let (lowest, highest) = (varied.clone().fold(9.0, f32::min), varied.fold(0.0, f32::max));
        assert!((1.8..1.85).contains(&lowest) && (2.15..=2.2).contains(&highest), "{lowest} to {highest}");
    }
}
