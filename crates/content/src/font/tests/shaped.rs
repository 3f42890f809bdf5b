//! The feature `shaping`.

use super::scripts::{layout_font, lefts};
use super::*;

/// The characters of a line from left to right.
fn seen(font: &Font, line: &TextLine) -> String {
    let mut glyphs: Vec<_> = font.glyphs_of(line).map(|placed| (placed.position.x, placed.index)).collect();
    glyphs.sort();
    glyphs.iter().filter_map(|&(_, index)| line.text[index..].chars().next()).collect()
}

fn seen_lines(text: &str, wrap: Option<i32>) -> Vec<String> {
    let font = Font::default().with_slots();
    font.lines(text, wrap).map(|line| seen(&font, &line)).collect()
}

#[test]
fn an_arabic_letter_takes_the_form_of_its_place_in_a_word_that_runs_leftwards() {
    let font = layout_font();
    let forms: Vec<_> = font.glyphs("ببب ب").map(|placed| (placed.position.x, placed.glyph.sprite.size().y)).collect();
    assert_eq!(forms, [(22, 2), (17, 3), (12, 4), (0, 1)]);
    assert_eq!(font.lines("ببب ب", None).next().unwrap().width, 27);
}

#[test]
fn a_vowel_sits_where_the_font_says_and_stays_with_its_letter() {
    let font = layout_font();
    let mut glyphs: Vec<_> = font.glyphs("بَب").map(|placed| (placed.index, placed.position.to_array())).collect();
    glyphs.sort();
    assert_eq!(glyphs, [(0, [5, 6]), (0, [6, 1]), (4, [0, 4])]);
    assert_eq!(font.lines("بَب", Some(1)).map(|line| line.text).collect::<Vec<_>>(), ["بَ", "ب"]);
}

#[test]
fn a_shaped_word_from_a_fallback_stands_on_the_baseline_of_the_chain() {
    let font = load("a.ttf", TRUETYPE).unwrap().with_fallback(&layout_font());
    let feet: Vec<_> = font.glyphs("Aبب").map(|placed| placed.position.y + placed.glyph.sprite.size().y).collect();
    assert_eq!(feet, [font.baseline(); 3]);
}

#[test]
fn numbers_and_latin_words_keep_their_order_among_hebrew() {
    assert_eq!(seen_lines("אב 12 cd גד!", None), ["!דגcd12בא"]);
    assert_eq!(seen_lines("ab אב גד 12!", None), ["ab12דגבא!"]);
}

#[test]
fn a_wrapped_line_has_the_direction_of_its_paragraph() {
    assert_eq!(seen_lines("אבגדה ab!\nab!", Some(30)), ["הדגבא", "!ab", "ab!"]);
    let slot = Font::slot(4);
    assert_eq!(seen_lines(&format!("{slot}אב"), None), [format!("בא{slot}")]);
}

#[test]
fn a_bracket_faces_the_way_that_it_is_read() {
    let font = Font::default();
    assert_eq!(rows(&font.glyphs("א(ב)").nth(1).unwrap().glyph.sprite), rows(&font.glyph(')').sprite));
}

#[test]
fn one_line_is_kept_apart_for_each_size() {
    assert_eq!([10, 20, 10].map(|size| lefts(&layout_font().sized(size), "بب")), [[5, 0], [10, 0], [5, 0]]);
}

#[test]
fn a_text_that_was_set_before_is_chained_wrapped_and_placed_with_no_allocation() {
    let (arabic, builtin) = (layout_font(), Font::default());
    let set = || {
        let font = arabic.kerned().with_fallback(&builtin);
        font.lines("ببب AV (Ж) بَب", Some(30)).map(|line| font.glyphs_of(&line).count()).sum::<usize>()
    };
    assert_eq!(set(), 11);
    assert_eq!(allocation_counter::measure(|| _ = set()).count_total, 0);
}

#[test]
fn a_word_of_any_length_wraps_and_loses_no_letter() {
    let (font, word) = (layout_font(), "بَ".repeat(1000));
    let lines: Vec<TextLine> = font.lines(&word, Some(100)).collect();
    assert_eq!(lines.iter().map(|line| line.text).collect::<String>(), word);
    assert!(lines.iter().all(|line| line.width <= 100 && line.text.starts_with('ب')));
    assert_eq!(font.glyphs(&word).count(), 2000);
}

#[test]
#[ignore = "needs Debian's fonts-noto-core"]
fn noto_has_its_ligatures_and_a_devanagari_vowel_goes_before_its_consonant() {
    let noto = |name| Files::disk().load::<Font>(&format!("/usr/share/fonts/truetype/noto/NotoSans{name}-Regular.ttf"));
    let font = noto("Devanagari").unwrap().with_fallback(&noto("Arabic").unwrap());
    assert_eq!(["क्ष", "لا"].map(|word| font.glyphs(word).count()), [1, 1]);
    let rightmost = font.glyphs("कि").max_by_key(|placed| placed.position.x).unwrap();
    assert_eq!(rows(&rightmost.glyph.sprite), rows(&font.glyph('क').sprite));
}
