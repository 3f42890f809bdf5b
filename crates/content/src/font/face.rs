//! One font file at one size: a link in a [`Font`](super::Font)'s chain.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Glyph;

#[derive(Clone)]
pub(super) enum Face {
    Drawn(Arc<Drawn>),
    Scalable { outlines: Arc<dyn Outlines>, size: i32 },
}

/// A font that has any size. Behind a trait, its code is only in a program that can load one.
pub(super) trait Outlines: Send + Sync {
    fn line_height(&self, size: i32) -> i32;
    fn baseline(&self, size: i32) -> i32;
    fn has(&self, character: char) -> bool;
    fn kerning(&self, left: char, right: char, size: i32, reads_gpos: bool) -> i32;
    fn glyph(&self, character: char, size: i32) -> Glyph;
    #[cfg(feature = "shaping")]
    fn shape(&self, text: &str, size: i32) -> Option<Arc<super::Run>>;
}

/// A font whose glyphs are pictures.
pub(super) struct Drawn {
    pub(super) line_height: i32,
    pub(super) baseline: i32,
    pub(super) glyphs: BTreeMap<char, Glyph>,
    pub(super) kerning: BTreeMap<(char, char), i32>,
    pub(super) missing: Glyph,
}

impl Face {
    /// Whether both come from one load of one file.
    pub(super) fn is(&self, other: &Face) -> bool {
        match (self, other) {
            (Face::Drawn(one), Face::Drawn(other)) => Arc::ptr_eq(one, other),
            (Face::Scalable { outlines: one, .. }, Face::Scalable { outlines: other, .. }) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }

    #[cfg(feature = "shaping")]
    pub(super) fn size(&self) -> Option<i32> {
        if let Face::Scalable { size, .. } = self { Some(*size) } else { None }
    }

    pub(super) fn line_height(&self) -> i32 {
        match self {
            Face::Drawn(drawn) => drawn.line_height,
            Face::Scalable { outlines, size } => outlines.line_height(*size),
        }
    }

    pub(super) fn baseline(&self) -> i32 {
        match self {
            Face::Drawn(drawn) => drawn.baseline,
            Face::Scalable { outlines, size } => outlines.baseline(*size),
        }
    }

    pub(super) fn has(&self, character: char) -> bool {
        match self {
            Face::Drawn(drawn) => drawn.glyphs.contains_key(&character),
            Face::Scalable { outlines, .. } => outlines.has(character),
        }
    }

    pub(super) fn glyph(&self, character: char) -> Cow<'_, Glyph> {
        match self {
            Face::Drawn(drawn) => Cow::Borrowed(drawn.glyphs.get(&character).unwrap_or(&drawn.missing)),
            Face::Scalable { outlines, size } => Cow::Owned(outlines.glyph(character, *size)),
        }
    }

    pub(super) fn kerning(&self, left: char, right: char, reads_gpos: bool) -> i32 {
        match self {
            Face::Drawn(drawn) => drawn.kerning.get(&(left, right)).copied().unwrap_or(0),
            Face::Scalable { outlines, size } => outlines.kerning(left, right, *size, reads_gpos),
        }
    }
}
