//! Names, lists, numbers and conditions, as a script's attributes give them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use glam::Vec2;

use super::{Expression, Word};
use crate::limits::CUTSCENE_REACH;
use crate::{Element, Error, FromText, Result};

/// An attribute that must be there and must not be blank.
pub(super) fn name(element: Element, attribute: &str) -> Result<Word> {
    match element.require::<String>(attribute)?.trim() {
        "" => Err(element.attribute_error(attribute, format_args!("`{attribute}` is empty"))),
        text => Ok(Word { text: text.to_owned(), offset: element.attribute_offset(attribute) }),
    }
}

pub(super) fn optional_name(element: Element, attribute: &str) -> Result<Option<Word>> {
    element.attribute(attribute).map(|_| name(element, attribute)).transpose()
}

/// Names with commas between them. One that is given twice counts once.
pub(super) fn list(element: Element, attribute: &str) -> Result<Vec<Word>> {
    let (whole, mut seen) = (name(element, attribute)?, BTreeSet::new());
    let written = element.attribute(attribute).unwrap_or_default();
    let names = written.split(',').map(str::trim).filter(|name| !name.is_empty() && seen.insert(*name));
    let word =
        |name: &str| Word { text: name.into(), offset: whole.offset + name.as_ptr().addr() - written.as_ptr().addr() };
    let words: Vec<Word> = names.map(word).collect();
    if words.is_empty() {
        return Err(element.attribute_error(attribute, format_args!("`{attribute}` names nobody")));
    }
    Ok(words)
}

pub(super) fn within(element: Element, attribute: &str, range: RangeInclusive<f32>) -> Result<Option<f32>> {
    match element.get::<f32>(attribute)? {
        Some(number) if !range.contains(&number) => {
            let message = format!("`{attribute}` is {number}, and must be from {} to {}", range.start(), range.end());
            Err(element.attribute_error(attribute, message))
        }
        number => Ok(number),
    }
}

pub(super) fn tiles(element: Element, attribute: &str) -> Result<Option<f32>> {
    within(element, attribute, -CUTSCENE_REACH..=CUTSCENE_REACH)
}

pub(super) fn point(element: Element) -> Result<Vec2> {
    let axes = Error::gather(["x", "y"].map(|axis| tiles(element, axis).and_then(|_| element.require(axis))))?;
    Ok(Vec2::from_slice(&axes))
}

pub(super) fn faces_left(element: Element) -> Result<Option<bool>> {
    element.choose("face", &[("left", true), ("right", false)])
}

/// Refuses an element that has `attribute` and one of `others`.
pub(super) fn exclusive(element: Element, attribute: &str, others: &[&str]) -> Result {
    match others.iter().find(|other| element.attribute(attribute).and(element.attribute(other)).is_some()) {
        Some(other) => Err(element
            .attribute_error(other, format_args!("`{attribute}` and `{other}` cannot both be given"))
            .with_help("keep one of them")),
        None => Ok(()),
    }
}

/// An `if` of version 1.
pub(super) struct Test(pub(super) Expression);

impl FromText for Test {
    const EXPECTED: &'static str = "a condition such as `flag`, `!flag`, `flag=value` or `flag!=value`";

    fn from_text(text: &str) -> Option<Test> {
        let (test, value) = text.split_once('=').map_or((text, None), |(test, value)| (test, Some(value.trim())));
        let (test, differs) =
            test.strip_suffix('!').filter(|_| value.is_some()).map_or((test, false), |test| (test, true));
        let (flag, denied) = test.trim().strip_prefix('!').map_or((test, false), |flag| (flag, true));
        let is_clear = is_flag(flag.trim()) && !value.is_some_and(|value| value.starts_with('='));
        is_clear.then(|| Test(Expression::test(flag.trim(), value, denied != differs)))
    }
}

/// Whether a condition of version 1 can name it.
pub(super) fn is_flag(name: &str) -> bool {
    !name.is_empty() && !name.contains(['!', '=', '<', '>', '&', '|'])
}
