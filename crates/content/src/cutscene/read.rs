//! Reads a script's levels and cutscenes, and goes on past each fault to find the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use glam::Vec2;

use super::{Condition, Exit, Place, Scene, Script, Strings, Target, VERSION, Word, loops, names};
use crate::limits::{CUTSCENE_REACH, FAULTS};
use crate::{Element, Error, Files, FromText, Result, Xml, path};

pub(super) fn script(files: &Files, path: &str) -> Result<(Script, Vec<Error>)> {
    let text = files.text(path)?;
    let xml = Xml::parse(&text)?;
    let root = xml.root();
    if root.name() != "cutscenes" {
        let error = root.error(format_args!("`<{}>` does not start a file of cutscenes", root.name()));
        return Err(error.with_help("the outermost element is `<cutscenes>`"));
    }
    let version = root.get_or("version", 1)?;
    if !(1..=VERSION).contains(&version) {
        let error = root.attribute_error("version", format_args!("this script is of version {version}"));
        return Err(error.with_help(format_args!("this release of blitpunk reads version {VERSION}")));
    }
    let beside = |name| root.attribute(name).map(|file| path::beside(text.path(), file.trim()));
    let (scenes, index, cast, tables) = Default::default();
    let script = Script { text: text.clone(), scenes, index, cast, tables, map: beside("map"), theme: beside("theme") };
    let mut reader = Reader { script, registered: BTreeSet::new(), faults: Vec::new() };
    reader.root(root, files);
    let Reader { script, mut faults, .. } = reader;
    faults.extend(names::unknown_units(&script));
    faults.extend(loops::timeless(&script));
    faults.sort_by_key(|fault| (fault.file() != Some(text.path()), fault.line(), fault.column()));
    Ok((script, faults))
}

pub(super) struct Reader {
    script: Script,
    /// The names of the game's own commands.
    pub(super) registered: BTreeSet<String>,
    faults: Vec<Error>,
}

