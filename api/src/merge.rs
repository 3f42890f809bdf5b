//! Joins the rustdoc JSON of several crates into that of one.
//!
//! rustdoc does not follow a re-export into another crate, so without this `Color` would be a name with no methods.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

/// The first crate, with the items of all.
pub fn merge(mut crates: Vec<Value>) -> Value {
    let mut ids = Ids::default();
    let (mut index, mut paths) = (Map::new(), Map::new());
    for (number, krate) in crates.iter().enumerate() {
        let mut renumber = |id| ids.shared(number, id, &krate["paths"]);
        for (id, summary) in entries(&krate["paths"]) {
            paths.insert(renumber(id).to_string(), summary.clone());
        }
        for (id, item) in entries(&krate["index"]).filter(|(_, item)| item["crate_id"] == 0) {
            let mut item = item.clone();
            renumber_within(&mut item["inner"], &mut renumber);
            item["id"] = renumber(id).into();
            index.insert(renumber(id).to_string(), item);
        }
    }
    let mut merged = crates.swap_remove(0);
    merged["root"] = ids.shared(0, merged["root"].as_u64().expect("a crate has a root"), &merged["paths"]).into();
    merged["index"] = index.into();
    merged["paths"] = paths.into();
    merged
}

/// Gives an item the same number whichever crate mentions it.
#[derive(Default)]
struct Ids(BTreeMap<String, u64>);

impl Ids {
    fn shared(&mut self, krate: usize, id: u64, paths: &Value) -> u64 {
        let name = match paths.get(id.to_string()) {
            Some(summary) => format!("{} {}", summary["kind"], summary["path"]),
            None => format!("{krate} {id}"),
        };
        let next = self.0.len() as u64;
        *self.0.entry(name).or_insert(next)
    }
}

fn entries(table: &Value) -> impl Iterator<Item = (u64, &Value)> {
    table.as_object().into_iter().flatten().map(|(id, entry)| (id.parse().expect("an id is a number"), entry))
}

/// Every number in an item's `inner` is an id.
fn renumber_within(value: &mut Value, renumber: &mut impl FnMut(u64) -> u64) {
    match value {
        Value::Number(id) => *id = renumber(id.as_u64().expect("an id is a whole number")).into(),
        Value::Array(values) => values.iter_mut().for_each(|value| renumber_within(value, renumber)),
        Value::Object(fields) => fields.values_mut().for_each(|value| renumber_within(value, renumber)),
        _ => {}
    }
}
