//! MP3 and MP2. Where the encoder has noted its own padding, that is left out, so that a loop has no gap.

use std::iter;
use std::sync::Arc;

use nanomp3::{Options, SliceReader};

use super::Encoded;
use super::clip::Layout;
use crate::{Error, Result};

type Reader<'a> = SliceReader<'a, i16>;

self_cell::self_cell!(
    /// A decoder together with the bytes that it borrows.
    struct Decoder {
        owner: Arc<[u8]>,
        #[not_covariant]
        dependent: Reader,
    }
);

pub(crate) fn read(bytes: &[u8]) -> Result<Encoded> {
    let reader = Reader::new(bytes);
    let channels = reader.channels().ok_or_else(|| Error::new("not a valid MP3 file: it has no frames of sound"))?;
    let (layout, length) = (Layout::new(reader.sample_rate(), channels as usize)?, reader.total_samples());
    let bytes = Arc::<[u8]>::from(bytes);
    let decode = move |frame| {
        let options = Options::default().skip_scan(true);
        let mut decoder = Decoder::new(bytes.clone(), |bytes| Reader::with_options(bytes, options));
        let has_moved = frame > 0 && decoder.with_dependent_mut(|_, reader| reader.seek(frame).is_ok());
        let next = |_: &Arc<[u8]>, reader: &mut Reader| Some(reader.read_frame().ok()??.to_vec());
        (Box::new(iter::from_fn(move || decoder.with_dependent_mut(next))) as _, if has_moved { frame } else { 0 })
    };
    Ok(Encoded { layout, length, loop_points: None, decode: Box::new(decode) })
}
