//! Which voices are sounding, and their sum.

use std::ops::Range;

use blitpunk_content::{Error, Sound};

use super::Volumes;
use super::voice::{Fader, Voice};
#[cfg(feature = "mixing")]
use super::{buses::Buses, conductor::Conductor};
use crate::sim::{Assets, Cue, MUSIC, Name, Role, Soundscape};

/// The most sounds at once, and the most of any one, music and loops aside. The oldest makes way.
const VOICES: usize = 48;
const VOICES_OF_ONE_SOUND: usize = 6;

/// Longer than any rollback.
const REMEMBERED_TICKS: u32 = 64;

/// The level that the limiter keeps the mix under, and the seconds that it takes to let go.
const CEILING: f32 = 0.98;
const RELEASE: f32 = 0.5;

#[derive(Default)]
pub(super) struct Mix {
    pub(super) volumes: Volumes,
    pub(super) paused: bool,
    /// The sounds that recent ticks started.
    pub(super) heard: Vec<(u32, Name)>,
    /// Oldest first.
    voices: Vec<Voice>,
    groups: Vec<(Name, Fader)>,
    /// The part of the level that the limiter is taking away.
    limiting: f32,
    #[cfg(feature = "mixing")]
    conductor: Conductor,
    #[cfg(feature = "mixing")]
    buses: Buses,
}

impl Mix {
    pub(super) fn play<'a>(&mut self, tick: u32, cues: impl Iterator<Item = &'a Cue>, assets: &Assets, seconds: f32) {
        self.heard.retain(|&(then, _)| then.abs_diff(tick) <= REMEMBERED_TICKS);
        let heard_before = self.heard.len();
        for cue in cues.filter(|cue| cue.sound != Name::EMPTY && !cue.is_out_of_range()) {
            if !self.heard[..heard_before].contains(&(tick, cue.sound)) {
                self.heard.push((tick, cue.sound));
                self.start(None, &cue.on_tick(tick), assets, seconds);
            }
        }
    }

    fn start(&mut self, role: Option<Role>, cue: &Cue, assets: &Assets, tick_seconds: f32) {
        let sound = match role {
            // In a resumed run it is missing until the game's next tick hands it in.
            Some(Role::InStep(name)) => assets.make(name, 0, || Err(Error::new(name))).map(|made| Sound::clone(&made)),
            // A sound that does not load was reported when the game asked for it.
            _ => assets.load(cue.sound).map(|loaded| Sound::clone(&loaded)),
        };
        let Ok(sound) = sound else { return };
        // Twenty hits in one tick sound like one hit, not one that is twenty times as loud.
        if role.is_none() && self.voices.iter().any(|voice| voice.is_about_to_play(cue)) {
            return;
        }
        self.make_room(VOICES_OF_ONE_SOUND, |voice| voice.cue.sound == cue.sound);
        self.make_room(VOICES, |_| true);
        self.voices.push(Voice::new(role, *cue, &sound, tick_seconds));
    }

    fn make_room(&mut self, limit: usize, counts: impl Fn(&Voice) -> bool) {
        let mut rivals = self.voices.iter().enumerate().filter(|(_, voice)| voice.role.is_none() && counts(voice));
        if let Some((oldest, _)) = rivals.next().filter(|_| rivals.count() + 1 >= limit) {
            self.voices.remove(oldest);
        }
    }

    pub(super) fn follow(&mut self, soundscape: &Soundscape, assets: &Assets, tick_seconds: f32) {
        for voice in &mut self.voices {
            let Some(role) = voice.role else { continue };
            match soundscape.untimed().find(|&(other, _)| other == role) {
                Some((_, cue)) if cue.sound == voice.cue.sound => voice.follow(cue, tick_seconds),
                Some((_, successor)) => voice.release(successor.fade, tick_seconds),
                None => voice.release(voice.cue.fade, tick_seconds),
            }
        }
        for (role, cue) in soundscape.untimed().filter(|(_, cue)| cue.sound != Name::EMPTY) {
            if !self.voices.iter().any(|voice| voice.role == Some(role)) {
                self.start(Some(role), &cue, assets, tick_seconds);
            }
        }
        #[cfg(feature = "mixing")]
        {
            let fade = soundscape.untimed().find(|(role, _)| *role == Role::Music).map_or(0, |(_, cue)| cue.fade);
            // A tick rate is a whole number, and the error of an `f32` would add up to samples in minutes.
            let exact_seconds = 1.0 / (1.0 / f64::from(tick_seconds)).round();
            self.conductor.follow(&soundscape.score, assets, exact_seconds, fade as f32 * tick_seconds);
            self.buses.follow(&soundscape.filters, tick_seconds);
        }
        for group in soundscape.groups() {
            if !self.groups.iter().any(|(name, _)| *name == group.name) {
                self.groups.push((group.name, Fader::at(1.0)));
            }
        }
        for (name, fader) in &mut self.groups {
            let group = soundscape.groups().iter().find(|group| group.name == *name);
            let (volume, fade) = group.map_or((1.0, 0), |group| (group.volume, group.fade));
            fader.aim(volume, fade as f32 * tick_seconds);
        }
    }

    pub(super) fn render(&mut self, rate: f32, block: &mut [[f32; 2]]) {
        block.fill([0.0; 2]);
        if self.paused {
            return;
        }
        for (_, fader) in &mut self.groups {
            fader.advance(block.len() as f32 / rate);
        }
        let Volumes { master, music, effects } = self.volumes;
        let gain = |group: Name| {
            let fader = self.groups.iter().find(|(name, _)| *name == group);
            let setting = loudness(master) * loudness(if group == MUSIC { music } else { effects });
            setting * fader.map_or(1.0, |(_, fader)| fader.level())
        };
        let length = block.len();
        let mut output = |voice: &mut Voice, frames: Range<usize>| {
            #[cfg(feature = "mixing")]
            let block = self.buses.input(voice.cue.group).unwrap_or(block);
            voice.add_to(&mut block[frames], rate, gain(voice.cue.group));
        };
        self.voices.retain_mut(|voice| {
            output(voice, 0..length);
            !voice.is_over()
        });
        #[cfg(feature = "mixing")]
        {
            self.conductor.play(length, rate, &mut output);
            self.buses.add_to(block, rate, &gain);
        }
        for frame in block {
            let needed = 1.0 - CEILING / frame[0].abs().max(frame[1].abs()).max(CEILING);
            self.limiting = needed.max(self.limiting - 1.0 / (RELEASE * rate));
            *frame = frame.map(|sample| sample * (1.0 - self.limiting));
        }
    }
}

/// The gain for a slider's position. Squared, so that each step of the slider sounds about as large as the next.
fn loudness(position: f32) -> f32 {
    if position > 0.0 { (position * position).min(1.0) } else { 0.0 }
}
