//! The built-in pixel font: the letters in `builtin.txt`, and accented ones composed from them.

use std::collections::BTreeMap;

use blitpunk_raster::{Bitmap, Color};
use glam::{IVec2, ivec2};

use super::accents::{ACCENTS, Seat, dotless};
use super::{Drawn, Glyph};

/// Blocks of glyphs side by side: a row of their characters, seven rows down to the baseline, and up to two below it.
const DRAWINGS: &str = include_str!("builtin.txt");

const CAPITAL_HEIGHT: i32 = 7;
/// The row at which a small letter such as `x` begins.
const SMALL_TOP: i32 = 2;
/// With a row above the capitals and two below, a word looks centred in its line. Accents on capitals stand out of it.
const TOP_MARGIN: i32 = 1;
const LINE_HEIGHT: i32 = 10;
const SPACE: i32 = 3;

/// Letters that look the same as others, and those others.
const TWINS: [(&str, &str); 3] = [
    ("АВЕКМНОРСТХЅІЈаекорсухѕіјћ", "ABEKMHOPCTXSIJaeĸopcyxsijħ"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο", "ABГEZHIKMNOПPTYФXĸµvo"),
    ("\u{2bc}\u{37e}\u{384}\u{387}", "’;´·"),
];

/// The set pixels of a glyph, with y = 0 at the top of a capital.
#[derive(Clone, Default)]
struct Ink(Vec<IVec2>);

pub(super) fn font() -> Drawn {
    let mut inks = drawings();
    for (letters, twins) in TWINS {
        for (letter, twin) in letters.chars().zip(twins.chars()) {
            inks.insert(letter, inks[&twin].clone());
        }
    }
    for (_, mark, seat, letters, bases) in ACCENTS {
        for (letter, base) in letters.chars().zip(bases.chars()) {
            let base = if matches!(seat, Seat::Above) { dotless(base) } else { base };
            inks.insert(letter, inks[&base].accented(&inks[&mark], seat));
        }
    }
    let mut glyphs: BTreeMap<char, Glyph> = inks.iter().map(|(&character, ink)| (character, ink.glyph())).collect();
    for (mark, sign, seat, ..) in ACCENTS {
        // As on a small letter. The pen moves it to suit another.
        let mut glyph = inks[&sign].glyph();
        let top = if matches!(seat, Seat::Above) { SMALL_TOP - 1 - glyph.sprite.size().y } else { CAPITAL_HEIGHT };
        (glyph.offset.y, glyph.advance) = (TOP_MARGIN + top, 0);
        glyphs.entry(mark).or_insert(glyph);
    }
    glyphs.insert(' ', Glyph::new(Bitmap::default(), IVec2::ZERO, SPACE));
    if let Some(one) = glyphs.get_mut(&'1') {
        // Every digit is as wide as the others, so that a running score stands still.
        (one.offset.x, one.advance) = (1, one.advance + 2);
    }
    let baseline = TOP_MARGIN + CAPITAL_HEIGHT;
    let missing = Glyph::missing(CAPITAL_HEIGHT, baseline);
    Drawn { line_height: LINE_HEIGHT, baseline, glyphs, kerning: BTreeMap::new(), missing }
}

fn drawings() -> BTreeMap<char, Ink> {
    let mut inks = BTreeMap::<char, Ink>::new();
    let mut lines = DRAWINGS.lines();
    while let Some(heading) = lines.next() {
        for (y, row) in (0..).zip(lines.by_ref().take_while(|row| !row.is_empty())) {
            for (character, cell) in heading.chars().filter(|&character| character != ' ').zip(row.split(' ')) {
                let set = (0..).zip(cell.bytes()).filter(|&(_, pixel)| pixel == b'#');
                inks.entry(character).or_default().0.extend(set.map(|(x, _)| ivec2(x, y)));
            }
        }
    }
    inks
}

impl Ink {
    /// The top left corner and the size of the box around it.
    fn bounds(&self) -> (IVec2, IVec2) {
        let first = self.0.iter().copied().reduce(IVec2::min).unwrap_or_default();
        let last = self.0.iter().copied().reduce(IVec2::max).unwrap_or_default();
        (first, last - first + 1)
    }

    fn accented(&self, mark: &Ink, seat: Seat) -> Ink {
        let (corner, size) = self.bounds();
        let mark = if mark.bounds().1.x == 3 && size.x == 4 { mark.widened() } else { mark.clone() };
        let (mark_corner, mark_size) = mark.bounds();
        let centered = (size.x - mark_size.x + 1).div_euclid(2);
        let place = match seat {
            Seat::Above => ivec2(centered, corner.y - 1 - mark_size.y),
            Seat::Below => ivec2((size.x - mark_size.x) / 2, CAPITAL_HEIGHT),
            Seat::BelowRight => ivec2(size.x - mark_size.x, CAPITAL_HEIGHT),
            Seat::Before => ivec2(-1 - mark_size.x, 0),
        };
        Ink(self.0.iter().copied().chain(mark.0.iter().map(|&pixel| pixel - mark_corner + place)).collect())
    }

    /// A mark of three columns with the middle one doubled, to sit evenly on a letter of four.
    fn widened(&self) -> Ink {
        let left = self.0.iter().copied().filter(|pixel| pixel.x <= 1);
        Ink(left.chain(self.0.iter().filter(|pixel| pixel.x >= 1).map(|&pixel| pixel + IVec2::X)).collect())
    }

    fn glyph(&self) -> Glyph {
        let (corner, size) = self.bounds();
        let mut picture = Bitmap::new(size);
        for &pixel in &self.0 {
            picture.set(pixel - corner, Color::WHITE);
        }
        Glyph::new(picture, ivec2(0, TOP_MARGIN + corner.y), size.x + 1)
    }
}
