//! One oscillator with a pitch curve, a filter and an envelope.

use std::f32::consts::TAU;

use crate::sound::MADE_RATE;

const RATE: f32 = MADE_RATE as f32;

/// The oscillator runs this many times a sample, which keeps the edges of a high square wave from whistling.
const OVERSAMPLING: usize = 4;

/// How many random levels make one cycle of noise.
const NOISE_STEPS: f32 = 16.0;

#[derive(Clone, Copy)]
pub(super) enum Wave {
    Square,
    Triangle,
    Saw,
    Sine,
    Noise,
}

/// The attributes of a `<sound>`. Times are seconds, rates hertz and intervals semitones.
#[derive(Clone)]
pub(super) struct Tone {
    pub(super) wave: Wave,
    pub(super) pitch: f32,
    pub(super) slide: f32,
    pub(super) notes: Vec<f32>,
    pub(super) step: f32,
    pub(super) vibrato: f32,
    pub(super) vibrato_rate: f32,
    pub(super) duty: f32,
    pub(super) lowpass: f32,
    pub(super) volume: f32,
    pub(super) delay: f32,
    pub(super) attack: f32,
    pub(super) hold: f32,
    pub(super) decay: f32,
}

impl Default for Tone {
    fn default() -> Tone {
        Tone {
            wave: Wave::Square,
            pitch: 440.0,
            slide: 0.0,
            notes: Vec::new(),
            step: 0.08,
            vibrato: 0.0,
            vibrato_rate: 6.0,
            duty: 0.5,
            lowpass: 10_000.0,
            volume: 0.3,
            delay: 0.0,
            attack: 0.0,
            hold: 0.05,
            decay: 0.15,
        }
    }
}

impl Tone {
    /// Adds its samples to those in `mix`, which grows to hold them.
    pub(super) fn add_to(&self, mix: &mut Vec<f32>) {
        let samples_in = |seconds: f32| libm::roundf(seconds * RATE) as usize;
        let (start, length) = (samples_in(self.delay), samples_in(self.seconds()));
        mix.resize(mix.len().max(start + length), 0.0);

        let smoothing = 1.0 - libm::expf(-TAU * self.lowpass / (RATE * OVERSAMPLING as f32));
        let mut oscillator = Oscillator { phase: 0.0, noise: 0x9e37_79b9 };
        let mut filtered = 0.0;
        for (index, sample) in mix[start..][..length].iter_mut().enumerate() {
            let time = index as f32 / RATE;
            let cycles = self.frequency(time) / (RATE * OVERSAMPLING as f32);
            let mut sum = 0.0;
            for _ in 0..OVERSAMPLING {
                filtered += (oscillator.advance(self, cycles) - filtered) * smoothing;
                sum += filtered;
            }
            *sample += sum / OVERSAMPLING as f32 * self.envelope(time) * self.volume;
        }
    }

    fn seconds(&self) -> f32 {
        self.attack + self.hold + self.decay
    }

    fn frequency(&self, time: f32) -> f32 {
        let note = self.notes.get((time / self.step) as usize).or(self.notes.last()).unwrap_or(&0.0);
        let wobble = self.vibrato * libm::sinf(TAU * self.vibrato_rate * time);
        self.pitch * libm::exp2f((note + wobble + self.slide * time / self.seconds()) / 12.0)
    }

    fn envelope(&self, time: f32) -> f32 {
        if time < self.attack {
            return time / self.attack;
        }
        // Squared, because the ear hears a straight line as hanging on and then dropping.
        let left = ((self.seconds() - time) / self.decay).min(1.0);
        left * left
    }
}

struct Oscillator {
    phase: f32,
    noise: u32,
}

impl Oscillator {
    /// Moves on by part of a cycle, and gives the level there. Every wave averages zero.
    fn advance(&mut self, tone: &Tone, cycles: f32) -> f32 {
        let before = self.phase;
        self.phase = (before + cycles) % 1.0;
        match tone.wave {
            Wave::Square => (f32::from(self.phase < tone.duty) - tone.duty) / tone.duty.max(1.0 - tone.duty),
            Wave::Triangle => 1.0 - 4.0 * ((self.phase + 0.25) % 1.0 - 0.5).abs(),
            Wave::Saw => 2.0 * ((self.phase + 0.5) % 1.0) - 1.0,
            Wave::Sine => libm::sinf(TAU * self.phase),
            Wave::Noise => {
                if (before * NOISE_STEPS) as u32 != (self.phase * NOISE_STEPS) as u32 {
                    self.noise ^= self.noise << 13;
                    self.noise ^= self.noise >> 17;
                    self.noise ^= self.noise << 5;
                }
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }
}
