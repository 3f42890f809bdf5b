//! Getting to the very frame of a sound, a little at a time, so that the mixer never waits for it.

use std::ops::Range;
use std::sync::Arc;

use super::looped::Looped;
use super::{Frames, SHORT, Sound, Source};

/// Each call does one step of the work. The last gives the frames, and it must not be called again.
#[doc(hidden)]
pub type Seek = Box<dyn FnMut() -> Option<Frames> + Send>;

impl Sound {
    /// A step of a seek costs about as much as to decode so many frames.
    #[doc(hidden)]
    pub const FRAMES_IN_A_STEP: u64 = 256;

    /// What [`frames`](Self::frames) gives, from the frame of this number on.
    #[doc(hidden)]
    pub fn seek(&self, frame: u64, looping: bool) -> Seek {
        let source = self.0.source.clone();
        match self.loop_points().filter(|_| looping) {
            _ if frame == 0 => passing(self.frames(looping), 0),
            Some(points) => between(source, points, frame),
            None => source.approach(frame, looping),
        }
    }
}

/// Works through so many frames.
pub(super) fn passing(frames: Frames, mut count: u64) -> Seek {
    let mut frames = Some(frames);
    Box::new(move || {
        let step = count.min(Sound::FRAMES_IN_A_STEP);
        let passed = frames.as_mut()?.take(step as usize).count() as u64;
        count -= step;
        frames.take_if(|_| count == 0 || passed < step)
    })
}

/// Goes on with a second seek, which is made of what the first found.
pub(super) fn then<T>(
    mut first: impl FnMut() -> Option<T> + Send + 'static,
    next: impl FnOnce(T) -> Seek + Send + 'static,
) -> Seek {
    let (mut next, mut second) = (Some(next), None::<Seek>);
    Box::new(move || match &mut second {
        Some(seek) => seek(),
        None => {
            let found = first()?;
            second = next.take().map(|next| next(found));
            None
        }
    })
}

/// For a recording. `from` starts a decoder at or before a frame, and says at which.
pub(super) fn recording(
    source: Arc<dyn Source>,
    frame: u64,
    looping: bool,
    from: impl FnOnce(u64) -> (Frames, u64),
) -> Seek {
    let frame = match source.length().and_then(|length| frame.checked_rem(length)) {
        _ if !looping => frame,
        Some(frame) => frame,
        None => return passing(source.frames(true), frame),
    };
    let (frames, first) = from(frame);
    passing(if looping { Box::new(frames.chain(source.frames(true))) } else { frames }, frame - first)
}

fn between(source: Arc<dyn Source>, points: Range<u64>, frame: u64) -> Seek {
    let length = points.end - points.start;
    let frame = frame.checked_sub(points.start).map_or(frame, |looped| points.start + looped % length);
    // A short loop must be heard from its start to be kept. With no length, its true end is not known until it is met.
    if length <= SHORT || source.length().is_none() {
        let first = frame.min(points.start);
        return then(source.clone().approach(first, false), move |frames| {
            passing(Box::new(Looped::new(source, points).resumed(frames, first, None)), frame - first)
        });
    }
    then(source.clone().approach(points.start, false), move |next_pass| {
        then(source.clone().approach(frame, false), move |frames| {
            passing(Box::new(Looped::new(source, points).resumed(frames, frame, Some(next_pass))), 0)
        })
    })
}
