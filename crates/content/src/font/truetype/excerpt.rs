//! Small fonts cut out of a large one.
//!
//! `fontdue` flattens every glyph of a font as it loads, which for Chinese or Japanese takes seconds and hundreds of
//! megabytes. So it is given a font of one glyph at a time. Another rasterizer would change every game's pixels.

use std::num::NonZeroU16;

use fontdue::{Font, FontSettings};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag, loca};

/// The most glyphs that one may be put together from.
const MOST_PARTS: usize = 256;

/// Where `head` says how wide the offsets in `loca` are.
const OFFSET_WIDTH: usize = 50;

/// All that says how glyphs are spaced, and no glyph.
pub(super) fn metrics(face: &Face) -> Result<Font, &'static str> {
    assemble(face, 1, [(b"OS/2", table(face, b"OS/2")), (b"kern", table(face, b"kern"))])
}

/// A font whose first glyph is this one.
pub(super) fn glyph(face: &Face, id: GlyphId) -> Option<Font> {
    if face.tables().glyf.is_some() {
        let (count, glyf, loca) = quadratic(face, id)?;
        assemble(face, count, [(b"glyf", &glyf), (b"loca", &loca)]).ok()
    } else {
        assemble(face, 1, [(b"CFF ", &cubic(face, id)), (b"loca", &[])]).ok()
    }
}

fn table<'a>(face: &Face<'a>, name: &[u8; 4]) -> &'a [u8] {
    face.raw_face().table(Tag::from_bytes(name)).unwrap_or_default()
}

fn assemble(face: &Face, glyphs: u16, own: [(&[u8; 4], &[u8]); 2]) -> Result<Font, &'static str> {
    let mut head = table(face, b"head").iter().copied().take(OFFSET_WIDTH).collect::<Vec<u8>>();
    head.extend([0, 1, 0, 0]);
    let [high, low] = glyphs.to_be_bytes();
    let maxp = [0, 0, 0x50, 0, high, low];
    // A reader searches them by name, so they are in that order.
    let tables = [own[0], (b"head", &head), (b"hhea", table(face, b"hhea")), own[1], (b"maxp", &maxp)];
    let mut file = vec![0, 1, 0, 0, 0, tables.len() as u8, 0, 0, 0, 0, 0, 0];
    let mut offset = file.len() + 16 * tables.len();
    for (name, bytes) in tables {
        file.extend([*name, [0; 4], (offset as u32).to_be_bytes(), (bytes.len() as u32).to_be_bytes()].as_flattened());
        offset += bytes.len();
    }
    tables.iter().for_each(|(_, bytes)| file.extend_from_slice(bytes));
    Font::from_bytes(file, FontSettings { load_substitutions: false, ..FontSettings::default() })
}

/// The glyph and those that it is made of, numbered afresh: how many they are, and their `glyf` and `loca` tables.
fn quadratic(face: &Face, id: GlyphId) -> Option<(u16, Vec<u8>, Vec<u8>)> {
    let count = NonZeroU16::new(face.number_of_glyphs())?;
    let places = loca::Table::parse(count, face.tables().head.index_to_location_format, table(face, b"loca"))?;
    let (mut parts, mut glyf, mut loca) = (vec![id], Vec::new(), vec![0; 4]);
    for index in 0..=MOST_PARTS {
        let Some(&part) = parts.get(index) else { return Some((index as u16, glyf, loca)) };
        let start = glyf.len();
        glyf.extend(places.glyph_range(part).and_then(|range| table(face, b"glyf").get(range)).unwrap_or_default());
        renumber(&mut glyf[start..], &mut parts);
        loca.extend((glyf.len() as u32).to_be_bytes());
    }
    None
}

/// Makes a composite glyph name its parts by their places in `parts`, to which it adds those that are new.
fn renumber(glyph: &mut [u8], parts: &mut Vec<GlyphId>) {
    const WIDE_ARGUMENTS: u16 = 0x01;
    const MORE: u16 = 0x20;
    /// The flag of each kind of transform, and its length.
    const TRANSFORMS: [(u16, usize); 3] = [(0x80, 8), (0x40, 4), (0x08, 2)];
    let (mut at, mut has_more) = (10, glyph.first().is_some_and(|&contours| contours >= 0x80));
    while let Some(record) = glyph.get_mut(at..at + 4).filter(|_| has_more && parts.len() <= MOST_PARTS) {
        let [flags, part] = [0, 2].map(|at| u16::from_be_bytes([record[at], record[at + 1]]));
        let place = parts.iter().position(|known| known.0 == part).unwrap_or_else(|| {
            parts.push(GlyphId(part));
            parts.len() - 1
        });
        record[2..].copy_from_slice(&(place as u16).to_be_bytes());
        let transform = TRANSFORMS.iter().find(|(flag, _)| flags & flag != 0).map_or(0, |&(_, length)| length);
        at += if flags & WIDE_ARGUMENTS == 0 { 6 } else { 8 } + transform;
        has_more = flags & MORE != 0;
    }
}

/// A `CFF ` table. The glyph is traced and written anew, since its own program calls on those of the whole font.
fn cubic(face: &Face, id: GlyphId) -> Vec<u8> {
    const END: u8 = 14;
    /// The header, an empty list of names, a dictionary that says only where the programs are, and two empty lists.
    const START: [u8; 17] = [1, 0, 4, 4, 0, 0, 0, 1, 1, 1, 3, 139 + 17, 17, 0, 0, 0, 0];
    let mut program = Program::default();
    face.outline_glyph(id, &mut program);
    program.bytes.push(END);
    [&START[..], &[0, 1, 4, 0, 0, 0, 1], &(program.bytes.len() as u32 + 1).to_be_bytes(), &program.bytes].concat()
}

/// A Type 2 charstring, whose points are each a step from the last.
#[derive(Default)]
struct Program {
    bytes: Vec<u8>,
    pen: [f32; 2],
}

impl Program {
    fn write(&mut self, operator: u8, coordinates: &[f32]) {
        const FIXED_POINT: u8 = 255;
        for (index, &coordinate) in coordinates.iter().enumerate() {
            let step = ((coordinate - self.pen[index % 2]) * 65536.0) as i32;
            self.pen[index % 2] += step as f32 / 65536.0;
            self.bytes.push(FIXED_POINT);
            self.bytes.extend(step.to_be_bytes());
        }
        self.bytes.push(operator);
    }
}

impl OutlineBuilder for Program {
    fn move_to(&mut self, x: f32, y: f32) {
        self.write(21, &[x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.write(5, &[x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let toward = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(toward(self.pen[0], x1), toward(self.pen[1], y1), toward(x, x1), toward(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.write(8, &[x1, y1, x2, y2, x, y]);
    }

    /// The next move, or the end, closes a contour.
    fn close(&mut self) {}
}
