//! Which form of a word goes with a number, by the cardinal rules of Unicode's CLDR.
//!
//! The `many` that French and its relatives have for round millions is left out: games do not spell those.

use Form::{Few, Many, One, Other, Two, Zero};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Form {
    pub const ALL: [Form; 6] = [Zero, One, Two, Few, Many, Other];

    pub fn name(self) -> &'static str {
        ["zero", "one", "two", "few", "many", "other"][self as usize]
    }
}

/// A number as it is shown, without its sign. 2.05 has the whole part 2 and the fraction 5, in 2 places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub whole: u64,
    pub fraction: u64,
    pub places: u32,
}

impl Count {
    fn integer(self) -> Option<u64> {
        (self.places == 0).then_some(self.whole)
    }

    /// The digits that are read out last.
    fn ending(self) -> u64 {
        self.integer().unwrap_or(self.fraction)
    }
}

pub type Rule = fn(Count) -> Form;

fn one_if(is_one: bool) -> Form {
    if is_one { One } else { Other }
}

/// As in 1, 21 and 101, but not 11.
fn ends_in_one(number: u64) -> bool {
    number % 10 == 1 && number % 100 != 11
}

fn ends_in_few(number: u64) -> bool {
    matches!(number % 10, 2..=4) && !matches!(number % 100, 12..=14)
}

pub(super) fn no_plural(_: Count) -> Form {
    Other
}

/// The rule of English.
pub fn one_alone(count: Count) -> Form {
    one_if(count.integer() == Some(1))
}

pub(super) fn below_two(count: Count) -> Form {
    one_if(count.whole < 2)
}

pub(super) fn up_to_one(count: Count) -> Form {
    one_if(count.whole == 0 || count.integer() == Some(1))
}

pub(super) fn danish(count: Count) -> Form {
    one_if(count.whole == 1 || count.whole == 0 && count.places > 0)
}

pub(super) fn icelandic(count: Count) -> Form {
    one_if(ends_in_one(count.ending()))
}

pub(super) fn filipino(count: Count) -> Form {
    one_if(!matches!(count.ending() % 10, 4 | 6 | 9))
}

pub(super) fn russian(count: Count) -> Form {
    match count.integer() {
        None => Other,
        Some(number) if ends_in_one(number) => One,
        Some(number) if ends_in_few(number) => Few,
        Some(_) => Many,
    }
}

pub(super) fn polish(count: Count) -> Form {
    match russian(count) {
        One if count.whole > 1 => Many,
        form => form,
    }
}

pub(super) fn croatian(count: Count) -> Form {
    if ends_in_few(count.ending()) { Few } else { icelandic(count) }
}

pub(super) fn czech(count: Count) -> Form {
    match count.integer() {
        Some(1) => One,
        Some(2..=4) => Few,
        Some(_) => Other,
        None => Many,
    }
}

pub(super) fn slovenian(count: Count) -> Form {
    match count.integer().map(|number| number % 100) {
        Some(1) => One,
        Some(2) => Two,
        Some(3 | 4) | None => Few,
        Some(_) => Other,
    }
}

pub(super) fn romanian(count: Count) -> Form {
    match count.integer() {
        Some(1) => One,
        Some(number) if number > 0 && !matches!(number % 100, 1..=19) => Other,
        _ => Few,
    }
}

pub(super) fn lithuanian(count: Count) -> Form {
    match count.integer().map(|number| (number % 10, number % 100)) {
        None => Many,
        Some((0, _) | (_, 11..=19)) => Other,
        Some((1, _)) => One,
        Some(_) => Few,
    }
}

pub(super) fn latvian(count: Count) -> Form {
    let is_teen = matches!(count.places, 0 | 2) && matches!(count.ending() % 100, 11..=19);
    if is_teen || count.ending().is_multiple_of(10) { Zero } else { one_if(count.ending() % 10 == 1) }
}

pub(super) fn hebrew(count: Count) -> Form {
    match count.integer() {
        Some(2) => Two,
        Some(number) => one_if(number == 1),
        None => one_if(count.whole == 0),
    }
}

pub(super) fn arabic(count: Count) -> Form {
    match count.integer().map(|number| (number, number % 100)) {
        Some((0, _)) => Zero,
        Some((1, _)) => One,
        Some((2, _)) => Two,
        Some((_, 3..=10)) => Few,
        Some((_, 11..)) => Many,
        _ => Other,
    }
}

pub(super) fn irish(count: Count) -> Form {
    match count.integer() {
        Some(1) => One,
        Some(2) => Two,
        Some(3..=6) => Few,
        Some(7..=10) => Many,
        _ => Other,
    }
}

pub(super) fn welsh(count: Count) -> Form {
    match count.integer() {
        Some(0) => Zero,
        Some(1) => One,
        Some(2) => Two,
        Some(3) => Few,
        Some(6) => Many,
        _ => Other,
    }
}