impl Reader {
    /// The value, or else `None` with the fault noted.
    pub(super) fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.faults.extend(error.faults())).ok()
    }

    /// The children that have one of these names. Any other is a fault.
    pub(super) fn children<'a>(&mut self, parent: Element<'a>, known: &[&str]) -> Vec<Element<'a>> {
        let (children, strangers): (Vec<_>, Vec<_>) =
            parent.children().partition(|child| known.contains(&child.name()));
        for stranger in strangers.into_iter().take(FAULTS.saturating_sub(self.faults.len())) {
            let error = stranger.error(format_args!("`<{}>` cannot stand in `<{}>`", stranger.name(), parent.name()));
            self.faults.push(error.suggesting(stranger.name(), known));
        }
        children
    }

    /// Placing a fault takes a pass over the file, so there is an end to looking for them.
    pub(super) fn has_seen_enough(&self) -> bool {
        self.faults.len() >= FAULTS
    }

    fn root(&mut self, root: Element, files: &Files) {
        self.keep(root.allow_only(&["version", "map", "theme", "climb"]));
        let climb = self.keep(root.get_or("climb", 1)).unwrap_or(1);
        let mut elements = Vec::new();
        for child in self.children(root, &["level", "cutscene", "cast", "command", "strings"]) {
            let read = match child.name() {
                _ if self.has_seen_enough() => return,
                "level" => self.level(child, climb, &mut elements),
                "cutscene" => self.declare(child, "", climb).map(|()| elements.push(child)),
                "cast" => self.cast(child),
                "command" => self.register(child),
                _ => self.table(child, files),
            };
            self.keep(read);
        }
        if elements.is_empty() && self.faults.is_empty() {
            self.faults.push(root.error("there is no cutscene in this file"));
        }
        // Only now is it known where each `next` can lead.
        for (index, element) in elements.into_iter().enumerate() {
            self.scene(index, element);
        }
    }

    fn level<'a>(&mut self, level: Element<'a>, climb: u32, elements: &mut Vec<Element<'a>>) -> Result {
        self.keep(level.allow_only(&["id", "climb"]));
        let (id, climb) = (name(level, "id")?, level.get_or("climb", climb)?);
        for child in self.children(level, &["cutscene"]) {
            if !self.has_seen_enough() {
                let declared = self.declare(child, &id.text, climb);
                elements.extend(self.keep(declared).map(|()| child));
            }
        }
        Ok(())
    }

    fn declare(&mut self, element: Element, level: &str, climb: u32) -> Result {
        self.keep(element.allow_only(&["id"]));
        let id = name(element, "id")?.text;
        let ids: &mut BTreeMap<_, _> = self.script.index.entry(level.to_owned()).or_default();
        if ids.contains_key(&id) {
            return Err(element.attribute_error("id", format_args!("there is already a cutscene `{id}` here")));
        }
        ids.insert(id.clone(), self.script.scenes.len());
        self.script.scenes.push(Scene {
            level: level.to_owned(),
            id,
            climb,
            offset: element.offset(),
            ..Scene::default()
        });
        Ok(())
    }

    fn cast(&mut self, element: Element) -> Result {
        self.keep(element.allow_only(&["units"]));
        self.script.cast.extend(list(element, "units")?.into_iter().map(|unit| unit.text));
        Ok(())
    }

    fn register(&mut self, element: Element) -> Result {
        self.keep(element.allow_only(&["name"]));
        let name = name(element, "name")?.text;
        if super::command::is_built_in(&name) {
            return Err(element.attribute_error("name", format_args!("`{name}` is a built-in command")));
        }
        self.registered.insert(name);
        Ok(())
    }

    fn table(&mut self, element: Element, files: &Files) -> Result {
        self.keep(element.allow_only(&["language", "file"]));
        let (language, file) = (name(element, "language")?.text, name(element, "file")?.text);
        if self.script.strings(&language).is_some() {
            return Err(element.attribute_error("language", format_args!("there is already a table for `{language}`")));
        }
        let table = files.load::<Strings>(&path::beside(element.source().path(), &file));
        let table = table.map_err(|error| error.or_at(element.attribute_error("file", "")))?;
        self.script.tables.push((language, table));
        Ok(())
    }

    fn scene(&mut self, index: usize, element: Element) {
        let mut scene = std::mem::take(&mut self.script.scenes[index]);
        for child in self.children(element, &["pos", "c", "next"]) {
            let read = match child.name() {
                _ if self.has_seen_enough() => break,
                "pos" => self.places(child).map(|places| scene.places.extend(places)),
                "c" => self.command(child).map(|command| scene.commands.push(command)),
                _ => self.exit(child, &scene.level).map(|exit| scene.exits.push(exit)),
            };
            self.keep(read);
        }
        self.script.scenes[index] = scene;
    }

    /// A unit is placed even if its numbers are wrong, or each later mention of it would be a fault too.
    fn places(&mut self, element: Element) -> Result<Vec<Place>> {
        self.keep(element.allow_only(&["unit", "x", "y", "alpha", "face"]));
        let position = self.keep(point(element)).unwrap_or_default();
        let alpha = self.keep(within(element, "alpha", 0.0..=1.0)).flatten().unwrap_or(1.0);
        let faces_left = self.keep(faces_left(element)).flatten();
        Ok(list(element, "unit")?.into_iter().map(|unit| Place { unit, position, alpha, faces_left }).collect())
    }

    fn exit(&mut self, element: Element, own_level: &str) -> Result<Exit> {
        self.keep(element.allow_only(&["id", "level", "same", "goto", "if"]));
        let condition = condition(element)?;
        let target = match (element.attribute("goto"), element.attribute("id")) {
            (None, None) => {
                let error = element.error("this `<next>` leads nowhere");
                return Err(error.with_help("give it the `id` of a cutscene, or a state of the game as `goto`"));
            }
            (Some(_), _) => {
                exclusive(element, "goto", &["id", "level"])?;
                Target::State(name(element, "goto")?.text)
            }
            (None, Some(id)) => {
                let level = element.attribute("level").map_or(own_level, str::trim);
                let culprit = if self.script.index.contains_key(level) { "id" } else { "level" };
                let found = self.script.find(level, id.trim());
                let index = found.map_err(|error| error.or_at(element.attribute_error(culprit, "")))?;
                Target::Scene { index, same: element.get_or("same", false)? }
            }
        };
        Ok(Exit { condition, target, offset: element.offset() })
    }
}

