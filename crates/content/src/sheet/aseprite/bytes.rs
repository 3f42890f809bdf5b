//! Reads the little-endian fields of an Aseprite file.

use std::io::Read;

use glam::{IVec2, ivec2};

use crate::{Error, Result};

/// The bytes that are still to be read.
pub(super) struct Bytes<'a>(pub(super) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(|| Error::new("the Aseprite file is cut off, or damaged"))
    }

    pub(super) fn skip(&mut self, count: usize) -> Result {
        self.take(count).map(drop)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N).map(|bytes| std::array::from_fn(|index| bytes[index]))
    }

    pub(super) fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    /// A width and a height, of two bytes each.
    pub(super) fn size(&mut self) -> Result<IVec2> {
        Ok(ivec2(self.u16()?.into(), self.u16()?.into()))
    }

    /// Two numbers of four bytes each.
    pub(super) fn point(&mut self) -> Result<IVec2> {
        Ok(ivec2(self.u32()?.cast_signed(), self.u32()?.cast_signed()))
    }

    pub(super) fn string(&mut self) -> Result<String> {
        let length = self.u16()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into_owned())
    }

    /// A frame or a chunk, which starts with a length that counts itself.
    pub(super) fn block(&mut self) -> Result<Bytes<'a>> {
        let length = self.u32()?.saturating_sub(4);
        self.take(length as usize).map(Bytes)
    }

    /// The rest, which is zlib data for exactly `length` bytes.
    pub(super) fn inflate(&self, length: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = flate2::bufread::ZlibDecoder::new(self.0).take(length as u64 + 1).read_to_end(&mut bytes);
        match read.map_err(|why| Error::new(format_args!("the compressed pixels are damaged: {why}")))? {
            found if found == length => Ok(bytes),
            found if found > length => {
                Err(Error::new(format_args!("the pixels inflate past their declared {length} bytes")))
            }
            found => Err(Error::new(format_args!("the pixels inflate to {found} of their declared {length} bytes"))),
        }
    }
}
