mod scripts;
#[cfg(feature = "shaping")]
mod shaped;

use blitpunk_raster::{Bitmap, Color, Sprite};
use glam::{IVec2, ivec2};

use super::*;

/// Two pages, a kerning pair, and the odd extra field that some exporters write.
const TEXT: &str = r#"info face="Two = Words" size=8
common lineHeight=10 base=8 scaleW=8 scaleH=8 pages=2 packed=0
page id=0 file="page one.png"
page id=1 file="two.png"
chars count=2
char id=65 letter=""" x=1 y=2 width=3 height=4 xoffset=1 yoffset=4 xadvance=5 page=0 chnl=15
char id=86   x=0 y=0 width=2 height=2 xoffset=0 yoffset=-1 xadvance=4 page=1 chnl=15
kernings count=1
kerning first=65 second=86 amount=-2
"#;

const XML: &str = r#"<?xml version="1.0"?>
<font>
  <common lineHeight="10" base="8" packed="0"/>
  <pages><page id="0" file="page one.png"/><page id="1" file="two.png"/></pages>
  <chars>
    <char id="65" x="1" y="2" width="3" height="4" xoffset="1" yoffset="4" xadvance="5" page="0"/>
    <char id="86" x="0" y="0" width="2" height="2" xoffset="0" yoffset="-1" xadvance="4" page="1"/>
  </chars>
  <kernings><kerning first="65" second="86" amount="-2"/></kernings>
</font>"#;

/// Its em is 800 units. `A` is a block of 4×6 hundreds, `V` a triangle, and the pair is kerned by one hundred.
const TRUETYPE: &[u8] = include_bytes!("../fixtures/blocks.ttf");

const RED: Color = Color::rgb(255, 0, 0);

fn binary() -> Vec<u8> {
    let words = |words: &[i16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let block = |kind: u8, body: &[u8]| [&[kind][..], &(body.len() as u32).to_le_bytes(), body].concat();
    [
        b"BMF\x03".to_vec(),
        block(1, b"fourteen bytes and a name\0"),
        block(2, &words(&[10, 8, 8, 8, 2, 0, 0, 0])[..15]),
        block(3, b"page one.png\0two.png\0"),
        block(4, &words(&[65, 0, 1, 2, 3, 4, 1, 4, 5, 0x0f00, 86, 0, 0, 0, 2, 2, 0, -1, 4, 0x0f01])),
        block(5, &words(&[65, 0, 86, 0, -2])),
    ]
    .concat()
}

fn load(name: &str, bytes: &[u8]) -> Result<Font> {
    let png = |color| Bitmap::filled((8, 8), color).to_png().unwrap();
    let path = format!("fonts/{name}");
    let pages = [("fonts/page one.png", png(RED)), ("fonts/two.png", png(Color::rgb(128, 128, 128)))];
    Files::memory(pages.into_iter().chain([(path.as_str(), bytes.to_vec())])).load(&path)
}

fn positions(font: &Font, line: &str) -> Vec<IVec2> {
    font.glyphs(line).map(|placed| placed.position).collect()
}

fn wrapped(text: &str, width: i32) -> Vec<&str> {
    Font::default().lines(text, Some(width)).map(|line| line.text).collect()
}

fn width(text: &str) -> i32 {
    Font::default().lines(text, None).map(|line| line.width).max().unwrap_or(0)
}

fn rows(sprite: &Sprite) -> Vec<String> {
    let pixel = |x, y| if sprite.get((x, y)).a > 127 { '#' } else { '.' };
    (0..sprite.size().y).map(|y| (0..sprite.size().x).map(|x| pixel(x, y)).collect()).collect()
}

#[test]
fn the_builtin_font_has_a_picture_for_all_of_ascii_latin_1_and_latin_extended_a() {
    let font = Font::default();
    let wanted = ('!'..='~').chain('¡'..='ſ').chain("‘’“”„–—…←↑→↓♥€ȘșȚț".chars()).filter(|&other| other != '\u{ad}');
    for character in wanted {
        assert!(font.has(character) && !font.glyph(character).sprite.is_invisible(), "{character}");
    }
}

#[test]
fn the_builtin_font_has_the_slavic_cyrillic_alphabets_and_modern_greek() {
    let font = Font::default();
    let greek = ('Ά'..='ώ').filter(|letter| !['\u{38b}', '\u{38d}', '\u{3a2}'].contains(letter));
    for character in ('Ѐ'..='џ').chain("Ґґʼ№".chars()).chain(greek) {
        assert!(font.has(character) && !font.glyph(character).sprite.is_invisible(), "{character}");
    }
}

#[test]
fn no_two_letters_of_an_alphabet_look_the_same() {
    let font = Font::default();
    for alphabet in ['Ѐ'..='џ', 'Ά'..='ώ'] {
        let letters = alphabet.filter(|&letter| font.has(letter));
        let mut looks: Vec<_> = letters.map(|letter| (rows(&font.glyph(letter).sprite), letter)).collect();
        looks.sort();
        assert_eq!(looks.windows(2).find(|pair| pair[0].0 == pair[1].0), None);
    }
}

#[test]
fn a_fallback_gives_the_letters_that_a_font_lacks_on_the_same_baseline() {
    let blocks = load("a.ttf", TRUETYPE).unwrap();
    let chain = blocks.with_fallback(&Font::default());
    assert_eq!(
        ['A', 'Ж', '語'].map(|letter| [blocks.has(letter), chain.has(letter)]),
        [[true; 2], [false, true], [false; 2]]
    );
    assert_eq!(positions(&chain, "A AV"), positions(&blocks, "A AV"));
    let feet: Vec<i32> = chain.glyphs("AЖ語").map(|placed| placed.position.y + placed.glyph.sprite.size().y).collect();
    assert_eq!(feet, [blocks.baseline(); 3]);
}

#[test]
fn a_line_grows_for_any_fallback_but_the_builtin_font() {
    let (builtin, blocks) = (Font::default(), load("a.ttf", TRUETYPE).unwrap());
    let metrics = |font: Font| (font.line_height(), font.baseline());
    assert_eq!(metrics(builtin.with_fallback(&blocks)), (16, 12));
    assert_eq!(metrics(builtin.with_fallback(&blocks).sized(32)), (32, 24));
    assert_eq!(metrics(blocks.sized(4).with_fallback(&builtin)), (4, 3));
}

#[test]
fn an_accent_is_centred_over_its_letter_with_a_row_between() {
    let font = Font::default();
    assert_eq!(rows(&font.glyph('ô').sprite), [".##.", "#..#", "....", ".##.", "#..#", "#..#", "#..#", ".##."]);
    assert_eq!(rows(&font.glyph('ï').sprite), ["#.#", "...", ".#.", ".#.", ".#.", ".#.", ".#."]);
    assert_eq!(font.glyph('ô').offset.y + 8, font.baseline());
}

#[test]
fn every_digit_of_the_builtin_font_advances_as_far() {
    assert!(('0'..='9').all(|digit| Font::default().glyph(digit).advance == 6));
}

#[test]
fn a_missing_glyph_is_a_hollow_box_in_every_kind_of_font() {
    let fonts = [Font::default(), load("a.fnt", TEXT.as_bytes()).unwrap(), load("a.ttf", TRUETYPE).unwrap().sized(10)];
    for font in fonts {
        assert_eq!(rows(&font.glyph('語').sprite), ["#####", "#...#", "#...#", "#...#", "#...#", "#...#", "#####"]);
    }
}

#[test]
fn a_halo_is_the_glyph_grown_by_a_pixel() {
    assert_eq!(rows(&Font::default().glyph('´').halo), [".###", "####", "####", "###."]);
}

#[test]
fn lines_wrap_at_spaces_after_hyphens_and_last_of_all_inside_words() {
    assert_eq!(wrapped("one two   three", width("one two")), ["one two", "three"]);
    assert_eq!(wrapped("one two three", width("one two") - 1), ["one", "two", "three"]);
    assert_eq!(wrapped("a well-kept", width("a well-ke")), ["a well-", "kept"]);
    assert_eq!(wrapped("is -100", width("is -10")), ["is", "-100"]);
    assert_eq!(wrapped("is 10\u{a0}m", width("is 10 ")), ["is", "10\u{a0}m"]);
    assert_eq!(wrapped("ééééé", width("éé")), ["éé", "éé", "é"]);
    assert_eq!(wrapped("ab", -5), ["a", "b"]);
}

#[test]
fn line_feeds_break_lines_and_keep_empty_ones_and_indents() {
    assert_eq!(wrapped("a\r\n\r\n  b\n", 100), ["a", "", "  b"]);
    assert_eq!(wrapped("", 100), [""; 0]);
    assert_eq!(width("\tb"), width("    b"));
    assert_eq!(width("a\u{200d}\u{feff}b\r"), width("ab"));
}

#[test]
fn wrapping_at_any_width_loses_no_letter_and_no_line_is_too_wide() {
    let text = "“Über-long”  words —like sesquipedalian— fit,\n\n  somehow.   ";
    for limit in 8..150 {
        let lines: Vec<TextLine> = Font::default().lines(text, Some(limit)).collect();
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(lines.iter().map(|line| letters(line.text)).collect::<String>(), letters(text));
        for line in lines {
            assert!(text[line.start..].starts_with(line.text));
            assert!(line.width <= limit || letters(line.text).chars().count() == 1, "{line:?} at {limit}");
            assert!(line.width == width(line.text) || line.text.ends_with(' '), "{line:?} at {limit}");
        }
    }
}

#[test]
fn the_three_forms_of_bmfont_give_one_font_with_pages_and_kerning() {
    let windows = format!("\u{feff}{}", TEXT.replace('\n', "\r\n"));
    for bytes in [TEXT.as_bytes(), windows.as_bytes(), XML.as_bytes(), &binary()] {
        let font = load("a.fnt", bytes).unwrap();
        assert_eq!((font.line_height(), font.baseline()), (10, 8));
        assert_eq!(positions(&font, "AVA"), [ivec2(1, 4), ivec2(3, -1), ivec2(8, 4)]);
        assert_eq!(font.glyph('A').sprite.to_bitmap(), Bitmap::filled((3, 4), RED));
        let coverage_from_grey = Color::rgba(255, 255, 255, 128);
        assert_eq!(font.glyph('V').sprite.to_bitmap(), Bitmap::filled((2, 2), coverage_from_grey));
    }
}

#[test]
fn a_fault_in_a_bmfont_file_is_reported_at_its_line() {
    let faults = [
        ("width=3", "width=wide", 6, "`width` is \"wide\""),
        ("x=1 y=2", "x=90 y=2", 6, "outside its page"),
        (" xadvance=4", "", 7, "no `xadvance`"),
        ("page=1", "page=2", 7, "page 2"),
        ("two.png", "lost.png", 4, "lost.png"),
        ("width=3", "width=2049", 6, "over 2048 pixels a side"),
        ("lineHeight=10", "lineHeight=2049", 2, "from 1 to 2048"),
    ];
    for (good, bad, line, message) in faults {
        let error = load("a.fnt", TEXT.replace(good, bad).as_bytes()).unwrap_err();
        assert_eq!((error.file(), error.line()), (Some("fonts/a.fnt"), Some(line)), "{error}");
        assert!(error.message().contains(message), "{error}");
    }
    assert!(load("a.fnt", b"Dear diary").unwrap_err().message().contains("not a BMFont file"));
}

#[test]
fn a_font_that_is_cut_short_is_an_error_that_names_the_file() {
    let whole = binary();
    let before_kerning = whole.len() - 15;
    for length in (0..whole.len()).filter(|&length| length != before_kerning) {
        assert_eq!(load("a.fnt", &whole[..length]).unwrap_err().file(), Some("fonts/a.fnt"));
    }
    assert_eq!(load("a.ttf", &TRUETYPE[..100]).unwrap_err().file(), Some("fonts/a.ttf"));
}

#[test]
fn truetype_is_drawn_and_kerned_at_the_size_asked_for() {
    let font = load("a.TTF", TRUETYPE).unwrap();
    assert_eq!(font.glyph('A').sprite.to_bitmap(), Bitmap::filled((8, 12), Color::WHITE));
    let font = font.sized(8);
    assert_eq!((font.line_height(), font.baseline()), (8, 6));
    assert_eq!(positions(&font, "AAV"), [ivec2(0, 0), ivec2(5, 0), ivec2(9, 2)]);
    let alphas: Vec<u8> = (0..4).map(|x| font.glyph('V').sprite.get((x, 1)).a).collect();
    assert_eq!(alphas, [255, 255, 127, 0]);
}

#[test]
fn a_truetype_font_is_no_larger_than_512_pixels() {
    let font = load("a.ttf", TRUETYPE).unwrap();
    assert_eq!([511, 512, 513, i32::MAX].map(|size| font.sized(size).line_height()), [511, 512, 512, 512]);
}

#[test]
fn a_packed_glyph_is_its_own_channel_even_where_alpha_is_clear() {
    // One pixel: blue 64, green 191, red 255 and alpha 0.
    let page = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, 8, 64, 191, 255, 0];
    let glyphs = |common: &str| {
        let record = |channel| {
            format!("char id={} x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 chnl={channel}\n", 64 + channel)
        };
        let text =
            format!("common lineHeight=1 packed=1 {common}\npage file=a.tga\n{}", [1, 2, 4, 8].map(record).concat());
        let font: Font = Files::memory([("a.fnt", text.into_bytes()), ("a.tga", page.to_vec())]).load("a.fnt").unwrap();
        ['A', 'B', 'D', 'H'].map(|letter| font.glyph(letter).sprite.get((0, 0)).to_pixel())
    };
    assert_eq!(glyphs("alphaChnl=0"), [0x4040_4040, 0xbfbf_bfbf, 0xffff_ffff, 0]);
    assert_eq!(glyphs("alphaChnl=2"), [0x8000_0000, 0xff7f_7f7f, 0xffff_ffff, 0]);
}

#[test]
fn a_packed_font_in_the_binary_form_keeps_the_colours_of_an_icon() {
    let mut file = binary();
    let common = file.windows(4).position(|bytes| bytes == [10, 0, 8, 0]).unwrap();
    let second_glyph = file.windows(4).position(|bytes| bytes == [4, 0, 1, 15]).unwrap();
    (file[common + 10], file[second_glyph + 3]) = (0x80, 2);
    let font = load("a.fnt", &file).unwrap();
    assert_eq!(['A', 'V'].map(|letter| font.glyph(letter).sprite.get((0, 0))), [RED, Color::rgba(255, 255, 255, 128)]);
}
