use blitpunk_content::Files;

use super::*;
use crate::sim::{TextStyle, Tick};

const TABLE: &str = "key;en;ru;ja
coins;{n, plural, =0 {No coins} one {# coin} other {# coins}};{n, plural, one {# монета} few {# монеты} many {# монет} other {# монеты}}
Found {item};;Найдено: {item}
Key;;Ключ
met;{who} left;{who} {sex, select, f {ушла} other {ушёл}}
key.Space;;Пробел
language.font;;;wide.fnt";

fn tick() -> Tick {
    let page = blitpunk_raster::Bitmap::new(glam::ivec2(1, 1)).to_png().unwrap();
    let font = "common lineHeight=20 base=16 pages=1\npage id=0 file=a.png\nchar id=75 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=90";
    let tick = Tick::for_tests(Files::memory([("a.csv", TABLE.into()), ("wide.fnt", font.into()), ("a.png", page)]));
    tick.assets.use_languages(Some(LanguageTable::at("a.csv".into()))).unwrap();
    tick
}

fn said(language: &str, phrase: Phrase) -> String {
    tick().assets.in_language(language.into()).translated(phrase)
}

#[test]
fn a_number_takes_the_plural_form_and_the_decimal_sign_of_its_language() {
    let coins = |language, count: PhraseValue| said(language, Phrase::new("coins").with("n", count));
    assert_eq!([0, 1, -1, 21].map(|it| coins("en", it.into())), ["No coins", "1 coin", "-1 coin", "21 coins"]);
    assert_eq!([0, 21, 22, 12].map(|it| coins("ru", it.into())), ["0 монет", "21 монета", "22 монеты", "12 монет"]);
    assert_eq!([1.0, 1.5, -0.0].map(|it| coins("ru", it.into())), ["1 монета", "1,5 монеты", "0 монет"]);
    assert_eq!(coins("en", f32::NAN.into()), "NaN coins");
}

#[test]
fn a_text_that_is_not_translated_keeps_the_plurals_of_its_own_language() {
    assert_eq!(said("ja", Phrase::new("coins").with("n", 1)), "1 coin");
}

#[test]
fn a_value_is_translated_only_if_that_is_asked_for_and_is_never_read() {
    let found = Phrase::new("Found {item}");
    assert_eq!(said("ru", found.with_translated("item", "Key")), "Найдено: Ключ");
    assert_eq!(said("ru", found.with("item", "Key")), "Найдено: Key");
    assert_eq!(said("ru", found.with("item", "{n} #").with("n", 1)), "Найдено: {n} #");
    assert_eq!(said("ru", Phrase::new("met").with("who", "Ann").with("sex", "f")), "Ann ушла");
}

#[test]
fn braces_that_stand_for_no_value_are_shown_as_they_are() {
    let deep = format!("{}x{}", "{n, select, other {".repeat(100_000), "}}".repeat(100_000));
    for text in ["{", "}{", "{}", "l'{item}", "{n", "{n, plural, one {", "{n, plural}", "{ä,", &"{m,".repeat(100_000)]
    {
        assert_eq!(said("ru", Phrase::new(text).with("n", 1)), text);
    }
    assert!(said("ru", Phrase::new(&deep).with("n", 1)).contains('x'));
    assert_eq!(said("ru", Phrase::new("{{ n }}").with("n", 1).with("n", 2)), "{2}");
}

#[test]
fn a_stored_phrase_says_the_same() {
    let phrase =
        Phrase::new("{a} {b} {c} {d}").with("a", 1).with("b", 0.5).with_translated("c", "Key").with_display("d", &'x');
    let stored: StoredPhrase =
        serde_json::from_str(&serde_json::to_string(&StoredPhrase::from(phrase)).unwrap()).unwrap();
    assert_eq!(said("ru", (&stored).into()), "1 0,5 Ключ x");
}

#[test]
fn a_key_has_its_own_word_only_in_a_language_that_gives_one() {
    let name = |language: &str, label| tick().assets.in_language(language.into()).key_name(label);
    assert_eq!([name("ru", "Space"), name("ru", "Key"), name("ja", "Space")], ["Пробел", "Key", "Space"]);
}

#[test]
fn update_measures_the_largest_of_all_languages_each_in_its_own_font() {
    let (tick, style) = (tick(), TextStyle::new());
    let rest = tick.measure("Key", style).x - tick.measure("K", style).x - 1;
    let largest = tick.measure_phrase("Key", style);
    assert!(largest.y >= 20 && (largest.x - 90 - rest).abs() <= 1, "{largest}");
    assert_eq!(tick.measure("Key", style).y, 10);
}
