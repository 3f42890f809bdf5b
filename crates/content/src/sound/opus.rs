//! Opus in Ogg.

use std::sync::Arc;

use opus_rs::multistream::{ChannelMappingTable, MultistreamDecoder};

use super::clip::{Layout, quantize};
use super::downmix::{self, Downmix};
use super::ogg::{Stream, invalid};
use super::{Encoded, tags};
use crate::Result;

/// Whatever the rate was before it was encoded.
const RATE: u32 = 48_000;
const HEADERS: usize = 2;
/// In frames: 120 ms.
const LONGEST_PACKET: usize = 5760;
/// A decoder that starts in the middle is given this many frames to settle: half a second.
const SETTLING: u64 = 24_000;
/// The families of channel mappings: one stream of mono or stereo, and several with Vorbis's order of speakers.
const PLAIN: u8 = 0;
const SURROUND: u8 = 1;
/// In a mapping, a channel that no stream feeds.
const SILENT: u8 = 255;

pub(crate) fn read(Stream { packets, end, .. }: Stream) -> Result<Encoded> {
    let [head, comments] = packets.first_chunk::<HEADERS>().ok_or_else(|| invalid("it is cut short"))?;
    let Some(&[_, channels, skip_low, skip_high, _, _, _, _, gain_low, gain_high, ref mapping @ ..]) = head.get(8..)
    else {
        return Err(invalid("its header is cut short"));
    };
    let order = if mapping.first() == Some(&SURROUND) { &downmix::VORBIS } else { &downmix::WAV };
    let downmix = Downmix::new(channels.into(), order, 0)?;
    let layout = Layout::new(RATE, downmix.channels())?;
    let table = table(channels, mapping).ok_or_else(|| invalid("its table of channels is damaged"))?;
    // The encoder starts with this many frames that were never in the sound.
    let skipped = u16::from_le_bytes([skip_low, skip_high]);
    let gain = libm::exp10f(f32::from(i16::from_le_bytes([gain_low, gain_high])) / (20.0 * 256.0));
    let loop_points = comments.get(8..).and_then(|comments| tags::loop_points(comments, RATE));
    let packets = Arc::new(packets);
    let decode = move |frame: u64| {
        let (packets, channels) = (packets.clone(), usize::from(channels));
        let mut decoder = MultistreamDecoder::new(RATE as i32, table.clone()).ok();
        let (mut lead, mut passed) = (HEADERS, 0);
        while let Some(end) = packets.get(lead).and_then(|packet| frames_in(packet)).map(|count| passed + count)
            && end + SETTLING <= frame
        {
            (lead, passed) = (lead + 1, end);
        }
        let mut to_skip = u64::from(skipped).saturating_sub(passed) as usize * channels;
        let mut samples = vec![0.0; LONGEST_PACKET * channels];
        let blocks = (lead..packets.len()).filter_map(move |number| {
            let count = decoder.as_mut()?.decode(&packets[number], LONGEST_PACKET, &mut samples).ok()? * channels;
            let first = to_skip.min(count);
            to_skip -= first;
            Some(downmix.apply(samples[first..count].iter().map(|&sample| quantize(sample * gain)).collect()))
        });
        (Box::new(blocks) as _, passed.saturating_sub(skipped.into()))
    };
    let length = end.map(|end| end.saturating_sub(skipped.into()));
    Ok(Encoded { layout, length, loop_points, decode: Box::new(decode) })
}

/// A packet's first byte has its mode and its number of parts: section 3.1 of RFC 6716.
fn frames_in(packet: &[u8]) -> Option<u64> {
    let mode = usize::from(packet.first()? >> 3);
    let each = match mode {
        0..12 => [480, 960, 1920, 2880][mode % 4],
        12..16 => [480, 960][mode % 2],
        _ => [120, 240, 480, 960][mode % 4],
    };
    Some(each * if packet[0] & 3 == 3 { u64::from(packet.get(1)? & 63) } else { 1 + u64::from(packet[0] & 3 > 0) })
}

/// Which stream each channel comes from. The decoder trusts this table, so all of it is checked here.
fn table(channels: u8, mapping: &[u8]) -> Option<ChannelMappingTable> {
    let table = match mapping.split_first()? {
        (&PLAIN, _) => ChannelMappingTable {
            channels,
            stream_count: 1,
            coupled_count: channels - 1,
            mapping: (0..channels).collect(),
        },
        (&family, rest) => ChannelMappingTable::parse(family, channels, rest)?,
    };
    let (streams, coupled) = (table.stream_count, table.coupled_count);
    let is_fed = |&source: &u8| source == SILENT || source < streams + coupled;
    ((1..=channels).contains(&streams) && coupled <= streams && table.mapping.iter().all(is_fed)).then_some(table)
}
