//! The larger readers, each behind a pointer, so that a program need hold only those that its content uses.
//!
//! `embed!` sees which formats a folder has. No other reader is then referred to, and the linker leaves it out.

use std::io::{BufRead, Read};

use crate::level::{Level, Loader};
use crate::{Error, Files, Font, Result, Sheet, Sound, Text, editors, font, sheet, sound, tiled};

/// A kind of file whose reader can be left out. `blitpunk-macros` tells them apart, and writes these names.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Format {
    Aseprite,
    AsepriteExport,
    /// Tiled's layers in zlib and gzip.
    Deflate,
    Gif,
    Jpeg,
    /// LDtk, Ogmo, DAME and plain grids.
    OtherEditors,
    Ogg,
    TiledWorld,
    Tracker,
    TrueType,
    Utf16,
    Zstandard,
}

/// The readers that some [`Files`] can need.
#[doc(hidden)]
pub struct Readers {
    pub(crate) aseprite: FromBytes<Sheet>,
    pub(crate) aseprite_export: fn(&Files, &Text) -> Result<Sheet>,
    pub(crate) gif: FromBytes<Sheet>,
    pub(crate) jpeg: FromBytes<Sheet>,
    pub(crate) other_editors: Option<&'static editors::Readers>,
    pub(crate) ogg: FromBytes<Sound>,
    pub(crate) tiled_world: fn(&mut Loader, &tiled::Node) -> Result<Vec<Level>>,
    pub(crate) xm: FromBytes<Sound>,
    pub(crate) protracker: FromBytes<Sound>,
    pub(crate) truetype: FromBytes<Font>,
    /// It gets whatever is not UTF-8.
    pub(crate) other_text: fn(&str, &[u8]) -> Result<Text>,
    pub(crate) zlib: Unpacker,
    pub(crate) gzip: Unpacker,
    pub(crate) zstandard: Unpacker,
}

type FromBytes<T> = fn(&[u8]) -> Result<T>;
pub(crate) type Unpacker = for<'a> fn(Box<dyn BufRead + 'a>) -> Result<Box<dyn Read + 'a>>;

impl Readers {
    /// None that can be left out.
    pub const FEWEST: Readers = Readers {
        aseprite: |_| left_out(),
        aseprite_export: |_, _| left_out(),
        gif: |_| left_out(),
        jpeg: |_| left_out(),
        other_editors: None,
        ogg: |_| left_out(),
        tiled_world: |_, _| left_out(),
        xm: |_| left_out(),
        protracker: |_| left_out(),
        truetype: |_| left_out(),
        other_text: |path, _| Err(Error::new("this is not UTF-8 text").in_file(path)),
        zlib: |_| left_out(),
        gzip: |_| left_out(),
        zstandard: |_| left_out(),
    };

    pub(crate) const ALL: Readers = {
        use Format::*;
        Readers::of(&[
            Aseprite,
            AsepriteExport,
            Deflate,
            Gif,
            Jpeg,
            OtherEditors,
            Ogg,
            TiledWorld,
            Tracker,
            TrueType,
            Utf16,
            Zstandard,
        ])
    };

    /// It must be called in a constant, or the program holds every reader after all.
    pub const fn of(mut formats: &[Format]) -> Readers {
        let mut readers = Readers::FEWEST;
        while let [format, rest @ ..] = formats {
            match format {
                Format::Aseprite => readers.aseprite = sheet::read_aseprite,
                Format::AsepriteExport => readers.aseprite_export = sheet::read_export,
                Format::Deflate => (readers.zlib, readers.gzip) = (tiled::unpack_zlib, tiled::unpack_gzip),
                Format::Gif => readers.gif = sheet::read_gif,
                Format::Jpeg => readers.jpeg = sheet::read_jpeg,
                Format::OtherEditors => readers.other_editors = Some(&editors::READERS),
                Format::Ogg => readers.ogg = sound::read_ogg,
                Format::TiledWorld => readers.tiled_world = tiled::read_world,
                Format::Tracker => (readers.xm, readers.protracker) = (sound::read_xm, sound::read_mod),
                Format::TrueType => readers.truetype = font::read_truetype,
                Format::Utf16 => readers.other_text = Text::decode,
                Format::Zstandard => readers.zstandard = tiled::unpack_zstandard,
            }
            formats = rest;
        }
        readers
    }
}

fn left_out<T>() -> Result<T> {
    Err(Error::new("`embed!` did not recognise this file's format, and left its reader out")
        .with_help("save the file again from the program that made it, under that program's own extension"))
}
