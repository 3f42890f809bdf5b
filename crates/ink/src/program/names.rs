//! Finds a story's tags, and the unknown names that the compiler lets through.

use std::collections::BTreeSet;

use blitpunk::Error;
use serde_json::Value;

use super::{DECLARATIONS, Lists, child, content, each_container, knots};
use crate::fault::Fault;
use crate::limits::FAULTS;

/// The tags that have no value in them, each with its knot, and the faults.
pub(super) fn survey(root: &Value, variables: &[String], lists: &Lists) -> (Vec<(String, String)>, Vec<Fault>) {
    let items = lists
        .iter()
        .flat_map(|(list, items)| items.keys().flat_map(move |item| [item.clone(), format!("{list}.{item}")]));
    let (globals, items) = (variables.iter().map(String::as_str).collect(), items.collect());
    let mut survey = Survey {
        globals,
        items,
        knots: knots(root).map(|(name, _)| name).collect(),
        tags: Vec::new(),
        faults: Vec::new(),
    };
    let top = content(root).iter().chain(child(root, DECLARATIONS)).filter(|node| node.is_array());
    top.map(|container| ("", container)).chain(knots(root)).for_each(|(name, knot)| survey.knot(name, knot));
    (survey.tags, survey.faults)
}

struct Survey<'a> {
    globals: BTreeSet<&'a str>,
    items: BTreeSet<String>,
    knots: BTreeSet<&'a str>,
    tags: Vec<(String, String)>,
    faults: Vec<Fault>,
}

fn field<'a>(node: &'a Value, name: &str) -> Option<&'a str> {
    node.get(name)?.as_str()
}

impl Survey<'_> {
    fn knot(&mut self, name: &str, knot: &Value) {
        let (mut temporaries, mut reported) = (BTreeSet::new(), BTreeSet::new());
        each_container(knot, &mut |nodes| {
            temporaries
                .extend(nodes.iter().filter(|node| node.get("re").is_none()).filter_map(|node| field(node, "temp=")));
        });
        each_container(knot, &mut |nodes| {
            for (index, node) in nodes.iter().enumerate() {
                // Before version 21, a tag was one instruction.
                let tag = match &nodes[index..] {
                    [open, Value::String(text), close, ..] if open == "#" && close == "/#" => text.strip_prefix('^'),
                    _ => field(node, "#"),
                };
                self.tags.extend(tag.map(|tag| (tag.trim().to_owned(), name.to_owned())));
                if self.faults.len() < FAULTS {
                    let fault =
                        self.fault_in(node, &temporaries).filter(|fault| reported.insert(fault.message.clone()));
                    self.faults.extend(fault.map(|fault| fault.in_knot(name)));
                }
            }
        });
    }

    fn fault_in(&self, node: &Value, temporaries: &BTreeSet<&str>) -> Option<Fault> {
        let unknown = |what: &str, name: &str, known: &mut dyn Iterator<Item = &str>| {
            let error = Error::new(format_args!("there is no {what} `{name}`"));
            Fault::from(error.suggesting(name, known.filter(|other| !other.starts_with('$')))).at_name(name)
        };
        let is_known = |name: &str| {
            name.starts_with('$')
                || temporaries.contains(name)
                || self.globals.contains(name)
                || self.items.contains(name)
        };
        if let Some(name) =
            ["VAR?", "VAR=", "temp="].iter().find_map(|kind| field(node, kind)).filter(|name| !is_known(name))
        {
            return Some(unknown("variable", name, &mut self.globals.iter().chain(temporaries).copied()));
        }
        if let Some(name) = node
            .get("list")
            .and_then(Value::as_object)
            .and_then(|items| items.keys().find(|item| !self.items.contains(*item)))
        {
            return Some(unknown("item", name, &mut self.items.iter().map(String::as_str)));
        }
        if let Some(name) = field(node, "x()").filter(|name| !self.knots.contains(name)) {
            let fault = Fault::new(format_args!("the `EXTERNAL` function `{name}` has no body in Ink")).at_name(name);
            return Some(fault.helped("write one, and reach the game through a variable or a `# cmd:` tag"));
        }
        let called = field(node, "f()").filter(|name| node.get("var").is_none() && !name.contains('.'));
        called
            .filter(|name| !self.knots.contains(name))
            .map(|name| unknown("function", name, &mut self.knots.iter().copied()))
    }
}
