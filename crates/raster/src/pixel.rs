//! Arithmetic on one premultiplied `0xAARRGGBB` pixel. This is the definition that every kernel must equal.

/// `a * b / 255`, rounded to the nearest.
#[inline(always)]
pub(crate) const fn product(a: u8, b: u8) -> u8 {
    let biased = a as u32 * b as u32 + 128;
    ((biased + (biased >> 8)) >> 8) as u8
}

#[inline(always)]
pub(crate) const fn alpha(pixel: u32) -> u8 {
    (pixel >> 24) as u8
}
