//! The larger readers, each behind a pointer, so that a program need hold only those that its content uses.
//!
//! `embed!` sees which formats a folder has. No other reader is then referred to, and the linker leaves it out.

use std::io::{BufRead, Read};

use crate::level::{Level, Loader};
use crate::{Error, Files, Font, Result, Sheet, Sound, Text, editors, font, sheet, sound, tiled};

type FromBytes<T> = fn(&[u8]) -> Result<T>;
pub(crate) type Unpacker = for<'a> fn(Box<dyn BufRead + 'a>) -> Result<Box<dyn Read + 'a>>;

/// Each row is a [`Format`] and its readers: a name, a type, the reader, and what stands in when that is left out.
macro_rules! readers {
    ($($format:ident { $($name:ident: $type:ty = $reader:expr, else $stand_in:expr;)+ })*) => {
        /// A kind of file whose reader can be left out. `blitpunk-macros` tells them apart, and writes these names.
        #[derive(Clone, Copy, Debug)]
        #[doc(hidden)]
        pub enum Format {
            $($format,)*
        }

        /// The readers that some [`Files`] can need.
        #[doc(hidden)]
        pub struct Readers {
            $($(pub(crate) $name: $type,)+)*
        }

        impl Readers {
            /// None that can be left out.
            pub const FEWEST: Readers = Readers { $($($name: $stand_in,)+)* };

            /// Every one.
            pub const ALL: Readers = Readers::of(&[$(Format::$format),*]);

            /// It must be called in a constant, or the program holds every reader after all.
            pub const fn of(mut formats: &[Format]) -> Readers {
                let mut readers = Readers::FEWEST;
                while let [format, rest @ ..] = formats {
                    match format {
                        $(Format::$format => { $(readers.$name = $reader;)+ })*
                    }
                    formats = rest;
                }
                readers
            }
        }
    };
}

/// The reader if this Cargo feature is on, and otherwise one that asks for the feature.
macro_rules! built {
    ($feature:literal, $reader:path) => {{
        #[cfg(feature = $feature)]
        {
            $reader
        }
        #[cfg(not(feature = $feature))]
        {
            |_| {
                let help = concat!("add the feature `", $feature, "` to blitpunk in the game's `Cargo.toml`");
                Err(Error::new("this build has no reader for this file's format").with_help(help))
            }
        }
    }};
}

readers! {
    Aseprite { aseprite: FromBytes<Sheet> = sheet::read_aseprite, else |_| left_out(); }
    AsepriteExport { aseprite_export: fn(&Files, &Text) -> Result<Sheet> = sheet::read_export, else |_, _| left_out(); }
    // Tiled's layers.
    Deflate {
        zlib: Unpacker = tiled::unpack_zlib, else |_| left_out();
        gzip: Unpacker = tiled::unpack_gzip, else |_| left_out();
    }
    Gif { gif: FromBytes<Sheet> = sheet::read_gif, else |_| left_out(); }
    Jpeg { jpeg: FromBytes<Sheet> = built!("jpeg", sheet::read_jpeg), else |_| left_out(); }
    // LDtk, Ogmo, DAME and plain grids.
    OtherEditors { other_editors: Option<&'static editors::Readers> = Some(&editors::READERS), else None; }
    Ogg { ogg: FromBytes<Sound> = sound::read_ogg, else |_| left_out(); }
    TiledWorld {
        tiled_world: fn(&mut Loader, &tiled::Node) -> Result<Vec<Level>> = tiled::read_world, else |_, _| left_out();
    }
    Tracker {
        xm: FromBytes<Sound> = built!("tracker", sound::read_xm), else |_| left_out();
        protracker: FromBytes<Sound> = built!("tracker", sound::read_mod), else |_| left_out();
    }
    TrueType { truetype: FromBytes<Font> = font::read_truetype, else |_| left_out(); }
    // It gets whatever is not UTF-8.
    Utf16 {
        other_text: fn(&str, &[u8]) -> Result<Text> = Text::decode,
            else |path, _| Err(Error::new("this is not UTF-8 text").in_file(path));
    }
    Zstandard { zstandard: Unpacker = built!("zstd", tiled::unpack_zstandard), else |_| left_out(); }
}

fn left_out<T>() -> Result<T> {
    Err(Error::new("this build has no reader for this file's format, since `embed!` saw no file that needs one")
        .with_help("put it in the embedded folder, under the extension that its own program gives it, and build again"))
}
