//! Keeps each `VAR` of a story the same as the game's flag of that name.

use bladeink::ink_list::InkList;
use bladeink::ink_list_item::InkListItem;
use bladeink::story::Story;
use bladeink::value_type::ValueType;
use blitpunk::{Flags, Name};
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::marks::is_mark;
use crate::program::{Lists, Program};

/// A flag is text, which is read as the kind of value that the variable holds.
pub(crate) fn take_from(flags: &Flags, story: &mut Story, program: &Program) -> Result<(), Fault> {
    for (flag, text) in flags.iter().map(|(flag, text)| (flag, text.as_str())) {
        let is_shared = program.variables.binary_search_by(|name| name.as_str().cmp(flag.as_str())).is_ok();
        let Some(old) = story.get_variable(flag.as_str()).filter(|_| is_shared) else { continue };
        let new = match &old {
            _ if as_text(&old).is_none_or(|old| old == text) => continue,
            ValueType::Bool(_) => Ok(flags.is_on(flag).into()),
            ValueType::Int(_) | ValueType::Float(_) => number(text, &old).ok_or("a number"),
            ValueType::List(old) => list(text, old, &program.lists).ok_or("items of a list"),
            _ => Ok(text.replace(is_mark, "").as_str().into()),
        };
        let new = new.map_err(|wanted| {
            let fault = Fault::new(format_args!("the game's flag `{flag}` is {text:?}, and the story needs {wanted}"));
            fault.in_knot("").at_name(flag.as_str())
        });
        story.set_variable(flag.as_str(), &new?)?;
    }
    Ok(())
}

pub(crate) fn give_to(flags: &mut Flags, story: &Story, program: &Program) {
    for name in &program.variables {
        if let Some(text) = story.get_variable(name).as_ref().and_then(as_text) {
            flags.set(name, Name::new(&text));
        }
    }
}

/// The runtime does not save which lists an empty variable belongs to, which `LIST_ALL` needs.
pub(crate) fn keep_origins(story: &Story, program: &Program, state: &mut Value) {
    for name in &program.variables {
        if let Some(ValueType::List(list)) = story.get_variable(name).filter(|_| !program.lists.is_empty()) {
            let mut origins = list.get_origin_names();
            origins.sort();
            origins.dedup();
            if list.items.is_empty() && !origins.is_empty() {
                state["variablesState"][name] = json!({ "list": {}, "origins": origins });
            }
        }
    }
}

/// A variable that holds a knot is not shared.
fn as_text(value: &ValueType) -> Option<String> {
    Some(match value {
        ValueType::Bool(truth) => truth.to_string(),
        ValueType::Int(whole) => whole.to_string(),
        ValueType::Float(number) => number.to_string(),
        ValueType::List(list) => list.to_string(),
        other => other.get::<&str>()?.to_owned(),
    })
}

fn number(text: &str, old: &ValueType) -> Option<ValueType> {
    let text = if text.is_empty() { "0" } else { text };
    let whole = text.parse().ok().filter(|_| matches!(old, ValueType::Int(_))).map(ValueType::Int);
    whole.or(text.parse().ok().filter(|number: &f32| number.is_finite()).map(ValueType::Float))
}

/// Names with commas between them. Where two lists have a name, it is from one that the variable belongs to.
fn list(text: &str, old: &InkList, lists: &Lists) -> Option<ValueType> {
    let (mut list, origins) = (InkList::new(), old.get_origin_names());
    for written in text.split(',').map(str::trim).filter(|name| !name.is_empty()) {
        let (named, item) = written.split_once('.').map_or((None, written), |(list, item)| (Some(list), item));
        let having =
            lists.iter().filter(|(list, items)| items.contains_key(item) && named.is_none_or(|named| named == *list));
        let (origin, items) = having.min_by_key(|(list, _)| !origins.contains(list))?;
        list.items.insert(InkListItem::new(Some(origin.clone()), item.to_owned()), items[item]);
    }
    Some(list.into())
}
