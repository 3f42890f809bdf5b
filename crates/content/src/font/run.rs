//! What shaping makes of a word.

use glam::IVec2;

use super::Glyph;

/// A shaped word.
pub(super) struct Run {
    /// In bytes.
    pub(super) length: usize,
    /// In the order of reading.
    pub(super) clusters: Vec<Cluster>,
}

/// Characters that are drawn as one, such as a ligature or a letter with its vowels.
pub(super) struct Cluster {
    /// The byte offset of the first, in the word.
    pub(super) start: usize,
    pub(super) advance: i32,
    /// Each with the place of its picture, from the left edge of the cluster.
    pub(super) glyphs: Vec<(Glyph, IVec2)>,
}
