//! The functions that take the place of some of the runtime's instructions.
//!
//! None keeps anything beyond one sum, since the runtime runs ahead of a line and then goes back.

use std::cell::Cell;
use std::rc::Rc;

use bladeink::ink_list::InkList;
use bladeink::story::Story;
use bladeink::story::error::StoryError;
use bladeink::story::external_functions::ExternalFunctionError;
use bladeink::value_type::ValueType;
use blitpunk::Random;

use super::arithmetic;
use crate::limits::TEXT;
use crate::marks;

/// Variables of ours in every story: the seed of its random numbers, and how many it has drawn.
pub(crate) const SEED: &str = "$seed";
pub(super) const ROLLS: &str = "$rolls";

/// Each is `$` and the instruction that it stands for, but for `$right` and `$mark`.
const NAMES: [&str; 14] = [
    "$+",
    "$-",
    "$*",
    "$/",
    "$%",
    "$POW",
    "$right",
    "$mark",
    "$/str",
    "$LIST_MIN",
    "$LIST_MAX",
    "$rnd",
    "$lrnd",
    "$seq",
];

pub(crate) fn bind(story: &mut Story) -> Result<(), StoryError> {
    let right = Rc::new(Cell::new(None));
    NAMES.into_iter().try_for_each(|name| {
        let right = right.clone();
        let function = move |name: &str, arguments: &[ValueType]| {
            call(&name[1..], arguments, &right).map(Some).map_err(ExternalFunctionError::new)
        };
        story.bind_external_function(name, function, true)
    })
}

fn call(name: &str, arguments: &[ValueType], right: &Cell<Option<ValueType>>) -> Result<ValueType, String> {
    use ValueType::{Int, List};
    Ok(match (name, arguments) {
        // The runtime's own `+` or `-` follows. For numbers it is left to add 0, and for texts and lists all the work.
        ("+" | "-", [one, other]) => match arithmetic::apply(name, one, other) {
            Some(result) => result?,
            None => {
                short_enough(length(one) + length(other))?;
                right.set(Some(other.clone()));
                one.clone()
            }
        },
        ("right", []) => right.take().unwrap_or(Int(0)),
        ("*" | "/" | "%" | "POW", [one, other]) => {
            arithmetic::apply(name, one, other).ok_or_else(|| format!("`{name}` needs two numbers"))??
        }
        ("/str", [text]) => {
            let text = marks::plain(text.get::<&str>().unwrap_or_default());
            short_enough(text.len()).map(|()| text.as_str().into())?
        }
        // A line with only an empty value must stay empty, or glue would stop at it.
        ("mark", [List(list), _]) if list.items.is_empty() => "".into(),
        ("mark", [value, _]) if value.get::<&str>().is_some_and(|text| text.trim_ascii().is_empty()) => "".into(),
        ("mark", [_, mark]) => mark.clone(),
        ("LIST_MIN", [List(list)]) => item(list, |_| 0),
        ("LIST_MAX", [List(list)]) => item(list, |count| count - 1),
        ("lrnd", [List(list), Int(seed), Int(roll)]) => item(list, |count| dice(*seed, *roll).range(0..count)),
        ("rnd", [Int(least), Int(most), Int(seed), Int(roll)]) if least <= most => {
            Int(dice(*seed, *roll).range(*least..=*most))
        }
        ("rnd", _) => return Err("`RANDOM` needs two whole numbers, the smaller first".into()),
        ("seq", &[Int(visits @ 0..), Int(count @ 1..=0xffff), Int(sequence), Int(seed)]) => {
            let mut order: Vec<i32> = (0..count).collect();
            dice(seed ^ sequence.wrapping_mul(0x9e37_79b9_u32 as i32), !(visits / count)).shuffle(&mut order);
            Int(order[(visits % count) as usize])
        }
        ("lrnd", _) => return Err("`LIST_RANDOM` needs a list".into()),
        ("LIST_MIN" | "LIST_MAX", _) => return Err(format!("`{name}` needs a list")),
        _ => return Err(format!("the story is damaged at an instruction `{name}`")),
    })
}

/// The engine's stream, which is promised to stay the same, as the runtime's is not.
fn dice(seed: i32, roll: i32) -> Random {
    Random::new(u64::from(seed as u32) << 32 | u64::from(roll as u32)).fork()
}

fn length(value: &ValueType) -> usize {
    value.get::<&str>().map_or(0, str::len)
}

fn short_enough(length: usize) -> Result<(), String> {
    if length > TEXT { Err(format!("a text has grown past the limit of {TEXT} bytes")) } else { Ok(()) }
}

/// One item, by its place in order. The runtime would take items of the same value in the order of a hash map.
fn item(list: &InkList, place: impl FnOnce(usize) -> usize) -> ValueType {
    let mut items: Vec<_> = list.items.iter().map(|(item, value)| (item.clone(), *value)).collect();
    items.sort_by_cached_key(|(item, value)| (*value, item.get_full_name()));
    match items.len() {
        0 => InkList::new().into(),
        count => InkList::from_single_element(items.swap_remove(place(count))).into(),
    }
}
