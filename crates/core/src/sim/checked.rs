//! Reading state whose fields must agree with each other. A save can be damaged, and serde checks only types.

/// Implements `Deserialize` as deriving it would, and then refuses a value whose `check` gives an error.
///
/// List the stored fields in the struct's own order, and after a `;` those that are skipped. A derive cannot be followed
/// by a check without giving the type a public method.
macro_rules! deserialize_checked {
    ($type:ident $(<$item:ident $(: $bound:path)?>)? {
        $($(#[cfg($condition:meta)])? $(#[serde $attribute:tt])* $field:ident: $field_type:ty),* $(,)? $(; $($skipped:ident),*)?
    }) => {
        impl<'de $(, $item $(: $bound)?)?> serde::Deserialize<'de> for $type $(<$item>)?
        $(where $item: serde::Deserialize<'de>)?
        {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(serde::Deserialize)]
                struct $type $(<$item>)? {
                    $($(#[cfg($condition)])? $(#[serde $attribute])* $field: $field_type),*
                }
                let $type { $($(#[cfg($condition)])? $field),* } = serde::Deserialize::deserialize(deserializer)?;
                let value = Self { $($(#[cfg($condition)])? $field,)* $($($skipped: Default::default(),)*)? };
                value.check().map_err(serde::de::Error::custom)?;
                Ok(value)
            }
        }
    };
}

pub(crate) use deserialize_checked;

/// What a type's `check` gives: nothing, or what is wrong, for the player to read.
pub(crate) type Checked = Result<(), &'static str>;

pub(crate) fn require(holds: bool, otherwise: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}
