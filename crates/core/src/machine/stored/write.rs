use rmpv::Value;
use serde::de::value::Error;
use serde::{Serialize, ser};

type Written<T = Value> = Result<T, Error>;

/// The type of extension that marks a `Some`.
const SOME: i8 = 1;

/// `Some(x)` is stored as `x`, so that a field can become an `Option`. Where that would read as something else, as
/// `Some(None)` and `Some(())` would, it is stored as a mark and then `x`.
fn some(value: Value) -> Value {
    let is_ambiguous = value.is_nil() || unwrapped(&value).is_some();
    if is_ambiguous { Value::Array(vec![Value::Ext(SOME, Vec::new()), value]) } else { value }
}

/// What is inside a marked `Some`.
pub(in crate::machine) fn unwrapped(value: &Value) -> Option<&Value> {
    match value.as_array()?.as_slice() {
        [Value::Ext(SOME, _), inner] => Some(inner),
        _ => None,
    }
}

fn in_variant(variant: Option<&str>, content: Value) -> Value {
    match variant {
        Some(name) => Value::Map(vec![(name.into(), content)]),
        None => content,
    }
}

pub(super) struct ToTree;

/// The parts of a sequence, a map or a struct so far. A map's keys and values take turns.
#[derive(Default)]
pub(super) struct Parts {
    variant: Option<&'static str>,
    values: Vec<Value>,
}

impl Parts {
    fn of_variant(name: &'static str) -> Written<Self> {
        Ok(Parts { variant: Some(name), values: Vec::new() })
    }

    /// Out of line, since it is called for every field of every type in a game.
    #[inline(never)]
    fn push(&mut self, field: Option<&str>, value: Written) -> Written<()> {
        self.values.extend(field.map(Value::from));
        self.values.push(value?);
        Ok(())
    }

    fn into_list(self) -> Written {
        Ok(in_variant(self.variant, Value::Array(self.values)))
    }

    fn into_map(self) -> Written {
        let mut values = self.values.into_iter();
        Ok(in_variant(self.variant, Value::Map(std::iter::from_fn(|| values.next().zip(values.next())).collect())))
    }
}

macro_rules! scalars {
    ($($method:ident: $scalar:ty),*) => {$(
        fn $method(self, value: $scalar) -> Written {
            Ok(value.into())
        }
    )*};
}

impl ser::Serializer for ToTree {
    type Ok = Value;
    type Error = Error;
    type SerializeSeq = Parts;
    type SerializeTuple = Parts;
    type SerializeTupleStruct = Parts;
    type SerializeTupleVariant = Parts;
    type SerializeMap = Parts;
    type SerializeStruct = Parts;
    type SerializeStructVariant = Parts;

    scalars!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_f32: f32);
    scalars!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_f64: f64);
    scalars!(serialize_bool: bool, serialize_str: &str, serialize_bytes: &[u8]);

    fn serialize_u128(self, value: u128) -> Written {
        self.serialize_bytes(&value.to_be_bytes())
    }

    fn serialize_i128(self, value: i128) -> Written {
        self.serialize_bytes(&value.to_be_bytes())
    }

    fn serialize_char(self, value: char) -> Written {
        Ok(value.to_string().into())
    }

    fn serialize_none(self) -> Written {
        Ok(Value::Nil)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self).map(some)
    }

    fn serialize_unit(self) -> Written {
        Ok(Value::Nil)
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        Ok(Value::Nil)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Written {
        Ok(name.into())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, name: &str, value: &T) -> Written {
        Ok(in_variant(Some(name), value.serialize(self)?))
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Parts> {
        Ok(Parts::default())
    }

    fn serialize_tuple(self, _: usize) -> Written<Parts> {
        Ok(Parts::default())
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Written<Parts> {
        Ok(Parts::default())
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, name: &'static str, _: usize) -> Written<Parts> {
        Parts::of_variant(name)
    }

    fn serialize_map(self, _: Option<usize>) -> Written<Parts> {
        Ok(Parts::default())
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Parts> {
        Ok(Parts::default())
    }

    fn serialize_struct_variant(self, _: &str, _: u32, name: &'static str, _: usize) -> Written<Parts> {
        Parts::of_variant(name)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

macro_rules! compounds {
    ($($compound:ident { $($method:ident($($field:ident)?)),* } => $end:ident,)*) => {$(
        impl ser::$compound for Parts {
            type Ok = Value;
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($field: &'static str,)? value: &T) -> Written<()> {
                self.push(None$(.or(Some($field)))?, value.serialize(ToTree))
            })*

            fn end(self) -> Written {
                self.$end()
            }
        }
    )*};
}

compounds! {
    SerializeSeq { serialize_element() } => into_list,
    SerializeTuple { serialize_element() } => into_list,
    SerializeTupleStruct { serialize_field() } => into_list,
    SerializeTupleVariant { serialize_field() } => into_list,
    SerializeMap { serialize_key(), serialize_value() } => into_map,
    SerializeStruct { serialize_field(name) } => into_map,
    SerializeStructVariant { serialize_field(name) } => into_map,
}
