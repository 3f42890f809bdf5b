//! Ogg Vorbis. A short sound is decoded when it loads, and a long one as it plays.

use std::io::Cursor;
use std::iter;
use std::sync::Arc;

use lewton::inside_ogg::OggStreamReader;

use super::clip::{Clip, Layout};
use super::{Frames, Sound, Source};
use crate::{Error, Result};

/// The longest sound that is kept decoded, in frames: about ten seconds.
const SHORT: u64 = 480_000;

type Decoder = OggStreamReader<Cursor<Arc<[u8]>>>;

struct Streamed {
    layout: Layout,
    bytes: Arc<[u8]>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Sound> {
    let bytes = Arc::<[u8]>::from(bytes);
    let mut decoder = open(&bytes)?;
    let layout = Layout::new(decoder.ident_hdr.audio_sample_rate, decoder.ident_hdr.audio_channels.into())?;
    let length = checked_length(open(&bytes)?)?;
    if length > SHORT {
        return Ok(Sound::of(Streamed { layout, bytes }));
    }
    let (mut samples, wanted) = (Vec::new(), length as usize * layout.channels);
    while let Some(packet) = decoder.read_dec_packet_itl().map_err(invalid)?.filter(|_| samples.len() < wanted) {
        samples.extend(packet);
    }
    // The last packet is padded, and a loop would have a gap there.
    samples.truncate(wanted);
    Ok(Sound::of(Clip { layout, samples }))
}

fn open(bytes: &Arc<[u8]>) -> Result<Decoder> {
    Decoder::new(Cursor::new(bytes.clone())).map_err(invalid)
}

/// The length in frames. Finding it tests every page's checksum, so damage shows at once and not in mid-song.
fn checked_length(decoder: Decoder) -> Result<u64> {
    let mut packets = decoder.into_inner();
    while let Some(packet) = packets.read_packet().map_err(invalid)? {
        if packet.last_in_stream() {
            return Ok(packet.absgp_page());
        }
    }
    Err(invalid("it is cut short"))
}

fn invalid(reason: impl std::fmt::Display) -> Error {
    Error::new(format_args!("not a valid Ogg Vorbis file: {reason}"))
        .with_help("of the codecs that an `.ogg` file can hold, Vorbis is played; Opus and FLAC are not")
}

impl Source for Streamed {
    fn rate(&self) -> u32 {
        self.layout.rate
    }

    fn frames(self: Arc<Self>, looping: bool) -> Frames {
        let once_through = move || {
            let (layout, mut decoder) = (self.layout, open(&self.bytes).ok()?);
            let packets = iter::from_fn(move || decoder.read_dec_packet_itl().ok()?);
            let frames = packets.flat_map(move |packet| (0..).map_while(move |number| layout.frame(&packet, number)));
            // A stream with no frames must not be started over for ever.
            let mut frames = frames.peekable();
            frames.peek().is_some().then_some(frames)
        };
        Box::new(iter::from_fn(once_through).take(if looping { usize::MAX } else { 1 }).flatten())
    }
}
