//! Names the field in which two states differ.

use rmpv::Value;

use super::stored::unwrapped;

/// How many characters of a value a message quotes.
const QUOTED: usize = 60;

/// The end of a sentence that says where `now` first differs from `before`, or nothing if they do not.
pub(super) fn in_which_field(before: &Value, now: &Value) -> String {
    difference(before, now)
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
        // As in the state hash, every NaN is the same, and so are the two zeros.
        (Value::F32(_) | Value::F64(_), Value::F32(_) | Value::F64(_)) => {
            before.as_f64() == now.as_f64() || [before, now].iter().all(|value| value.as_f64().is_some_and(f64::is_nan))
        }
        _ => before == now,
    };
    (!same).then(|| (String::new(), format!("is {} and not {}", quoted(now), quoted(before))))
}

fn keys(map: &[(Value, Value)]) -> impl Iterator<Item = &Value> {
    map.iter().map(|(key, _)| key)
}

fn quoted(value: &Value) -> String {
    let text = match unwrapped(value) {
        Some(inner) => format!("Some({})", quoted(inner)),
        None if value.is_nil() => "None".to_owned(),
        None => value.to_string(),
    };
    text.char_indices().nth(QUOTED).map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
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
        let tree = |value| crate::machine::stored::to_tree(&value).unwrap();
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
        assert_eq!(told(0.0_f32, -0.0), None);
        assert_eq!(told(0.0, f32::NAN).unwrap(), " is NaN and not 0");
    }
}
