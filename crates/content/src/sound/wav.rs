//! WAV files of whole-number or floating-point samples.

use hound::{SampleFormat, WavReader};

use super::clip::{Clip, Layout, quantize};
use crate::{Error, Result};

pub(super) fn read(bytes: &[u8]) -> Result<Clip> {
    let mut reader = WavReader::new(bytes).map_err(invalid)?;
    let spec = reader.spec();
    let layout = Layout::new(spec.sample_rate, spec.channels.into())?;
    let samples: hound::Result<_> = match spec.sample_format {
        SampleFormat::Float => reader.samples().map(|sample| sample.map(quantize)).collect(),
        SampleFormat::Int => {
            let to_16_bits = |sample: i32| ((i64::from(sample) << 16) >> spec.bits_per_sample) as i16;
            reader.samples().map(|sample| sample.map(to_16_bits)).collect()
        }
    };
    Ok(Clip { layout, samples: samples.map_err(invalid)? })
}

fn invalid(reason: hound::Error) -> Error {
    match reason {
        hound::Error::IoError(_) => Error::new("the WAV file is cut short"),
        _ => Error::new(format_args!("not a WAV file that can be played: {reason}"))
            .with_help("save it as PCM of 8, 16, 24 or 32 bits, or as 32-bit floating point"),
    }
}
