//! An entity's state, as serde gives it. A game's actors need not be anything more than its state already is.

use blitpunk_raster::Region;
use glam::ivec2;
use rmpv::Value;

use super::painter::{DIM, LINE, MARGIN, PALE, Painter, SHADE, ink};
use super::panels;
use crate::run::divergence::{difference, tree};
use crate::run::machine::Machine;
use crate::run::stored;
use crate::sim::{Handle, Space};
use crate::view::Sights;

const WIDTH: i32 = 200;
/// A value with no more characters than this stays on one line.
const SHORT: usize = 28;
/// While the game runs, the whole state is turned into a tree only this many ticks apart.
const READ_EVERY: u32 = 10;
const LINES_A_NOTCH: f32 = 3.0;

pub(crate) struct Inspector {
    /// Which of the worlds that the game draws has the entity.
    pub(super) world: usize,
    pub(super) entity: Handle,
    pub(crate) lines: Vec<String>,
    read_at: Option<u32>,
    first_line: f32,
}

impl Inspector {
    pub(super) fn new(world: usize, entity: Handle) -> Self {
        Inspector { world, entity, lines: Vec::new(), read_at: None, first_line: 0.0 }
    }

    pub(super) fn forget(&mut self) {
        self.read_at = None;
    }

    pub(super) fn scroll(&mut self, notches: f32) {
        self.first_line = (self.first_line - notches * LINES_A_NOTCH).min(self.lines.len() as f32 - 1.0).max(0.0);
    }

    pub(super) fn read(&mut self, machine: &Machine, sights: &Sights, is_paused: bool) {
        let now = machine.ticks();
        if self.read_at.is_some_and(|then| then.abs_diff(now) < if is_paused { 1 } else { READ_EVERY }) {
            return;
        }
        (self.read_at, self.lines) = (Some(now), Vec::new());
        let Some(body) = sights.worlds.get(self.world).and_then(|(_, space)| body_of(space, self.entity)) else {
            return self.lines.push("This entity has gone".to_owned());
        };
        let state = tree(&machine.snapshot()).unwrap_or(Value::Nil);
        if let Some(actor) = actor_of(&state, self.entity.slot(), &body) {
            outline("actor", actor, 0, &mut self.lines);
        }
        outline("body", &body, 0, &mut self.lines);
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        let room = ((panels::scrubber(painter.layout).y - 2 * MARGIN - 1) / LINE).max(1) as usize;
        let rest = self.lines.get(self.first_line as usize..).unwrap_or_default();
        let left = painter.layout.size.x - WIDTH;
        painter.fill(Region::new(left, 0, WIDTH, rest.len().min(room) as i32 * LINE + 2 * MARGIN), SHADE);
        for (row, line) in rest.iter().take(room).enumerate() {
            let is_cut = row + 1 == room && rest.len() > room;
            let (line, color) = if is_cut { ("The wheel scrolls to more", DIM) } else { (line.as_str(), PALE) };
            painter.text(line, ivec2(left + MARGIN, MARGIN + row as i32 * LINE), ink(color));
        }
    }
}

fn body_of(space: &Space, entity: Handle) -> Option<Value> {
    stored::tree(&mut &stored::to_bytes(space.body(entity)?).ok()?[..]).ok()
}

/// Looks through a state for the world that has this body in this slot, and gives the actor beside it.
fn actor_of<'a>(value: &'a Value, slot: usize, body: &Value) -> Option<&'a Value> {
    match value {
        Value::Map(_) if difference(&value["space"]["slots"][slot], body).is_none() => Some(&value["actors"][slot]),
        Value::Map(fields) => fields.iter().find_map(|(_, inner)| actor_of(inner, slot, body)),
        Value::Array(items) => items.iter().find_map(|inner| actor_of(inner, slot, body)),
        _ => None,
    }
}

fn outline(name: &str, value: &Value, depth: usize, lines: &mut Vec<String>) {
    let (brief, indent) = (brief(value), "  ".repeat(depth));
    let parts: Vec<(String, &Value)> = match value {
        _ if brief.len() <= SHORT => Vec::new(),
        Value::Map(fields) => fields.iter().map(|(key, inner)| (self::brief(key), inner)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, inner)| (index.to_string(), inner)).collect(),
        _ => Vec::new(),
    };
    lines.push(format!("{indent}{name}: {}", if parts.is_empty() { &brief } else { "" }));
    parts.iter().for_each(|(name, inner)| outline(name, inner, depth + 1, lines));
}

fn brief(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Nil => "None".to_owned(),
        Value::F32(number) if number.abs() >= 1e9 => format!("{number:e}"),
        Value::String(text) => text.as_str().unwrap_or_default().replace('\n', " "),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(brief).collect())),
        Value::Map(fields) => {
            format!(
                "{{{}}}",
                joined(fields.iter().map(|(key, inner)| format!("{}: {}", brief(key), brief(inner))).collect())
            )
        }
        other => other.to_string(),
    }
}
