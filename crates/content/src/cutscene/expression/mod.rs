//! What an `if` tests and a `set` works out.

mod parse;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

pub(super) use self::parse::is_name;
use crate::{Error, FromText, Result};

/// Results are rounded to this many parts of 1, so that `0.1 + 0.2 == 0.3`.
const PRECISION: f64 = 1e6;
/// Up to here every whole number is exact.
const LARGEST: f64 = 1e15;

/// The value of each flag. One that was never set is empty.
pub type Lookup<'a> = &'a dyn Fn(&str) -> &'a str;

#[derive(Debug)]
pub struct Expression {
    root: Node,
    /// Where it is written, for a fault that shows only in play.
    pub offset: usize,
}

#[derive(Debug)]
enum Node {
    Number(f64),
    Truth(bool),
    Text(String),
    Flag(String),
    /// The one test of version 1: a flag has exactly this text.
    Exactly(String, String),
    Not(Box<Node>),
    Pair(Operator, Box<[Node; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Number(f64),
    Truth(bool),
    Text(&'a str),
}

/// Whether a flag with this value passes `if="flag"`.
pub fn is_on(value: &str) -> bool {
    bool::from_text(value).unwrap_or(!value.is_empty())
}

/// The number that a flag with this value holds. One that was never set is 0.
pub fn number_in(value: &str) -> Option<f64> {
    if value.is_empty() { Some(0.0) } else { value.parse().ok().filter(|number: &f64| number.is_finite()) }
}

/// A number as a flag holds it.
pub fn number_as_text(number: f64) -> String {
    tidy(number).to_string()
}

/// Adding 0 turns -0 into 0.
fn tidy(number: f64) -> f64 {
    let whole = number.clamp(-LARGEST, LARGEST).trunc();
    match number.abs() {
        size if size.is_nan() => 0.0,
        size if size >= LARGEST / PRECISION => whole,
        _ => (number * PRECISION).round() / PRECISION + 0.0,
    }
}

impl Expression {
    /// An `if` of version 1.
    pub(super) fn test(flag: &str, value: Option<&str>, negated: bool) -> Expression {
        let test = value.map_or_else(|| Node::Flag(flag.into()), |value| Node::Exactly(flag.into(), value.into()));
        Expression { root: if negated { Node::Not(Box::new(test)) } else { test }, offset: 0 }
    }

    /// This much more than a flag holds.
    pub(super) fn added_to(self, flag: &str) -> Expression {
        Expression { root: Node::Pair(Operator::Plus, Box::new([Node::Flag(flag.into()), self.root])), ..self }
    }

    pub(super) fn text(text: &str) -> Expression {
        Expression { root: Node::Text(text.into()), offset: 0 }
    }

    /// Its value, if that is text which is simply written out.
    pub(super) fn as_text(&self) -> Option<&str> {
        if let Node::Text(text) = &self.root { Some(text) } else { None }
    }

    /// Whether it is true. The error names no place.
    pub fn holds<'a>(&'a self, flags: Lookup<'a>) -> Result<bool> {
        self.root.value(flags).map(Value::is_on)
    }

    /// Its value, as a flag holds it. The error names no place.
    pub fn result<'a>(&'a self, flags: Lookup<'a>) -> Result<String> {
        Ok(match self.root.value(flags)? {
            Value::Number(number) => number_as_text(number),
            Value::Truth(truth) => truth.to_string(),
            Value::Text(text) => text.to_owned(),
        })
    }
}

impl Node {
    fn value<'a>(&'a self, flags: Lookup<'a>) -> Result<Value<'a>> {
        Ok(match self {
            Node::Number(number) => Value::Number(*number),
            Node::Truth(truth) => Value::Truth(*truth),
            Node::Text(text) => Value::Text(text),
            Node::Flag(flag) => Value::Text(flags(flag)),
            Node::Exactly(flag, text) => Value::Truth(flags(flag) == text),
            Node::Not(node) => Value::Truth(!node.value(flags)?.is_on()),
            Node::Pair(operator, pair) => operator.apply(&pair[0], &pair[1], flags)?,
        })
    }

    fn number<'a>(&'a self, flags: Lookup<'a>) -> Result<f64> {
        match (self.value(flags)?, self) {
            (Value::Number(number), _) => Ok(number),
            (Value::Truth(truth), _) => Ok(f64::from(truth)),
            (Value::Text(text), node) => number_in(text).ok_or_else(|| match node {
                Node::Flag(flag) => Error::new(format_args!("`{flag}` is {text:?}, which is not a number")),
                _ => Error::new(format_args!("{text:?} is not a number")),
            }),
        }
    }
}

impl Operator {
    fn apply<'a>(self, left: &'a Node, right: &'a Node, flags: Lookup<'a>) -> Result<Value<'a>> {
        let truth = match self {
            Operator::Or => left.value(flags)?.is_on() || right.value(flags)?.is_on(),
            Operator::And => left.value(flags)?.is_on() && right.value(flags)?.is_on(),
            Operator::Equal => left.value(flags)?.equals(right.value(flags)?),
            Operator::Unequal => !left.value(flags)?.equals(right.value(flags)?),
            _ => return self.reckon(left.number(flags)?, right.number(flags)?),
        };
        Ok(Value::Truth(truth))
    }

    fn reckon(self, left: f64, right: f64) -> Result<Value<'static>> {
        let compared = |wanted: fn(Ordering) -> bool| Ok(Value::Truth(left.partial_cmp(&right).is_some_and(wanted)));
        let number = match self {
            Operator::Less => return compared(Ordering::is_lt),
            Operator::AtMost => return compared(Ordering::is_le),
            Operator::More => return compared(Ordering::is_gt),
            Operator::AtLeast => return compared(Ordering::is_ge),
            Operator::Plus => left + right,
            Operator::Minus => left - right,
            Operator::Times => left * right,
            _ if right == 0.0 => return Err(Error::new("this divides by 0")),
            Operator::Over => left / right,
            _ => left % right,
        };
        Ok(Value::Number(tidy(number)))
    }
}

impl Value<'_> {
    fn is_on(self) -> bool {
        match self {
            Value::Number(number) => number != 0.0,
            Value::Truth(truth) => truth,
            Value::Text(text) => is_on(text),
        }
    }

    /// All flags are text, so the other side says how one is read.
    fn equals(self, other: Value) -> bool {
        match (self, other) {
            (Value::Truth(truth), other) | (other, Value::Truth(truth)) => truth == other.is_on(),
            (Value::Number(one), Value::Number(other)) => one == other,
            (Value::Number(number), Value::Text(text)) | (Value::Text(text), Value::Number(number)) => {
                number_in(text) == Some(number)
            }
            (Value::Text(one), Value::Text(other)) => {
                one == other || number_in(one).is_some_and(|one| number_in(other) == Some(one))
            }
        }
    }
}
