//! Small pictures written as text: a letter a pixel, and a space between rows.

use blitpunk_raster::{Bitmap, Color, DrawList, Sprite};

pub(crate) const RED: Color = Color::hex(0xff0000);
pub(crate) const GREEN: Color = Color::hex(0x00ff00);
pub(crate) const BLUE: Color = Color::hex(0x0000ff);
const PALETTE: [(u8, Color); 6] =
    [(b'.', Color::CLEAR), (b'#', Color::WHITE), (b'k', Color::BLACK), (b'r', RED), (b'g', GREEN), (b'b', BLUE)];

pub(crate) fn bitmap(text: &str) -> Bitmap {
    let rows: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
    Bitmap::from_fn((rows[0].len() as i32, rows.len() as i32), |place| {
        PALETTE.iter().find(|(letter, _)| *letter == rows[place.y as usize][place.x as usize]).unwrap().1
    })
}

pub(crate) fn sprite(text: &str) -> Sprite {
    Sprite::new(bitmap(text))
}

pub(crate) fn text(bitmap: &Bitmap) -> String {
    let letter =
        |x, y| PALETTE.iter().find(|(_, color)| *color == bitmap.get((x, y))).map_or('?', |entry| entry.0.into());
    let rows = (0..bitmap.height()).map(|y| (0..bitmap.width()).map(|x| letter(x, y)).collect());
    rows.collect::<Vec<String>>().join(" ")
}

pub(crate) fn drawn_on(mut target: Bitmap, record: impl FnOnce(&mut DrawList)) -> Bitmap {
    let mut list = DrawList::new();
    record(&mut list);
    list.render(&mut target);
    target
}

/// Asserts that `record` draws `expected` on a clear bitmap of that size.
#[track_caller]
pub(crate) fn assert_draws(expected: &str, record: impl FnOnce(&mut DrawList)) {
    let expected = bitmap(expected);
    assert_eq!(text(&drawn_on(Bitmap::new(expected.size()), record)), text(&expected));
}
