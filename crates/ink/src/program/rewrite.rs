//! Replaces the instructions that the runtime would panic on, or carry out differently from run to run, and has each
//! value in a line [marked](crate::marks).
//!
//! One instruction becomes one instruction or one container, so every path in the story still leads where it did.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::natives::{ROLLS, SEED};
use super::{DECLARATIONS, each_container, knots};
use crate::marks::{END, NAME, PADDING, VALUE, is_mark};

pub(super) fn story(root: &mut Value) {
    let speaking = knots(root).filter(|(_, knot)| !returns_a_value(knot)).map(|(name, _)| name.to_owned()).collect();
    Rewriter { speaking, shuffles: 0 }.container(root, false);
}

fn returns_a_value(function: &Value) -> bool {
    let mut does = false;
    each_container(function, &mut |nodes| does |= nodes.windows(3).any(|end| end[2] == "~ret" && end[0] != "void"));
    does
}

fn call(name: &str, arguments: u8) -> Value {
    json!({ "x()": format!("${name}"), "exArgs": arguments })
}

struct Rewriter {
    /// The functions that give no value, but write the writer's own words.
    speaking: BTreeSet<String>,
    shuffles: i32,
}

impl Rewriter {
    fn container(&mut self, container: &mut Value, mut is_in_sum: bool) {
        let Some((parts, nodes)) = container.as_array_mut().and_then(|nodes| nodes.split_last_mut()) else { return };
        let choices = texts_of_choices(nodes);
        // Each is judged by what stood before it, so none is replaced until the end.
        let mut replacements = Vec::new();
        for index in 0..nodes.len() {
            self.container(&mut nodes[index], is_in_sum);
            let Some(instruction) = nodes[index].as_str() else { continue };
            let is_fixed = |close: usize| {
                close >= 2
                    && nodes.get(close).is_some_and(|node| node == "/str")
                    && nodes[close - 2] == "str"
                    && nodes[close - 1].is_string()
            };
            let replacement = match instruction {
                "out" => self.output(index.checked_sub(1).map(|before| &nodes[before])),
                // A text that is a value may be compared, so it must have no marks.
                "/str" if !choices.contains(&index) && !is_fixed(index) => Some(json!(["/str", call("/str", 1), null])),
                text if text.starts_with('^') => padded(text).filter(|_| !is_in_sum && !is_fixed(index + 1)),
                other => self.instruction(other),
            };
            is_in_sum = matches!(instruction, "ev" | "/str") || is_in_sum && !matches!(instruction, "/ev" | "str");
            replacements.extend(replacement.map(|node| (index, node)));
        }
        replacements.into_iter().for_each(|(index, node)| nodes[index] = node);
        for (_, part) in parts.as_object_mut().into_iter().flatten().filter(|(name, _)| *name != DECLARATIONS) {
            self.container(part, false);
        }
    }

    fn output(&self, before: Option<&Value>) -> Option<Value> {
        let field = |name: &str| before?.get(name)?.as_str();
        let function = field("f()").or(field("x()"));
        if function.is_some_and(|function| self.speaking.contains(function)) || before? == "srnd" {
            return None;
        }
        let (open, close) = (format!("^{NAME}{}{VALUE}", field("VAR?").unwrap_or_default()), format!("^{END}"));
        Some(match function {
            // It may have given nothing this time, which cannot be passed to a function of ours.
            Some(_) => json!([open, "out", "out", close, "out", null]),
            None => json!(["du", open, call("mark", 2), "out", "du", "out", close, call("mark", 2), "out", null]),
        })
    }

    fn instruction(&mut self, name: &str) -> Option<Value> {
        let set = |variable| json!({ "VAR=": variable, "re": true });
        let roll = |count| json!([{ "VAR?": SEED }, { "VAR?": ROLLS }, 1, call("+", 2), "du", set(ROLLS), call(name, count), null]);
        Some(match name {
            "+" | "-" => json!([call(name, 2), call("right", 0), name, null]),
            "*" | "/" | "%" | "POW" => call(name, 2),
            "_" => json!([-1, call("*", 2), null]),
            "LIST_MIN" | "LIST_MAX" => call(name, 1),
            "rnd" => roll(4),
            "lrnd" => roll(3),
            "srnd" => json!(["INT", set(SEED), 0, set(ROLLS), "void", null]),
            "seq" => {
                self.shuffles += 1;
                json!([self.shuffles, { "VAR?": SEED }, call(name, 4), null])
            }
            _ => return None,
        })
    }
}

/// With padding after its last letter, if that needs any.
fn padded(text: &str) -> Option<Value> {
    let (words, spaces) = text.split_at(text.trim_end().len());
    let needs = words.ends_with(|last: char| !last.is_ascii() && !is_mark(last));
    needs.then(|| json!(format!("{words}{PADDING}{spaces}")))
}

/// The place of each `/str` that ends the text of a choice. That is the first one or two texts since the last `ev`.
fn texts_of_choices(nodes: &[Value]) -> BTreeSet<usize> {
    let (mut found, mut ends, mut depth) = (BTreeSet::new(), Vec::new(), 0_usize);
    for (index, node) in nodes.iter().enumerate() {
        match node.as_str() {
            Some("ev") if depth == 0 => ends.clear(),
            Some("str") => depth += 1,
            Some("/str") => {
                depth = depth.saturating_sub(1);
                ends.extend((depth == 0).then_some(index));
            }
            _ => {
                // The flags 2 and 4 say that there is text before and within the square brackets.
                let texts = node.get("flg").and_then(Value::as_u64).map_or(0, |flags| (flags & 6).count_ones());
                found.extend(ends.iter().take(texts as usize));
            }
        }
    }
    found
}
