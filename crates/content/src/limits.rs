//! How large content may be. The manual's page of limits states each of these.

/// The largest file, in bytes.
pub(crate) const FILE_BYTES: u64 = 256 << 20;

/// How deep XML elements and JSON values may nest.
pub(crate) const NESTING: usize = 100;

/// The most attributes on one XML element.
pub(crate) const ATTRIBUTES: usize = 1000;

/// The most elements and runs of text in one XML file.
pub(crate) const XML_NODES: u32 = 4_000_000;

/// The most frames in a sheet, and the most that its animations list between them.
pub(crate) const FRAMES: usize = 1 << 18;

/// How many faults a reader gathers from one file before it stops looking.
pub(crate) const FAULTS: usize = 100;

/// How many warnings are kept until someone takes them.
pub(crate) const WARNINGS: usize = 20;

/// The longest side of a glyph, and the tallest line of a BMFont.
pub(crate) const GLYPH_SIDE: i32 = 2048;

/// The most pixels in the pages and glyphs of one BMFont, together.
pub(crate) const FONT_PIXELS: usize = 64 << 20;

/// How many pixels of glyphs a TrueType font keeps before it starts afresh.
pub(crate) const GLYPH_CACHE_PIXELS: usize = 16 << 20;

/// The most cells or lines in a CSV or plain text data file.
pub(crate) const DATA_VALUES: usize = 2_000_000;

/// The sample rates of a recording, in hertz.
pub(crate) const SOUND_RATES: std::ops::RangeInclusive<u32> = 1000..=384_000;

/// The most channels in a recording.
pub(crate) const SOUND_CHANNELS: usize = 8;

/// The longest that each time in an `.sfx` file may be.
pub(crate) const SYNTH_SECONDS: f32 = 10.0;

/// The most layers in an `.sfx` file.
pub(crate) const SYNTH_LAYERS: usize = 8;

/// The most pixels in all the frames of an Aseprite file, an atlas, or a BMP, TGA, WebP or QOI file.
pub(crate) const SHEET_PIXELS: u64 = 1 << 26;

/// The most pixels in all the layers of all the frames of an Aseprite file.
pub(crate) const BLENDED_PIXELS: u64 = 1 << 28;

/// The longest `dur` of a cutscene's command.
pub(crate) const CUTSCENE_SECONDS: f32 = 3600.0;

/// The largest position or distance in a cutscene, in tiles.
pub(crate) const CUTSCENE_REACH: f32 = 100_000.0;

/// The most numbers, flags, brackets and signs in one expression of a cutscene.
pub(crate) const CUTSCENE_TERMS: usize = 100;

/// The most units that one file of cutscenes places.
pub(crate) const CUTSCENE_UNITS: usize = 4096;

/// The most languages in one table.
pub(crate) const LANGUAGES: usize = 200;
