//! Names the field in which two states differ.

use blitpunk_content::{Error, Result};
use rmpv::Value;

use super::game::Starter;
use super::machine::{Machine, State};
use super::{Config, IS_ON_THE_WEB, Replay, stored};

/// How many characters of a value a message quotes.
const QUOTED: usize = 60;

/// A state's serde form, as a tree with the names of its fields.
pub(super) fn tree(state: &State) -> Result<Value> {
    let read = |bytes: Vec<u8>| stored::tree(&mut &bytes[..]).map_err(Error::new);
    let timeline = read(stored::to_bytes(&state.timeline).map_err(Error::new)?)?;
    Ok(Value::Map(vec![("game".into(), read(state.game.to_bytes()?)?), ("tick".into(), timeline)]))
}

/// The end of a sentence that says where `now` first differs from `before`, or nothing if no field shows it.
pub(super) fn in_which_field(before: &State, now: &State) -> String {
    if IS_ON_THE_WEB {
        return String::new();
    }
    let trees = tree(before).ok().zip(tree(now).ok());
    trees
        .and_then(|(before, now)| difference(&before, &now))
        .map_or_else(String::new, |(path, how)| format!(", in which `{}` {how}", path.trim_start_matches('.')))
}

/// The path to the first value that differs, and how it does.
pub(super) fn difference(before: &Value, now: &Value) -> Option<(String, String)> {
    let same = match (before, now) {
        (Value::Array(before), Value::Array(now)) => {
            let inner = before.iter().zip(now).enumerate().find_map(|(index, (before, now))| {
                difference(before, now).map(|(path, how)| (format!("[{index}]{path}"), how))
            });
            let length = || (String::new(), format!("has a length of {} and not {}", now.len(), before.len()));
            return inner.or_else(|| (before.len() != now.len()).then(length));
        }
        (Value::Map(before), Value::Map(now)) if keys(before).eq(keys(now)) => {
            return before.iter().zip(now).find_map(|((key, before), (_, now))| {
                let (path, how) = difference(before, now)?;
                Some((key.as_str().map_or_else(|| format!("[{key}]{path}"), |field| format!(".{field}{path}")), how))
            });
        }
        // As in the state hash, every NaN is the same and the two zeros are not.
        (Value::F32(_) | Value::F64(_), _) => before.to_string() == now.to_string(),
        _ => before == now,
    };
    (!same).then(|| (String::new(), format!("is {} and not {}", quoted(now), quoted(before))))
}

fn keys(map: &[(Value, Value)]) -> impl Iterator<Item = &Value> {
    map.iter().map(|(key, _)| key)
}

fn quoted(value: &Value) -> String {
    let text = if value.is_nil() { "None".to_owned() } else { value.to_string() };
    text.char_indices().nth(QUOTED).map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
}

/// For a replay that has diverged by `until` on the second config's content: if it holds on the first's, both states
/// are at hand, and this says on which very tick and in which field they part.
pub(super) fn between_contents(configs: [&Config; 2], starter: Starter, replay: &Replay, until: u32) -> Option<Error> {
    let [mut recorded, mut changed] = {
        let [recorded, changed] = configs.map(|config| Machine::start(config, replay.launch(), starter).ok());
        [recorded?, changed?]
    };
    while recorded.hash().ok()? == changed.hash().ok()? {
        if recorded.ticks() == until {
            return None;
        }
        replay.journal.play(&mut recorded).and(replay.journal.play(&mut changed)).ok()?;
    }
    let field = in_which_field(&recorded.snapshot(), &changed.snapshot());
    while recorded.ticks() < until {
        replay.journal.play(&mut recorded).ok()?;
    }
    replay.verify(&mut recorded).ok()?;
    Some(Error::new(format!("the changed content first gives another state at tick {}{field}", changed.ticks())))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Serialize;

    use super::*;

    #[derive(Serialize)]
    enum Unit {
        Tank { heat: f32 },
        Wreck,
    }

    fn told<T: Serialize>(before: T, now: T) -> Option<String> {
        let tree = |value| stored::tree(&mut &stored::to_bytes(&value).unwrap()[..]).unwrap();
        difference(&tree(before), &tree(now)).map(|(path, how)| format!("{path} {how}"))
    }

    #[test]
    fn the_first_difference_is_named_by_its_path() {
        let tank = |heat| Unit::Tank { heat };
        let hotter = told([tank(1.0), tank(2.0)], [tank(1.0), tank(2.5)]);
        assert_eq!(hotter.unwrap(), "[1].Tank.heat is 2.5 and not 2");
        assert_eq!(told(Some(Unit::Wreck), None).unwrap(), r#" is None and not "Wreck""#);
        assert_eq!(told(vec![1], vec![1, 2]).unwrap(), " has a length of 2 and not 1");
        assert_eq!(told(BTreeMap::from([(7, 1)]), BTreeMap::from([(7, 2)])).unwrap(), "[7] is 2 and not 1");
    }

    #[test]
    fn floats_differ_as_they_do_in_the_hash() {
        assert_eq!(told(f32::NAN, -f32::NAN), None);
        assert_eq!(told(0.0_f32, -0.0).unwrap(), " is -0 and not 0");
    }
}
