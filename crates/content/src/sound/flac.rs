//! FLAC. `claxon` decodes the frames. Its own reader would refuse a whole file for a tag that is not UTF-8.

use std::io::Cursor;
use std::iter;
use std::sync::Arc;

use claxon::frame::FrameReader;

use super::clip::Layout;
use super::downmix::{self, Downmix};
use super::{Encoded, tags};
use crate::{Error, Result};

const STREAM_INFO: u8 = 0;
const COMMENTS: u8 = 4;
const IS_LAST: u8 = 0x80;

pub(crate) fn read(bytes: &[u8]) -> Result<Encoded> {
    let invalid = || Error::new("not a valid FLAC file: its header is damaged or cut short");
    let mut rest = without_id3(bytes).strip_prefix(b"fLaC").ok_or_else(invalid)?;
    let (mut format, mut comments) = (None, &[][..]);
    loop {
        let (&[kind, high, middle, low], after) = rest.split_first_chunk().ok_or_else(invalid)?;
        let block;
        (block, rest) =
            after.split_at_checked(u32::from_be_bytes([0, high, middle, low]) as usize).ok_or_else(invalid)?;
        match kind & !IS_LAST {
            STREAM_INFO => format = block.get(10..).and_then(<[u8]>::first_chunk).copied().map(u64::from_be_bytes),
            COMMENTS => comments = block,
            _ => {}
        }
        if kind & IS_LAST != 0 {
            break;
        }
    }
    // The rate in 20 bits, the channels in 3, the depth in 5 and the length in 36.
    let format = format.ok_or_else(invalid)?;
    let channels = (format >> 41 & 7) as u32 + 1;
    let mask = tags::find(comments, "WAVEFORMATEXTENSIBLECHANNELMASK").and_then(|mask| mask.get(2..));
    let speakers = mask.and_then(|digits| u32::from_str_radix(digits, 16).ok()).unwrap_or(0);
    let downmix = Downmix::new(channels as usize, &downmix::FLAC, speakers)?;
    let layout = Layout::new((format >> 44) as u32, downmix.channels())?;
    let (depth, length) = ((format >> 36 & 31) + 1, format & 0xf_ffff_ffff);
    let frames = Arc::<[u8]>::from(rest);
    let decode = move |frame| {
        let (offset, first) = block_before(&frames, frame);
        let mut cursor = Cursor::new(frames.clone());
        cursor.set_position(offset as u64);
        let mut reader = FrameReader::new(cursor);
        let blocks = iter::from_fn(move || {
            let block = reader.read_next_or_eof(Vec::new()).ok()??;
            let sample = |frame, channel: u32| block.sample(channel.min(block.channels() - 1), frame);
            let places = (0..block.duration()).flat_map(|frame| (0..channels).map(move |at| (frame, at)));
            let samples = places.map(|(frame, channel)| (sample(frame, channel) << (32 - depth) >> 16) as i16);
            Some(downmix.apply(samples.collect()))
        });
        (Box::new(blocks) as _, first)
    };
    let (length, loop_points) = (Some(length).filter(|&length| length > 0), tags::loop_points(comments, layout.rate));
    Ok(Encoded { layout, length, loop_points, decode: Box::new(decode) })
}

/// Where a block starts that is a little before `frame`, in bytes and in frames. Each block states its own time.
fn block_before(bytes: &[u8], frame: u64) -> (usize, u64) {
    /// In frames: about a second.
    const NEAR: u64 = 48_000;
    /// In a damaged file, bytes that only look like a block's start could be everywhere.
    const TRIES: usize = 8;
    let time_at = |offset: usize| {
        let mut reader = FrameReader::new(Cursor::new(&bytes[offset..]));
        let (block, next) = (reader.read_next_or_eof(Vec::new()).ok()??, reader.read_next_or_eof(Vec::new()).ok()??);
        // `claxon` gives a wrong time for the last block, if that is shorter than the others.
        (block.time() + u64::from(block.duration()) == next.time()).then_some((offset, block.time()))
    };
    let (mut found, mut range) = ((0, 0), 0..bytes.len());
    while frame - found.1 > NEAR && range.len() > 1 {
        let middle = range.start.midpoint(range.end);
        let starts = (middle..range.end - 1).filter(|&at| bytes[at] == 0xff && bytes[at + 1] & 0xfe == 0xf8);
        match starts.take(TRIES).find_map(time_at).filter(|&(_, time)| time <= frame) {
            Some(block) => (found, range.start) = (block, block.0),
            None => range.end = middle,
        }
    }
    found
}

/// Some taggers put an MP3's tag in front. Its length has seven bits a byte.
fn without_id3(bytes: &[u8]) -> &[u8] {
    let [b'I', b'D', b'3', _, _, _, a, b, c, d, rest @ ..] = bytes else { return bytes };
    rest.get([a, b, c, d].iter().fold(0, |length, &&byte| length << 7 | usize::from(byte & 0x7f))..).unwrap_or_default()
}
