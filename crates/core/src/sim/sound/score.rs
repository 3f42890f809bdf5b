//! Music that keeps time: where it has got to, its stems, and the music that waits for the next bar.
//!
//! All times here are ticks of the music at its own speed. They are whole numbers unless its pitch is changed.

use serde::{Deserialize, Serialize};

use super::Cue;
use super::tempo::Tempo;
use crate::sim::Name;
use crate::sim::checked::{Checked, deserialize_checked, require};

/// The most stems of one piece of music.
pub(crate) const STEMS: usize = 16;

/// Later than any game runs, and early enough for the mixer's counts of frames.
const LATEST: f64 = 1e11;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Score {
    pub(crate) now: Option<Performance>,
    /// With the time of `now` at which it takes over.
    pub(crate) next: Option<(Performance, f64)>,
    pieces_started: u32,
    /// The stems that this tick has asked for.
    #[serde(skip)]
    pub(crate) asked: Vec<Cue>,
}

/// One playing of one piece of music.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Performance {
    /// Tells it from an earlier playing.
    pub(crate) serial: u32,
    pub(crate) cue: Cue,
    /// How far it had got on the last tick, and has got on this.
    before: f64,
    pub(crate) time: f64,
    /// A stem stays once it has been asked for, so that the mixer keeps its place.
    pub(crate) stems: Vec<Stem>,
}

/// It says when its volume changes, so that the mixer can do that on the very sample.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stem {
    pub(crate) cue: Cue,
    pub(crate) earlier_volume: f32,
    /// When the cue's volume takes over from the earlier one.
    pub(crate) from: f64,
}

impl Score {
    pub(super) fn is_unused(&self) -> bool {
        self.pieces_started == 0
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = &Performance> {
        self.now.iter().chain(self.next.iter().map(|(piece, _)| piece))
    }

    pub(super) fn begin_tick(&mut self) {
        let Some(now) = &mut self.now else { return };
        (now.before, now.time) = (now.time, now.time + f64::from(now.cue.pitch));
        if let Some((next, bar)) = self.next.take_if(|(_, bar)| now.time > *bar) {
            *now = Performance { time: now.time - bar, ..next };
        }
    }

    /// Follows the music and the stems that the tick has asked for. False if there are stems for music with no tempo.
    pub(super) fn end_tick(&mut self, music: Option<Cue>, tick_rate: u32) -> bool {
        match music {
            Some(music) => self.follow(music, tick_rate),
            // The cue that stopped the music is gone after its tick.
            None => self.asked.clear(),
        }
        let wanted = self.next.as_mut().map(|(piece, _)| piece).or(self.now.as_mut());
        let is_silence = music.is_none_or(|music| music.sound == Name::EMPTY);
        let timed = wanted.filter(|piece| piece.cue.tempo.is_some() && !is_silence);
        let is_well = timed.is_some() || is_silence || self.asked.is_empty();
        if let Some(piece) = timed {
            piece.follow_stems(&self.asked, tick_rate);
        }
        self.asked.clear();
        is_well
    }

    fn follow(&mut self, music: Cue, tick_rate: u32) {
        let bar = self.now.as_ref().filter(|_| music.on_bar).and_then(|now| now.next_bar(tick_rate));
        match (&mut self.now, &mut self.next, bar) {
            (Some(now), ..) if now.cue.sound == music.sound && now.cue.tempo.is_some() >= music.tempo.is_some() => {
                (now.cue, self.next) = (Cue { tempo: music.tempo.or(now.cue.tempo), ..music }, None);
            }
            (_, Some((next, _)), Some(_)) if next.cue.sound == music.sound => next.cue = music,
            (.., Some(bar)) => self.next = Some((self.start(music), bar)),
            _ => (self.now, self.next) = (music.tempo.map(|_| self.start(music)), None),
        }
    }

    fn start(&mut self, cue: Cue) -> Performance {
        self.pieces_started = self.pieces_started.checked_add(1).unwrap_or(1);
        self.asked.reserve(STEMS);
        Performance { serial: self.pieces_started, cue, before: 0.0, time: 0.0, stems: Vec::with_capacity(STEMS) }
    }

    fn check(&self) -> Checked {
        let is_ahead = |bar: f64| self.now.as_ref().is_some_and(|now| (now.before..LATEST).contains(&bar));
        require(self.next.as_ref().is_none_or(|&(_, bar)| is_ahead(bar)), "music waits for a bar that is over")
    }
}

deserialize_checked!(Score { now: Option<Performance>, next: Option<(Performance, f64)>, pieces_started: u32; asked });

impl Performance {
    pub(crate) fn beats(&self, tick_rate: u32) -> Option<f64> {
        self.tempo().map(|tempo| tempo.beats(self.time, tick_rate))
    }

    /// The number of the beat, or of the bar, that has begun since the last tick.
    pub(crate) fn new_count(&self, in_bars: bool, tick_rate: u32) -> Option<u32> {
        let tempo = self.tempo()?;
        let beats_in_one = f64::from(if in_bars { tempo.beats_in_a_bar } else { 1 });
        let [before, now] =
            [self.before, self.time].map(|time| libm::ceil(tempo.beats(time, tick_rate) / beats_in_one));
        (now > before).then_some((now - 1.0) as u32)
    }

    /// Silence has none.
    fn tempo(&self) -> Option<Tempo> {
        self.cue.tempo.filter(|_| self.cue.sound != Name::EMPTY)
    }

    fn next_bar(&self, tick_rate: u32) -> Option<f64> {
        self.tempo().map(|tempo| tempo.next_bar(self.time, tick_rate))
    }

    fn follow_stems(&mut self, asked: &[Cue], tick_rate: u32) {
        for cue in asked {
            if self.stems.len() < STEMS && self.stems.iter().all(|stem| stem.cue.sound != cue.sound) {
                self.stems.push(Stem { cue: Cue { volume: 0.0, ..*cue }, earlier_volume: 0.0, from: 0.0 });
            }
        }
        let bar = self.next_bar(tick_rate).unwrap_or(0.0);
        for stem in &mut self.stems {
            let wanted = asked.iter().find(|cue| cue.sound == stem.cue.sound);
            let wanted = wanted.copied().unwrap_or(Cue { volume: 0.0, ..stem.cue });
            if wanted.volume != stem.cue.volume || !wanted.on_bar {
                stem.earlier_volume = if self.time > stem.from { stem.cue.volume } else { stem.earlier_volume };
                stem.from = if wanted.on_bar { bar } else { 0.0 };
            }
            stem.cue = wanted;
        }
    }

    fn check(&self) -> Checked {
        let is_time = |time: f64| (0.0..LATEST).contains(&time);
        let is_sound = |stem: &Stem| is_time(stem.from) && (0.0..=4.0).contains(&stem.earlier_volume);
        require(
            is_time(self.before) && is_time(self.time) && self.stems.len() <= STEMS && self.stems.iter().all(is_sound),
            "the music's time or stems are out of range",
        )
    }
}

deserialize_checked!(Performance { serial: u32, cue: Cue, before: f64, time: f64, stems: Vec<Stem> });
