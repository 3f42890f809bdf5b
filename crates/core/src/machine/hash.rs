//! The state hash, over an encoding that is the same on every machine.
//!
//! Numbers are little-endian, a variant is its index, each element of a sequence or map is announced by a 1 and the
//! end by a 0. Processors disagree on the sign of a NaN, and `min` and `max` may give either zero, so every NaN is the
//! same and so are the two zeros. The cells of a generated map count only through the digest that is kept beside them.

use std::fmt;

use blitpunk_content::{Error, Result};
use blitpunk_raster::Bitmap;
use serde::{Serialize, ser};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

/// A way of hashing a state. A replay names its own, and each stays, so that every replay can still be verified.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HashVersion {
    /// It tells the two zeros apart.
    One = 1,
    #[default]
    Two = 2,
}

impl HashVersion {
    /// `None` if it is from a later release.
    pub fn numbered(number: u32) -> Option<Self> {
        [HashVersion::One, HashVersion::Two].into_iter().find(|&version| version as u32 == number)
    }
}

/// The hash of a picture's pixels.
pub fn hash_pixels(bitmap: &Bitmap) -> u64 {
    let mut hasher = Xxh3Default::new();
    let mut bytes = [0; 4096];
    for pixels in bitmap.pixels().chunks(bytes.len() / 4) {
        for (slot, pixel) in bytes.as_chunks_mut().0.iter_mut().zip(pixels) {
            *slot = pixel.to_le_bytes();
        }
        hasher.update(&bytes[..pixels.len() * 4]);
    }
    hasher.digest()
}

/// The bytes of what has been written, kept between hashes for their capacity.
#[derive(Default)]
pub(super) struct Canonical {
    pub(super) version: HashVersion,
    bytes: Vec<u8>,
}

impl Canonical {
    pub(super) fn write(&mut self, value: &impl Serialize) -> Result {
        value.serialize(self).map_err(|cause| Error::new(format!("the game's state cannot be hashed: {cause}")))
    }

    /// How many bytes have been written since the last hash.
    pub(super) fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The hash of what was written since the last call.
    pub(super) fn finish(&mut self) -> u64 {
        let hash = xxh3_64(&self.bytes);
        self.bytes.clear();
        hash
    }

    #[inline]
    fn put(&mut self, bytes: &[u8]) -> Written {
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }
}

type Written<T = ()> = std::result::Result<T, fmt::Error>;

macro_rules! integers {
    ($($method:ident: $integer:ty),*) => {$(
        #[inline]
        fn $method(self, value: $integer) -> Written {
            self.put(&value.to_le_bytes())
        }
    )*};
}

impl ser::Serializer for &mut Canonical {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    integers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_u128: u128);
    integers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128);

    fn serialize_bool(self, value: bool) -> Written {
        self.serialize_u8(value.into())
    }

    #[inline]
    fn serialize_f32(self, value: f32) -> Written {
        let bits = if value == 0.0 && self.version != HashVersion::One { 0 } else { value.to_bits() };
        self.serialize_u32(if value.is_nan() { u32::MAX } else { bits })
    }

    fn serialize_f64(self, value: f64) -> Written {
        let bits = if value == 0.0 && self.version != HashVersion::One { 0 } else { value.to_bits() };
        self.serialize_u64(if value.is_nan() { u64::MAX } else { bits })
    }

    fn serialize_char(self, value: char) -> Written {
        self.serialize_u32(value.into())
    }

    fn serialize_str(self, value: &str) -> Written {
        self.serialize_bytes(value.as_bytes())
    }

    fn serialize_bytes(self, value: &[u8]) -> Written {
        self.serialize_u64(value.len() as u64)?;
        self.put(value)
    }

    fn serialize_none(self) -> Written {
        self.put(&[0])
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        self.put(&[1])?;
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, index: u32, _: &str) -> Written {
        self.serialize_u32(index)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _name: &str, value: &T) -> Written {
        #[cfg(feature = "procgen")]
        if _name == crate::sim::procgen::NOT_HASHED {
            return Ok(());
        }
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, index: u32, _: &str, value: &T) -> Written {
        self.serialize_u32(index)?;
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Self> {
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Written<Self> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Written<Self> {
        Ok(self)
    }

    fn serialize_tuple_variant(self, _: &str, index: u32, _: &str, _: usize) -> Written<Self> {
        self.serialize_u32(index).map(|()| self)
    }

    fn serialize_map(self, _: Option<usize>) -> Written<Self> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Self> {
        Ok(self)
    }

    fn serialize_struct_variant(self, _: &str, index: u32, _: &str, _: usize) -> Written<Self> {
        self.serialize_u32(index).map(|()| self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// Compounds whose length the type fixes, so that their parts simply follow each other.
macro_rules! fixed_compounds {
    ($($compound:ident::$method:ident($($key:ty)?)),*) => {$(
        impl ser::$compound for &mut Canonical {
            type Ok = ();
            type Error = fmt::Error;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Written {
                value.serialize(&mut **self)
            }

            fn end(self) -> Written {
                Ok(())
            }
        }
    )*};
}

fixed_compounds!(
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(&str),
    SerializeStructVariant::serialize_field(&str)
);

impl ser::SerializeSeq for &mut Canonical {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        ser::Serializer::serialize_some(&mut **self, value)
    }

    fn end(self) -> Written {
        self.put(&[0])
    }
}

impl ser::SerializeMap for &mut Canonical {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        ser::Serializer::serialize_some(&mut **self, key)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.put(&[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(value: impl Serialize) -> Vec<u8> {
        let mut canonical = Canonical::default();
        canonical.write(&value).unwrap();
        canonical.bytes
    }

    #[test]
    fn the_encoding_is_little_endian_and_the_same_for_any_word_size() {
        assert_eq!(bytes((0x0102_u16, 1.0_f32, Some(true))), [2, 1, 0, 0, 0x80, 0x3f, 1, 1]);
        assert_eq!(bytes(vec![5_usize]), [1, 5, 0, 0, 0, 0, 0, 0, 0, 0]);
    }

    #[test]
    fn every_nan_is_one_value() {
        assert_eq!(bytes(f32::NAN), bytes(-f32::NAN));
        assert_ne!(bytes(f32::NAN), bytes(f32::INFINITY));
    }

    #[test]
    fn the_zero_that_min_happens_to_give_does_not_show() {
        assert_eq!(bytes((-0.0_f32, -0.0_f64)), bytes((0.0_f32, 0.0_f64)));
        assert_ne!(bytes(-f32::MIN_POSITIVE), bytes(f32::MIN_POSITIVE));
    }

    #[test]
    fn the_first_version_still_tells_the_zeros_apart() {
        let mut canonical = Canonical { version: HashVersion::One, ..Canonical::default() };
        canonical.write(&-0.0_f32).unwrap();
        assert_eq!(canonical.bytes, [0, 0, 0, 0x80]);
    }

    #[test]
    fn moving_an_item_between_neighbouring_lists_changes_the_bytes() {
        assert_ne!(bytes((vec![1_u8], Vec::<u8>::new())), bytes((Vec::<u8>::new(), vec![1_u8])));
        assert_ne!(bytes(("ab", "")), bytes(("a", "b")));
    }
}
