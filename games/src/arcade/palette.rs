//! The colours of `games/art/kit/palette.py`, for text, particles and flashes.

#![allow(missing_docs, reason = "the names say it all")]

use blitpunk::Color;

pub const INK: Color = Color::hex(0x0f0b1e);
pub const NIGHT: Color = Color::hex(0x1f1b38);
pub const DUSK: Color = Color::hex(0x343457);
pub const SLATE: Color = Color::hex(0x4f5878);
pub const STEEL: Color = Color::hex(0x7585a0);
pub const SILVER: Color = Color::hex(0xa9b9c9);
pub const MIST: Color = Color::hex(0xd9e5ec);
pub const WHITE: Color = Color::hex(0xfffdf4);
pub const WINE: Color = Color::hex(0x5e1732);
pub const CRIMSON: Color = Color::hex(0xa82b3c);
pub const RED: Color = Color::hex(0xe8503f);
pub const ORANGE: Color = Color::hex(0xf78d3f);
pub const GOLD: Color = Color::hex(0xffcf57);
pub const CREAM: Color = Color::hex(0xfff3a8);
pub const UMBER: Color = Color::hex(0x3b2230);
pub const BARK: Color = Color::hex(0x6b3e35);
pub const CLAY: Color = Color::hex(0x9c6642);
pub const TAN: Color = Color::hex(0xc4915a);
pub const DUNE: Color = Color::hex(0xdbb072);
pub const SAND: Color = Color::hex(0xefcf96);
pub const PINE: Color = Color::hex(0x14333b);
pub const FERN: Color = Color::hex(0x215e48);
pub const GRASS: Color = Color::hex(0x3b8449);
pub const MEADOW: Color = Color::hex(0x549e4a);
pub const LEAF: Color = Color::hex(0x7fbf52);
pub const LIME: Color = Color::hex(0xc4e66e);
pub const NAVY: Color = Color::hex(0x1b2c6b);
pub const SEA: Color = Color::hex(0x2556a8);
pub const AZURE: Color = Color::hex(0x3b8fdb);
pub const SKY: Color = Color::hex(0x68c9f0);
pub const ICE: Color = Color::hex(0xb5f1f5);
pub const PLUM: Color = Color::hex(0x3a1c5c);
pub const VIOLET: Color = Color::hex(0x6b2f8f);
pub const MAGENTA: Color = Color::hex(0xb447a8);
pub const PINK: Color = Color::hex(0xf57fb0);
pub const PEACH: Color = Color::hex(0xffc4b8);
pub const TEAL: Color = Color::hex(0x1d7d82);
pub const MINT: Color = Color::hex(0x3cc9a7);