/// An attribute that must be there and must not be blank.
pub(super) fn name(element: Element, attribute: &str) -> Result<Word> {
    match element.require::<String>(attribute)?.trim() {
        "" => Err(element.attribute_error(attribute, format_args!("`{attribute}` is empty"))),
        text => Ok(Word { text: text.to_owned(), offset: element.attribute_offset(attribute) }),
    }
}

pub(super) fn optional_name(element: Element, attribute: &str) -> Result<Option<Word>> {
    element.attribute(attribute).map(|_| name(element, attribute)).transpose()
}

/// Names with commas between them. One that is given twice counts once.
pub(super) fn list(element: Element, attribute: &str) -> Result<Vec<Word>> {
    let (whole, mut seen) = (name(element, attribute)?, BTreeSet::new());
    let written = element.attribute(attribute).unwrap_or_default();
    let names = written.split(',').map(str::trim).filter(|name| !name.is_empty() && seen.insert(*name));
    let word =
        |name: &str| Word { text: name.into(), offset: whole.offset + name.as_ptr().addr() - written.as_ptr().addr() };
    let words: Vec<Word> = names.map(word).collect();
    if words.is_empty() {
        return Err(element.attribute_error(attribute, format_args!("`{attribute}` names nobody")));
    }
    Ok(words)
}

pub(super) fn within(element: Element, attribute: &str, range: RangeInclusive<f32>) -> Result<Option<f32>> {
    match element.get::<f32>(attribute)? {
        Some(number) if !range.contains(&number) => {
            let message = format!("`{attribute}` is {number}, and must be from {} to {}", range.start(), range.end());
            Err(element.attribute_error(attribute, message))
        }
        number => Ok(number),
    }
}

pub(super) fn tiles(element: Element, attribute: &str) -> Result<Option<f32>> {
    within(element, attribute, -CUTSCENE_REACH..=CUTSCENE_REACH)
}

pub(super) fn point(element: Element) -> Result<Vec2> {
    let axes = Error::gather(["x", "y"].map(|axis| tiles(element, axis).and_then(|_| element.require(axis))))?;
    Ok(Vec2::from_slice(&axes))
}

pub(super) fn faces_left(element: Element) -> Result<Option<bool>> {
    element.choose("face", &[("left", true), ("right", false)])
}

/// Refuses an element that has `attribute` and one of `others`.
pub(super) fn exclusive(element: Element, attribute: &str, others: &[&str]) -> Result {
    match others.iter().find(|other| element.attribute(attribute).and(element.attribute(other)).is_some()) {
        Some(other) => Err(element
            .attribute_error(other, format_args!("`{attribute}` and `{other}` cannot both be given"))
            .with_help("keep one of them")),
        None => Ok(()),
    }
}

pub(super) fn condition(element: Element) -> Result<Option<Condition>> {
    element.get("if")
}

impl FromText for Condition {
    const EXPECTED: &'static str = "a condition such as `flag`, `!flag`, `flag=value` or `flag!=value`";

    fn from_text(text: &str) -> Option<Condition> {
        let (test, value) = text.split_once('=').map_or((text, None), |(test, value)| (test, Some(value.trim())));
        let (test, differs) =
            test.strip_suffix('!').filter(|_| value.is_some()).map_or((test, false), |test| (test, true));
        let (flag, denied) = test.trim().strip_prefix('!').map_or((test, false), |flag| (flag, true));
        let is_clear = is_flag(flag.trim()) && !value.is_some_and(|value| value.starts_with('='));
        is_clear.then(|| Condition {
            flag: flag.trim().into(),
            value: value.map(String::from),
            negated: denied != differs,
        })
    }
}

/// Whether a condition can name it.
pub(super) fn is_flag(name: &str) -> bool {
    !name.is_empty() && !name.contains(['!', '=', '<', '>', '&', '|'])
}
