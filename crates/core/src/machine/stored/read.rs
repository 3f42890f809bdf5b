use rmpv::Value;
use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Unexpected, Visitor};

use super::write::unwrapped;

#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub(super) &'a Value);

type Items<'a> = std::iter::Map<std::slice::Iter<'a, Value>, fn(&Value) -> Node<'_>>;
type Entries<'a> = std::iter::Map<std::slice::Iter<'a, (Value, Value)>, fn(&(Value, Value)) -> (Node<'_>, Node<'_>)>;

impl<'a> Node<'a> {
    fn unfit(self, wanted: &str) -> Error {
        let found = match self.0 {
            Value::Array(_) => Unexpected::Seq,
            Value::Map(_) => Unexpected::Map,
            other => Unexpected::Other(&other.to_string()),
        };
        Error::invalid_type(found, &wanted)
    }

    fn items(self) -> Result<SeqDeserializer<Items<'a>, Error>, Error> {
        let items = self.0.as_array().ok_or_else(|| self.unfit("a list"))?;
        Ok(SeqDeserializer::new(items.iter().map(|item| Node(item))))
    }

    fn entries(self) -> Result<MapDeserializer<'a, Entries<'a>, Error>, Error> {
        let entries = self.0.as_map().ok_or_else(|| self.unfit("fields"))?;
        Ok(MapDeserializer::new(entries.iter().map(|(key, value)| (Node(key), Node(value)))))
    }

    fn text(self) -> Result<&'a str, Error> {
        self.0.as_str().ok_or_else(|| self.unfit("text"))
    }

    fn inside_some(self) -> Self {
        Node(unwrapped(self.0).unwrap_or(self.0))
    }

    /// Numbers of 128 bits are stored as their bytes.
    fn wide(self) -> Option<[u8; 16]> {
        self.0.as_slice()?.try_into().ok()
    }
}

impl<'a> IntoDeserializer<'a, Error> for Node<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Defines `Deserializer` methods, each from the types of its hints and its body.
macro_rules! read {
    ($node:ident, $visitor:ident; $($($method:ident($($hint:ty),*))|+ => $body:expr,)*) => {
        $($(fn $method<V: Visitor<'a>>(self, $(_: $hint,)* $visitor: V) -> Result<V::Value, Error> {
            let $node = self;
            $body
        })+)*
    };
}

impl<'a> Deserializer<'a> for Node<'a> {
    type Error = Error;

    read! { node, visitor;
        deserialize_any() => match node.0 {
            Value::Nil => visitor.visit_unit(),
            &Value::Boolean(truth) => visitor.visit_bool(truth),
            Value::Integer(whole) => match whole.as_u64() {
                Some(natural) => visitor.visit_u64(natural),
                None => visitor.visit_i64(whole.as_i64().unwrap_or_default()),
            },
            &Value::F32(number) => visitor.visit_f32(number),
            &Value::F64(number) => visitor.visit_f64(number),
            Value::String(_) => visitor.visit_borrowed_str(node.text()?),
            Value::Binary(bytes) | Value::Ext(_, bytes) => visitor.visit_borrowed_bytes(bytes),
            value if unwrapped(value).is_some() => visitor.visit_some(node.inside_some()),
            Value::Array(_) => node.deserialize_seq(visitor),
            Value::Map(_) => node.deserialize_map(visitor),
        },
        deserialize_i128() => visitor.visit_i128(i128::from_be_bytes(node.wide().ok_or_else(|| node.unfit("i128"))?)),
        deserialize_u128() => visitor.visit_u128(u128::from_be_bytes(node.wide().ok_or_else(|| node.unfit("u128"))?)),
        deserialize_str() | deserialize_string() | deserialize_identifier() => visitor.visit_borrowed_str(node.text()?),
        deserialize_option() => match node.0 {
            Value::Nil => visitor.visit_none(),
            _ => visitor.visit_some(node.inside_some()),
        },
        deserialize_unit() | deserialize_unit_struct(&str) | deserialize_ignored_any() => (node, visitor.visit_unit()).1,
        deserialize_newtype_struct(&str) => visitor.visit_newtype_struct(node),
        deserialize_seq() | deserialize_tuple(usize) | deserialize_tuple_struct(&str, usize) =>
            node.items()?.deserialize_any(visitor),
        deserialize_map() | deserialize_struct(&str, &[&str]) => visitor.visit_map(node.entries()?),
        deserialize_enum(&str, &[&str]) => {
            // A variant with no content is stored as its name alone.
            let (name, content) = match node.0.as_map().map(Vec::as_slice) {
                Some([(name, content)]) => (name, content),
                _ => (node.0, &Value::Nil),
            };
            let variant = MapDeserializer::new([(Node(name), Node(content))].into_iter());
            visitor.visit_enum(MapAccessDeserializer::new(variant))
        },
    }

    serde::forward_to_deserialize_any! { <V: Visitor<'a>> bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf }

    fn is_human_readable(&self) -> bool {
        false
    }
}
