//! Where a story has got to, as plain data, and what becomes of that when the story is edited.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::program::Program;

/// The part of Ink's saved state that has the calls and the choices.
pub(crate) const FLOW: &str = "/flows/DEFAULT_FLOW";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Place {
    /// Ink's saved state, with its keys in order.
    state: Rc<str>,
    /// Of the story that it is a place in.
    version: u64,
    /// Of each path that the state will go on from.
    landmarks: Rc<BTreeMap<String, u64>>,
    knot: Rc<str>,
}

impl Place {
    pub(crate) fn new(mut state: Value, program: &Program) -> Place {
        state.sort_all_objects();
        let mut paths = Vec::new();
        gather_paths(&state, &mut paths);
        let landmarks = paths.into_iter().filter_map(|path| Some((program.landmark(&path)?, path)));
        Place {
            landmarks: Rc::new(landmarks.map(|(landmark, path)| (path, landmark)).collect()),
            knot: program.knot_of(last_path(&state)).into(),
            state: state.to_string().into(),
            version: program.version,
        }
    }

    pub(crate) fn state(&self) -> &str {
        &self.state
    }

    pub(crate) fn knot(&self) -> &str {
        &self.knot
    }

    pub(crate) fn is_in(&self, program: &Program) -> bool {
        self.version == program.version
    }

    /// Becomes the same place in an edited story. If there is none, it goes back to the start of a knot, and names it.
    pub(crate) fn follow(&mut self, program: &Program) -> Result<Option<String>, Fault> {
        let mut state: Value = serde_json::from_str(&self.state).map_err(damaged)?;
        for counters in ["visitCounts", "turnIndices"] {
            if let Some(Value::Object(counters)) = state.get_mut(counters) {
                counters.retain(|path, _| program.container(path).is_some());
            }
        }
        forget_last_steps(&mut state);
        let has_moved = |path: &str| self.landmarks.get(path).is_some_and(|old| program.landmark(path) != Some(*old));
        let knot = match self.landmarks.keys().any(|path| has_moved(path)) {
            true => Some(restart(&mut state, program, &has_moved).ok_or_else(|| damaged("it has no calls"))?),
            false => None,
        };
        *self = Place { knot: knot.as_deref().map_or(self.knot.clone(), Rc::from), ..Place::new(state, program) };
        Ok(knot)
    }
}

pub(crate) fn damaged(reason: impl std::fmt::Display) -> Fault {
    Fault::new(format_args!("the saved place in this story is damaged: {reason}"))
}

/// The path of the last instruction that was carried out.
pub(crate) fn last_path(state: &Value) -> &str {
    let threads = state.pointer(FLOW).and_then(|flow| flow["callstack"]["threads"].as_array());
    threads.and_then(|threads| threads.last()?["previousContentObject"].as_str()).unwrap_or_default()
}

/// Where a call has got to.
fn path_of(frame: &Value) -> Option<String> {
    let container = frame.get("cPath")?.as_str()?;
    Some(frame["idx"].as_u64().map_or(container.to_owned(), |index| format!("{container}.{index}")))
}

fn gather_paths(node: &Value, paths: &mut Vec<String>) {
    paths.extend(path_of(node));
    paths.extend(
        ["originalChoicePath", "targetPath"].iter().filter_map(|key| Some(node.get(key)?.as_str()?.to_owned())),
    );
    let inner =
        node.as_array().into_iter().flatten().chain(node.as_object().into_iter().flat_map(|fields| fields.values()));
    inner.for_each(|node| gather_paths(node, paths));
}

fn forget_last_steps(node: &mut Value) {
    match node {
        Value::Array(nodes) => nodes.iter_mut().for_each(forget_last_steps),
        Value::Object(fields) => {
            fields.remove("previousContentObject");
            fields.values_mut().for_each(forget_last_steps);
        }
        _ => {}
    }
}

/// Starts the outermost call that has moved again, with the arguments that it had. The tunnels that led there stay.
fn restart(state: &mut Value, program: &Program, has_moved: &dyn Fn(&str) -> bool) -> Option<String> {
    let flow = state.pointer_mut(FLOW).filter(|flow| flow.is_object())?;
    // A story that waits for a choice has no place but those that its choices keep.
    let waiting = flow["currentChoices"].as_array()?.last().map(|choice| choice["originalThreadIndex"].to_string());
    let threads = [Some(&flow["callstack"]["threads"][0]), waiting.map(|index| &flow["choiceThreads"][index])];
    let calls = threads.into_iter().flatten().filter_map(|thread| thread["callstack"].as_array());
    let mut frames = { calls }.find(|frames| frames.last().and_then(path_of).is_some()).cloned().unwrap_or_default();
    let moved = frames.iter().position(|frame| path_of(frame).is_some_and(|path| has_moved(&path)));
    frames.truncate(moved.map_or(frames.len(), |moved| moved + 1));
    let last = frames.pop().unwrap_or_default();
    let knot = program.knot_of(last["cPath"].as_str().unwrap_or_default()).to_owned();
    let mut frame = json!({ "cPath": knot, "idx": program.parameters(&knot), "exp": false, "type": 0 });
    if knot.is_empty() {
        frames.clear();
    } else {
        ["type", "temp"]
            .into_iter()
            .filter(|key| last.get(key).is_some())
            .for_each(|key| frame[key] = last[key].clone());
    }
    frames.push(frame);
    let calls = json!({ "threads": [{ "callstack": frames, "threadIndex": 0 }], "threadCounter": 0 });
    *flow = json!({ "callstack": calls, "outputStream": [], "currentChoices": [] });
    Some(knot)
}
