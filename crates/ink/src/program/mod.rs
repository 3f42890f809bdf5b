//! A compiled story: Ink's JSON, in which a container is an array whose last element holds its named parts.

mod arithmetic;
mod declarations;
mod names;
pub(crate) mod natives;
mod rewrite;

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use xxhash_rust::xxh3::xxh3_64;

use crate::fault::Fault;

/// The container that gives each `VAR` its first value.
const DECLARATIONS: &str = "global decl";

/// The items of each `LIST`, with their values.
pub(crate) type Lists = BTreeMap<String, BTreeMap<String, i32>>;

pub(crate) struct Program {
    root: Value,
    /// What the runtime loads.
    pub(crate) json: String,
    /// Another for each edit.
    pub(crate) version: u64,
    pub(crate) lists: Lists,
    /// Those of the writer's, in order of their names.
    pub(crate) variables: Vec<String>,
    /// Each that has no value in it, and its knot.
    pub(crate) tags: Vec<(String, String)>,
}

impl Program {
    pub(crate) fn new(mut story: Value) -> Result<Program, Vec<Fault>> {
        let lists = declarations::lists(&story).map_err(|fault| vec![fault])?;
        let root = story.get_mut("root").filter(|root| root.as_array().is_some_and(|root| !root.is_empty()));
        let root = root.ok_or_else(|| vec![Fault::new("this is not an Ink story, since it has no `root`")])?;
        declarations::qualify_items(root, &lists);
        let variables = declarations::prepare(root).map_err(|fault| vec![fault])?;
        let (tags, faults) = names::survey(root, &variables, &lists);
        if !faults.is_empty() {
            return Err(faults);
        }
        rewrite::story(root);
        let json = story.to_string();
        Ok(Program { root: story["root"].take(), version: xxh3_64(json.as_bytes()), json, lists, variables, tags })
    }

    /// With the functions.
    pub(crate) fn knots(&self) -> impl Iterator<Item = &str> {
        knots(&self.root).map(|(name, _)| name)
    }

    /// The `knot` or `knot.stitch` that a path lies in, if the story has it. At the top of the story it is empty.
    pub(crate) fn knot_of<'a>(&self, path: &'a str) -> &'a str {
        let is_writers = |part: &&str| !part.contains(['-', '$', ' ']) && part.parse::<usize>().is_err();
        let mut knot = "";
        for part in path.split('.').take(2).take_while(is_writers) {
            let longer = &path[..knot.len() + usize::from(!knot.is_empty()) + part.len()];
            if self.container(longer).is_none() {
                break;
            }
            knot = longer;
        }
        knot
    }

    pub(crate) fn container(&self, path: &str) -> Option<&[Value]> {
        let found = path.split('.').filter(|part| !part.is_empty()).try_fold(&self.root, child)?;
        found.as_array().map(Vec::as_slice)
    }

    /// A divert that leads nowhere. The runtime refuses a story that has one, but does not say which.
    pub(crate) fn lost_divert(&self) -> Option<Fault> {
        content(&self.root).iter().map(|top| ("", top)).chain(knots(&self.root)).find_map(|(knot, container)| {
            let mut targets = Vec::new();
            each_container(container, &mut |nodes| {
                let diverts = nodes.iter().filter(|node| node.get("var").is_none());
                targets.extend(
                    diverts.filter_map(|node| ["->", "->t->", "f()"].iter().find_map(|kind| node.get(kind)?.as_str())),
                );
            });
            let is_lost = |path: &&str| !path.starts_with('.') && path.split('.').try_fold(&self.root, child).is_none();
            let path = targets.into_iter().find(is_lost)?;
            Some(Fault::new(format_args!("there is no knot, stitch or label `{path}`")).in_knot(knot).at_name(path))
        })
    }

    /// A knot starts by taking each from the stack.
    pub(crate) fn parameters(&self, knot: &str) -> usize {
        self.container(knot).unwrap_or_default().iter().take_while(|node| node.get("temp=").is_some()).count()
    }

    /// A number that stays the same while the path leads to the same place: while nothing is put in or taken out
    /// before it. Other words or numbers do not change it.
    pub(crate) fn landmark(&self, path: &str) -> Option<u64> {
        let (mut node, mut outline) = (Some(&self.root), String::new());
        for part in path.split('.').filter(|part| !part.is_empty()) {
            let siblings = content(node?);
            // The compiler numbers choices and gathers: `c-0`.
            let before = part.parse().unwrap_or(if part.contains('-') { siblings.len() } else { 0 });
            siblings.get(..before)?.iter().for_each(|sibling| outline.extend([kind_of(sibling), " "]));
            node = child(node?, part);
        }
        node.map(|_| xxh3_64(outline.as_bytes()))
    }
}

fn kind_of(node: &Value) -> &str {
    match node {
        Value::String(text) if text.starts_with('^') => "^",
        Value::String(command) => command,
        Value::Object(fields) => fields.keys().min().map_or("", String::as_str),
        Value::Array(_) => "[",
        _ => "0",
    }
}

fn content(container: &Value) -> &[Value] {
    container.as_array().and_then(|nodes| nodes.split_last()).map_or(&[], |(_, content)| content)
}

fn named(container: &Value) -> Option<&Map<String, Value>> {
    container.as_array()?.last()?.as_object()
}

fn knots(root: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let parts = named(root).into_iter().flatten().map(|(name, part)| (name.as_str(), part));
    parts.filter(|(name, part)| part.is_array() && *name != DECLARATIONS)
}

fn child<'a>(container: &'a Value, part: &str) -> Option<&'a Value> {
    if let Ok(index) = part.parse::<usize>() {
        return content(container).get(index);
    }
    let is_called_so = |node: &&Value| named(node).and_then(|fields| fields.get("#n")).is_some_and(|name| name == part);
    named(container).and_then(|parts| parts.get(part)).or_else(|| content(container).iter().find(is_called_so))
}

/// Calls `visit` with the content of this container and of each within it.
fn each_container<'a>(container: &'a Value, visit: &mut dyn FnMut(&'a [Value])) {
    visit(content(container));
    let inner = content(container).iter().chain(named(container).into_iter().flat_map(Map::values));
    inner.filter(|node| node.is_array()).for_each(|node| each_container(node, visit));
}
