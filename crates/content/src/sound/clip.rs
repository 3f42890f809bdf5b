//! A sound that is held as samples.

use std::sync::Arc;

use super::{Frame, Frames, Source};
use crate::limits::SOUND_RATES;
use crate::{Error, Result};

pub(super) struct Clip {
    pub(super) layout: Layout,
    /// The channels of one frame, then those of the next.
    pub(super) samples: Vec<i16>,
}

/// A rate and a number of channels that can be played.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub(super) rate: u32,
    pub(super) channels: usize,
}

impl Layout {
    pub(super) fn new(rate: u32, channels: usize) -> Result<Layout> {
        if !(1..=2).contains(&channels) {
            return Err(Error::new(format_args!("it has {channels} channels")).with_help("save it as mono or stereo"));
        }
        if !SOUND_RATES.contains(&rate) {
            let (lowest, highest) = SOUND_RATES.into_inner();
            return Err(Error::new(format_args!("its sample rate is {rate} Hz, and not from {lowest} to {highest}")));
        }
        Ok(Layout { rate, channels })
    }

    /// The frame of this number, if `samples` reaches so far.
    pub(super) fn frame(self, samples: &[i16], number: usize) -> Option<Frame> {
        let first = number * self.channels;
        Some([*samples.get(first)?, *samples.get(first + self.channels - 1)?])
    }
}

impl Source for Clip {
    fn rate(&self) -> u32 {
        self.layout.rate
    }

    fn length(&self) -> Option<u64> {
        Some((self.samples.len() / self.layout.channels) as u64)
    }

    #[cfg(feature = "mixing")]
    fn approach(self: Arc<Self>, frame: u64, looping: bool) -> super::Seek {
        super::seek::recording(self.clone(), frame, looping, |first| {
            let numbers = first..self.length().unwrap_or(0);
            (Box::new(numbers.map_while(move |number| self.layout.frame(&self.samples, number as usize))), first)
        })
    }

    fn frames(self: Arc<Self>, looping: bool) -> Frames {
        let length = self.samples.len() / self.layout.channels;
        let frame = move |number| self.layout.frame(&self.samples, number);
        if looping { Box::new((0..length).cycle().map_while(frame)) } else { Box::new((0..length).map_while(frame)) }
    }
}

/// A sample between -1.0 and 1.0 as a whole number. One outside that range is clipped.
pub(super) fn quantize(sample: f32) -> i16 {
    (sample * 32_768.0) as i16
}
