//! JSON whose values make errors that point at themselves.
//!
//! A [`Json`] is a slice of the file that is parsed only when asked, so a layer of millions of cells goes straight into
//! a `Vec<u32>` with no tree in between.

use std::borrow::Cow;
use std::fmt::{self, Display};

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::limits::NESTING;
use crate::text::line_start;
use crate::{Error, Result, Text};

/// A value in a JSON file.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a> {
    text: &'a Text,
    raw: &'a str,
    depth: usize,
}

impl<'a> Json<'a> {
    /// The whole file. Its syntax is checked when it is first looked into.
    pub(crate) fn root(text: &'a Text) -> Json<'a> {
        Json { text, raw: text.as_str().trim(), depth: 0 }
    }

    /// The value as it is written.
    pub(crate) fn raw(self) -> &'a str {
        self.raw
    }

    pub(crate) fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    pub(crate) fn is_array(self) -> bool {
        self.raw.starts_with('[')
    }

    pub(crate) fn is_string(self) -> bool {
        self.raw.starts_with('"')
    }

    pub(crate) fn is_null(self) -> bool {
        self.raw == "null"
    }

    /// The value as any serde type.
    pub(crate) fn read<T: Deserialize<'a>>(self) -> Result<T> {
        let as_whole =
            |error| self.raw.strip_suffix(".0").and_then(|whole| serde_json::from_str(whole).ok()).ok_or(error);
        serde_json::from_str(self.raw).or_else(as_whole).map_err(|error| self.locate(&error))
    }

    /// Like [`read`](Json::read), but `12.0` will do for a whole number at any depth, as many scripts write it so.
    pub(crate) fn read_owned<T: DeserializeOwned>(self) -> Result<T> {
        serde_json::from_str(self.raw)
            .or_else(|_| serde_json::from_str(&without_zero_fractions(self.raw)))
            .map_err(|error| self.locate(&error))
    }

    /// The items of an array.
    pub(crate) fn items(self) -> Result<Vec<Json<'a>>> {
        self.read::<Vec<&RawValue>>()?.into_iter().map(|item| self.inner(item)).collect()
    }

    /// The members of an object.
    pub(crate) fn object(self) -> Result<JsonObject<'a>> {
        let members = self.read::<Members>()?.0.into_iter().map(|(name, value)| Ok((name.0, self.inner(value)?)));
        Ok(JsonObject { whole: self, members: members.collect::<Result<_>>()? })
    }

    pub(crate) fn error(self, message: impl Display) -> Error {
        self.text.error_at(self.raw, message)
    }

    fn inner(self, value: &'a RawValue) -> Result<Json<'a>> {
        let inner = Json { raw: value.get(), depth: self.depth + 1, ..self };
        if inner.depth > NESTING {
            return Err(inner.error(format_args!("values nest deeper than the limit of {NESTING}")));
        }
        Ok(inner)
    }

    fn locate(self, error: &serde_json::Error) -> Error {
        let offset = line_start(self.raw, error.line()) + error.column().saturating_sub(1);
        let place = &self.raw[self.raw.floor_char_boundary(offset)..];
        if error.is_eof() {
            let message =
                if self.raw.is_empty() { "the file is empty" } else { "the file ends in the middle of a value" };
            return self.text.error_at(place, message).with_help("it may have been cut off, or a bracket is missing");
        }
        let message = error.to_string();
        self.text.error_at(place, message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message))
    }
}

/// Turns the `.0` of each number into spaces, so that every place stays where it was.
fn without_zero_fractions(json: &str) -> String {
    let (mut bytes, mut in_string, mut index) = (json.as_bytes().to_vec(), false, 0);
    while index < bytes.len() {
        match bytes[index..] {
            [b'\\', ..] => index += 1,
            [b'"', ..] => in_string = !in_string,
            [b'.', b'0', b',' | b']' | b'}' | ..=b' ', ..] | [b'.', b'0'] if !in_string => {
                bytes[index..index + 2].fill(b' ')
            }
            _ => {}
        }
        index += 1;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The members of a JSON object, in the order of the file. A member that is `null` counts as missing.
pub(crate) struct JsonObject<'a> {
    whole: Json<'a>,
    members: Vec<(Cow<'a, str>, Json<'a>)>,
}

impl<'a> JsonObject<'a> {
    /// Every member, with those that are `null`.
    pub(crate) fn members(&self) -> impl Iterator<Item = (&str, Json<'a>)> {
        self.members.iter().map(|(name, value)| (&**name, *value))
    }

    pub(crate) fn member(&self, name: &str) -> Option<Json<'a>> {
        self.members().find(|&(other, value)| other == name && !value.is_null()).map(|(_, value)| value)
    }

    pub(crate) fn require_member(&self, name: &str) -> Result<Json<'a>> {
        self.member(name).ok_or_else(|| self.error(format_args!("this object has no `{name}`")))
    }

    pub(crate) fn get<T: Deserialize<'a>>(&self, name: &str) -> Result<Option<T>> {
        self.member(name).map(Json::read).transpose()
    }

    pub(crate) fn get_or<T: Deserialize<'a>>(&self, name: &str, default: T) -> Result<T> {
        Ok(self.get(name)?.unwrap_or(default))
    }

    pub(crate) fn require<T: Deserialize<'a>>(&self, name: &str) -> Result<T> {
        self.require_member(name)?.read()
    }

    /// Two members that go together, such as `x` and `y`.
    pub(crate) fn pair<T: Deserialize<'a>>(&self, first: &str, second: &str) -> Result<[T; 2]> {
        Ok([self.require(first)?, self.require(second)?])
    }

    pub(crate) fn pair_or<T: Deserialize<'a> + Copy>(&self, first: &str, second: &str, default: T) -> Result<[T; 2]> {
        Ok([self.get_or(first, default)?, self.get_or(second, default)?])
    }

    /// The items of an array member; none if it is missing.
    pub(crate) fn items(&self, name: &str) -> Result<Vec<Json<'a>>> {
        self.member(name).map_or(Ok(Vec::new()), Json::items)
    }

    /// The items of an array of objects; none if it is missing.
    pub(crate) fn objects(&self, name: &str) -> Result<Vec<JsonObject<'a>>> {
        self.items(name)?.into_iter().map(Json::object).collect()
    }

    /// The file that it stands in.
    pub(crate) fn source(&self) -> &'a Text {
        self.whole.text
    }

    pub(crate) fn error(&self, message: impl Display) -> Error {
        self.whole.error(message)
    }

    /// An error at the value of a member, or at the object if there is no such member.
    pub(crate) fn member_error(&self, name: &str, message: impl Display) -> Error {
        self.member(name).unwrap_or(self.whole).error(message)
    }
}

/// A name that is borrowed from the file unless it has escapes.
#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

struct Members<'a>(Vec<(Name<'a>, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
