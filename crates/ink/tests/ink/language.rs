use blitpunk::Bitmap;
use blitpunk::prelude::*;

use crate::support::*;

/// The first line and its options, once they are typed.
fn picture(files: &[(&str, &str)], config: impl Fn(Config) -> Config) -> Bitmap {
    let mut runner = Runner::<Reader>::start(config(crate::support::config(files)), Launch::seed(1)).unwrap();
    runner.game_mut().flags.set("name", "{gold} [red]");
    read(&mut runner, &[]).unwrap();
    runner.frame().unwrap().clone()
}

#[test]
fn a_line_is_looked_up_as_it_was_written_or_by_its_key_and_takes_the_values_of_its_variables() {
    let story =
        "VAR gold = 3\nVAR name = \"\"\n{name}, you have {gold} coins. # speaker: Ivy\n* [Pay {gold} # key: pay]";
    let table = "key,ru\nIvy,Айви\npay,Отдать {gold}
\"{name}, you have {gold} coins.\",\"{gold, plural, one {# монета} few {# монеты} other {# монет}}, {name}\"";
    let translated = picture(&[("a.ink", story), ("text.csv", table)], |config| config.languages("text.csv"));
    let written = "VAR name = \"\"\n3 монеты, {name} # speaker: Айви\n* [Отдать 3]";
    assert!(translated == picture(&[("a.ink", written)], |config| config));
}

#[test]
fn a_line_shows_any_number_of_values_and_none_is_a_placeholder() {
    let story = "VAR a = \"\"\nVAR b = 2\n{a} {b} {b + 1} {b + 2} {b + 3} {b + 4} {b + 5} {a} {b}.";
    let mut runner = start(story);
    runner.game_mut().flags.set("a", "{b}\u{2}");
    assert_eq!(read(&mut runner, &[]).unwrap(), ["{b} 2 3 4 5 6 7 {b} 2."]);
}
