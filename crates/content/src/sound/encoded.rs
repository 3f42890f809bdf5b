//! A compressed recording of any codec. A short one is decoded when it loads, and a long one as it plays.

use std::iter;
use std::ops::Range;
use std::sync::Arc;

use super::clip::{Clip, Layout};
use super::{Frames, SHORT, Sound, Source};
use crate::{Error, Result};

/// Runs of samples, each with the channels of one frame and then those of the next.
pub(super) type Blocks = Box<dyn Iterator<Item = Vec<i16>> + Send>;

pub(crate) struct Encoded {
    pub(super) layout: Layout,
    /// In frames, if the file says. The last block may be padded past it, and a loop would have a gap there.
    pub(super) length: Option<u64>,
    pub(super) loop_points: Option<Range<u64>>,
    /// Starts a decoder at or before this frame, and says at which.
    pub(super) decode: Box<dyn Fn(u64) -> (Blocks, u64) + Send + Sync>,
}

impl Encoded {
    pub(super) fn into_sound(self) -> Result<Sound> {
        if self.length != Some(0) && self.once_through().next().is_none() {
            return Err(Error::new("none of its sound can be decoded"));
        }
        let loop_points = self.loop_points.clone().unwrap_or_default();
        let sound = if self.length.is_some_and(|length| length <= SHORT) {
            let channels = self.layout.channels;
            let samples = self.once_through().flat_map(|frame| frame.into_iter().take(channels)).collect();
            Sound::of(Clip { layout: self.layout, samples })
        } else {
            Sound::of(self)
        };
        Ok(sound.with_loop_points(loop_points))
    }

    pub(super) fn once_through(&self) -> Frames {
        self.frames_near(0).0
    }

    /// The frames from this one or an earlier one, and its number.
    fn frames_near(&self, frame: u64) -> (Frames, u64) {
        let (layout, (blocks, first)) = (self.layout, (self.decode)(frame));
        let left = self.length.and_then(|length| length.saturating_sub(first).try_into().ok());
        let frames = blocks.flat_map(move |block| (0..).map_while(move |number| layout.frame(&block, number)));
        (Box::new(frames.take(left.unwrap_or(usize::MAX))), first)
    }
}

impl Source for Encoded {
    fn rate(&self) -> u32 {
        self.layout.rate
    }

    fn length(&self) -> Option<u64> {
        self.length
    }

    #[cfg(feature = "mixing")]
    fn approach(self: Arc<Self>, frame: u64, looping: bool) -> super::Seek {
        super::seek::recording(self.clone(), frame, looping, |frame| self.frames_near(frame))
    }

    /// It has at least one frame, so it is never started over for ever.
    fn frames(self: Arc<Self>, looping: bool) -> Frames {
        Box::new(iter::repeat_with(move || self.once_through()).take(if looping { usize::MAX } else { 1 }).flatten())
    }
}
