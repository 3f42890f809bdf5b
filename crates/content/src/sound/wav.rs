//! WAV files of whole-number or floating-point samples.
//!
//! `hound` would do, but it loses its place after a chunk of odd length, as tags often are.

use std::iter;

use super::clip::{Clip, Layout, quantize};
use crate::{Error, Result};

const WHOLE: u16 = 1;
const FLOATING: u16 = 3;
/// The real encoding is then further on in the `fmt ` chunk.
const EXTENSIBLE: u16 = 0xfffe;

/// A program that writes to a pipe cannot go back to fill in the length, and leaves one at least this large.
const UNKNOWN_LENGTH: u32 = 0x7fff_0000;

pub(super) fn read(bytes: &[u8]) -> Result<Clip> {
    let [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', body @ ..] = bytes else {
        return Err(Error::new("not a WAV file: it does not start with `RIFF` and `WAVE`"));
    };
    let chunk = |wanted: &[u8; 4]| chunks(body).find(|(kind, _)| kind == wanted).map(|(_, chunk)| chunk);
    let (format, data) = chunk(b"fmt ").zip(chunk(b"data")).ok_or_else(cut_short)?;
    let field =
        |at: usize| format.get(at..at + 2).map(|two| u16::from_le_bytes([two[0], two[1]])).ok_or_else(cut_short);

    let layout = Layout::new(u32::from(field(6)?) << 16 | u32::from(field(4)?), field(2)?.into())?;
    let encoding = if field(0)? == EXTENSIBLE { field(24)? } else { field(0)? };
    let samples = match (encoding, usize::from(field(12)?) / layout.channels) {
        (WHOLE, 1) => decode(data, |[unsigned]| (i16::from(unsigned) - 128) << 8),
        (WHOLE, 2) => decode(data, i16::from_le_bytes),
        (WHOLE, 3) => decode(data, |[_, low, high]| i16::from_le_bytes([low, high])),
        (WHOLE, 4) => decode(data, |[_, _, low, high]| i16::from_le_bytes([low, high])),
        (FLOATING, 4) => decode(data, |sample| quantize(f32::from_le_bytes(sample))),
        (FLOATING, 8) => decode(data, |sample| quantize(f64::from_le_bytes(sample) as f32)),
        _ => {
            return Err(Error::new(format_args!(
                "its samples are in an encoding that is not played (number {encoding})"
            ))
            .with_help("save it as PCM of 8, 16, 24 or 32 bits, or as floating point"));
        }
    };
    Ok(Clip { layout, samples })
}

/// The kind and contents of each chunk, up to the first that is cut short.
fn chunks(mut rest: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    iter::from_fn(move || {
        let (&kind, after_kind) = rest.split_first_chunk()?;
        let (&length, after_length) = after_kind.split_first_chunk()?;
        let length = Some(u32::from_le_bytes(length)).filter(|&length| length < UNKNOWN_LENGTH);
        let (chunk, after) =
            after_length.split_at_checked(length.map_or(after_length.len(), |known| known as usize))?;
        rest = after.get(chunk.len() % 2..).unwrap_or_default();
        Some((kind, chunk))
    })
}

fn decode<const N: usize>(data: &[u8], sample: impl Fn([u8; N]) -> i16) -> Vec<i16> {
    data.as_chunks().0.iter().copied().map(sample).collect()
}

fn cut_short() -> Error {
    Error::new("the WAV file is cut short")
}
