//! Groups that are summed apart, to be muffled, echoed or turned down as one.

use std::f32::consts::PI;

use glam::Vec2;

use super::BLOCK;
use super::voice::Fader;
use crate::math::approach;
use crate::sim::{Filters, HIGHEST_CUTOFF, Name};

/// A group counts as heard above this share of full scale.
const AUDIBLE: f32 = 0.01;
/// In seconds. The hold bridges the gaps between words.
const DUCK_ATTACK: f32 = 0.03;
const DUCK_HOLD: f32 = 0.15;
const DUCK_RELEASE: f32 = 0.4;
/// The seconds in which an echo's volume could go from nothing to full.
const ECHO_GLIDE: f32 = 0.05;
/// What has died away below this is dropped, since sums of the very smallest floats are slow.
const NEGLIGIBLE: f32 = 1e-9;

#[derive(Default)]
pub(super) struct Buses(Vec<Bus>);

struct Bus {
    filters: Filters,
    input: [[f32; 2]; BLOCK],
    /// The seconds for which it still counts as heard.
    heard_for: f32,
    /// How far the cutoff is below its highest. A sweep sounds even when it moves in octaves.
    octaves: Fader,
    integrators: [Vec2; 2],
    echoes: Vec<Vec2>,
    echo_place: usize,
    echo_volume: f32,
    /// How much of the volume the ducking has taken.
    ducked: f32,
}

impl Buses {
    pub(super) fn follow(&mut self, wanted: &[Filters], tick_seconds: f32) {
        for group in wanted.iter().flat_map(|filters| [filters.group, filters.under]) {
            if group != Name::EMPTY && self.input(group).is_none() {
                self.0.push(Bus::new(group));
            }
        }
        for bus in &mut self.0 {
            let group = bus.filters.group;
            bus.filters = wanted.iter().find(|filters| filters.group == group).copied().unwrap_or(Filters::none(group));
            bus.octaves.aim(libm::log2f(HIGHEST_CUTOFF / bus.filters.cutoff), bus.filters.fade as f32 * tick_seconds);
        }
    }

    /// Where a group's sounds are summed, if not straight in the mix.
    pub(super) fn input(&mut self, group: Name) -> Option<&mut [[f32; 2]]> {
        self.0.iter_mut().find(|bus| bus.filters.group == group).map(|bus| &mut bus.input[..])
    }

    /// `gain` is what has been applied to a group already. The player's volumes must not change what counts as heard.
    pub(super) fn add_to(&mut self, block: &mut [[f32; 2]], rate: f32, gain: &dyn Fn(Name) -> f32) {
        let seconds = block.len() as f32 / rate;
        for bus in &mut self.0 {
            let least = AUDIBLE * gain(bus.filters.group);
            let is_heard = bus.input.as_flattened().iter().any(|sample| sample.abs() > least);
            bus.heard_for = if is_heard { DUCK_HOLD } else { approach(bus.heard_for, 0.0, seconds) };
        }
        for index in 0..self.0.len() {
            let under = self.0[index].filters.under;
            let makes_way = self.0.iter().any(|other| other.filters.group == under && other.heard_for > 0.0);
            let bus = &mut self.0[index];
            bus.muffle(block.len(), rate);
            bus.echo(block.len(), rate);
            bus.drain(block, rate, makes_way);
        }
    }
}

impl Bus {
    fn new(group: Name) -> Bus {
        Bus {
            filters: Filters::none(group),
            input: [[0.0; 2]; BLOCK],
            heard_for: 0.0,
            octaves: Fader::at(0.0),
            integrators: [Vec2::ZERO; 2],
            echoes: Vec::new(),
            echo_place: 0,
            echo_volume: 0.0,
            ducked: 0.0,
        }
    }

    /// A Butterworth low-pass of two poles, as a state-variable filter, which stays stable while its cutoff moves.
    fn muffle(&mut self, frames: usize, rate: f32) {
        self.octaves.advance(frames as f32 / rate);
        if self.octaves.level() == 0.0 {
            // As if it had been passing the sound all along, so that turning it on makes no click.
            self.integrators = [Vec2::ZERO, self.input[frames - 1].into()];
            return;
        }
        let cutoff = HIGHEST_CUTOFF * libm::exp2f(-self.octaves.level());
        let step = libm::tanf(PI * (cutoff / rate).min(0.45));
        let scale = 1.0 / (1.0 + step * (step + std::f32::consts::SQRT_2));
        let [mut band_state, mut low_state] = self.integrators;
        for frame in &mut self.input[..frames] {
            let band = (band_state + (Vec2::from(*frame) - low_state) * step) * scale;
            let low = low_state + band * step;
            (band_state, low_state, *frame) = (2.0 * band - band_state, 2.0 * low - low_state, low.into());
        }
        self.integrators = [band_state, low_state].map(unless_negligible);
    }

    fn echo(&mut self, frames: usize, rate: f32) {
        let length = ((self.filters.echo_seconds * rate + 0.5) as usize).max(1);
        // The old echoes fade before the delay changes.
        let wanted = if self.echoes.len() == length { self.filters.echo_volume } else { 0.0 };
        if self.echo_volume == 0.0 && wanted == 0.0 {
            self.echoes.clear();
            if self.filters.echo_volume == 0.0 {
                return;
            }
            self.echoes.resize(length, Vec2::ZERO);
            (self.echo_place, self.echo_volume) = (0, self.filters.echo_volume);
            return self.echo(frames, rate);
        }
        for frame in &mut self.input[..frames] {
            self.echo_volume = approach(self.echo_volume, wanted, 1.0 / (ECHO_GLIDE * rate));
            let kept = &mut self.echoes[self.echo_place];
            *kept = unless_negligible(Vec2::from(*frame) + *kept * self.echo_volume);
            *frame = (*kept).into();
            self.echo_place = (self.echo_place + 1) % self.echoes.len();
        }
    }

    fn drain(&mut self, block: &mut [[f32; 2]], rate: f32, makes_way: bool) {
        let wanted = if makes_way { 1.0 - self.filters.ducked_volume } else { 0.0 };
        let step = 1.0 / (rate * if wanted > self.ducked { DUCK_ATTACK } else { DUCK_RELEASE });
        for (sum, frame) in block.iter_mut().zip(&mut self.input) {
            self.ducked = approach(self.ducked, wanted, step);
            *sum = (Vec2::from(*sum) + Vec2::from(std::mem::take(frame)) * (1.0 - self.ducked)).into();
        }
    }
}

fn unless_negligible(frame: Vec2) -> Vec2 {
    if frame.abs().max_element() > NEGLIGIBLE { frame } else { Vec2::ZERO }
}
