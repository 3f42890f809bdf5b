//! The grammar of queries.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::{Filter, Literal, Query, Step, Target, Test};
use crate::{Error, FromText, Result, Text};

pub(super) const UNEQUAL: &[Ordering] = &[Less, Greater];

/// Longer signs come before the shorter ones that they start with.
const COMPARISONS: [(&str, &[Ordering]); 6] = [
    ("!=", UNEQUAL),
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

/// How deep square brackets may nest.
const BRACKETS: usize = 8;

pub(super) fn query(text: &Text) -> Result<Query> {
    let mut parser = Parser { text, rest: text.as_str().trim_start(), depth: 0 };
    let query = parser.query()?;
    if parser.rest.is_empty() { Ok(query) } else { Err(parser.expected("`/`, `[` or the end")) }
}

struct Parser<'a> {
    text: &'a Text,
    /// Never starts with a space.
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn query(&mut self) -> Result<Query> {
        let mut query = Query { from_top: self.rest.starts_with('/'), steps: Vec::new() };
        loop {
            let deep = self.take("//");
            if !deep && !self.take("/") && !query.steps.is_empty() {
                return Ok(query);
            }
            let (target, mut filters) = (self.target()?, Vec::new());
            while self.take("[") {
                filters.push(self.filter()?);
            }
            query.steps.push(Step { deep, target, filters });
        }
    }

    fn target(&mut self) -> Result<Target> {
        Ok(match () {
            () if self.take("text()") => Target::Text,
            () if self.take("..") => Target::Parent,
            () if self.take(".") => Target::Same,
            () if self.take("@") => Target::Attributes(self.name()?),
            () => Target::Elements(self.name()?),
        })
    }

    fn name(&mut self) -> Result<Option<String>> {
        if self.take("*") {
            return Ok(None);
        }
        if !self.rest.starts_with(|letter: char| letter.is_alphabetic() || letter == '_') {
            return Err(self.expected("a name, `*`, `@name` or `text()`"));
        }
        let name = self.word();
        if self.rest.starts_with('(') {
            return Err(self.text.error_at(name, "the only functions are `text()` and `[last()]`"));
        }
        Ok(name.rsplit(':').next().map(str::to_owned))
    }

    fn filter(&mut self) -> Result<Filter> {
        self.depth += 1;
        if self.depth > BRACKETS {
            return Err(self.text.error_at(self.rest, format_args!("brackets nest deeper than {BRACKETS}")));
        }
        let filter = if self.take("last()") {
            Filter::Last
        } else if self.rest.starts_with(|letter: char| letter.is_ascii_digit()) {
            let word = self.word();
            let position = word.parse().ok().filter(|&position| position > 0);
            Filter::Position(position.ok_or_else(|| self.text.error_at(word, "positions are whole numbers from 1"))?)
        } else {
            Filter::Any(self.joined("or", |parser| parser.joined("and", Parser::test))?)
        };
        self.depth -= 1;
        if self.take("]") { Ok(filter) } else { Err(self.expected("`]`")) }
    }

    fn joined<T>(&mut self, joint: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.take(joint) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn test(&mut self) -> Result<Test> {
        let query = self.query()?;
        let Some(&(sign, orders)) = COMPARISONS.iter().find(|(sign, _)| self.take(sign)) else {
            return Ok(Test { query, comparison: None });
        };
        let place = self.rest;
        let (quoted, word) = match place.chars().next() {
            Some(quote @ ('\'' | '"')) => {
                let (inside, after) = place[1..].split_once(quote).ok_or_else(|| self.expected("a closing quote"))?;
                self.rest = after.trim_start();
                (true, inside)
            }
            _ => (false, self.word()),
        };
        let literal = match f64::from_text(word) {
            _ if quoted && sign.ends_with('=') && !sign.starts_with(['<', '>']) => Literal::Text(word.to_owned()),
            Some(number) => Literal::Number(number),
            None => return Err(self.text.error_at(place, "expected a number, or text in quotes after `=` or `!=`")),
        };
        Ok(Test { query, comparison: Some((orders, literal)) })
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find(|letter: char| !letter.is_alphanumeric() && !"_-.:".contains(letter));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        word
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn expected(&self, what: &str) -> Error {
        self.text.error_at(self.rest, format_args!("expected {what}"))
    }
}
