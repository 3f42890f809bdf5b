use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Marker;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Variant {
    Bare,
    Wrapping(Option<i8>),
    Pair(char, ()),
    Named { marker: Marker },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged {
    One { number: f32 },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Everything {
    variants: Vec<Variant>,
    extremes: (u64, i64, u128, i128, f64, bool),
    by_place: BTreeMap<(i32, i32), String>,
    address: Ipv4Addr,
    tagged: Tagged,
    #[serde(flatten)]
    rest: BTreeMap<String, u8>,
}

fn through_bytes<T: DeserializeOwned>(value: &impl Serialize) -> Result<T, Error> {
    let mut bytes = Vec::new();
    encode(&to_tree(value)?, &mut bytes);
    from_tree(&decode(&mut &bytes[..])?)
}

#[test]
fn every_kind_of_serde_value_comes_back_as_it_was() {
    use Variant::*;
    let everything = Everything {
        variants: vec![Bare, Wrapping(None), Wrapping(Some(-3)), Pair('é', ()), Named { marker: Marker }],
        extremes: (u64::MAX, i64::MIN, u128::MAX - 1, i128::MIN + 1, 0.1, true),
        by_place: [((1, -1), "door".to_owned())].into(),
        address: Ipv4Addr::LOCALHOST,
        tagged: Tagged::One { number: 0.1 },
        rest: [("extra".to_owned(), 7)].into(),
    };
    assert_eq!(through_bytes::<Everything>(&everything).unwrap(), everything);
}

#[test]
fn a_value_that_no_longer_fits_its_type_is_an_error() {
    let faults = [
        through_bytes::<u8>(&300).unwrap_err(),
        through_bytes::<(u8, u8)>(&[1, 2, 3]).unwrap_err(),
        through_bytes::<Variant>(&"Gone").unwrap_err(),
        through_bytes::<Everything>(&[1]).unwrap_err(),
        decode(&mut &[0xa5, b'c', b'u', b't'][..]).unwrap_err(),
    ];
    for (fault, word) in faults.iter().zip(["300", "length 3", "`Gone`", "expected fields", "I/O error"]) {
        assert!(fault.to_string().contains(word), "{fault}");
    }
}

#[test]
fn some_of_nothing_is_not_none() {
    type Nested = Vec<Option<Option<Option<()>>>>;
    let nested: Nested = vec![None, Some(None), Some(Some(None)), Some(Some(Some(())))];
    assert_eq!(through_bytes::<Nested>(&nested).unwrap(), nested);
    assert_eq!(through_bytes::<Option<Marker>>(&Some(Marker)).unwrap(), Some(Marker));
}

#[test]
fn some_of_nothing_survives_serde_s_own_buffering() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Order {
        Attack { target: Option<Option<u8>> },
    }
    for order in [None, Some(None), Some(Some(3))].map(|target| Order::Attack { target }) {
        assert_eq!(through_bytes::<Order>(&order).unwrap(), order);
    }
}

#[test]
fn a_field_that_has_become_an_option_keeps_its_value() {
    assert_eq!(through_bytes::<Option<u8>>(&7).unwrap(), Some(7));
}
