//! Reads a script's levels and cutscenes, and goes on past each fault to find the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::attributes::{exclusive, faces_left, list, name, point, within};
use super::reader::Reader;
use super::{Exit, Place, Scene, Script, Target, VERSION, loops, names};
use crate::{Element, Error, Files, Result, Strings, Text, Xml, path};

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
        return Err(error.with_help(format_args!("this release of blitpunk reads up to version {VERSION}")));
    }
    let beside = |name| root.attribute(name).map(|file| path::beside(text.path(), file.trim()));
    let (scenes, index, cast, tables) = Default::default();
    let script =
        Script { text: text.clone(), version, scenes, index, cast, tables, map: beside("map"), theme: beside("theme") };
    let mut reader = Reader { script, registered: BTreeSet::new(), faults: Vec::new() };
    reader.root(root, files);
    let Reader { script, mut faults, .. } = reader;
    faults.extend(names::unknown_units(&script));
    faults.extend(loops::timeless(&script));
    faults.sort_by_key(|fault| (fault.file() != Some(text.path()), fault.line(), fault.column()));
    Ok((script, faults))
}

/// A cutscene that a game or an add-on has put together. Any command that is not built in is the game's own.
pub(super) fn commands(elements: &str) -> Result<Script> {
    let text = Text::new("commands", format!("<cutscene>{elements}</cutscene>"));
    let xml = Xml::parse(&text)?;
    let script = Script {
        text: text.clone(),
        version: VERSION,
        scenes: vec![Scene { climb: 1, ..Scene::default() }],
        index: BTreeMap::from([(String::new(), BTreeMap::from([(String::new(), 0)]))]),
        cast: BTreeSet::new(),
        tables: Vec::new(),
        map: None,
        theme: None,
    };
    let registered = xml.root().children().filter_map(|child| child.attribute("cmd")).map(|name| name.trim().into());
    let mut reader = Reader { script, registered: registered.collect(), faults: Vec::new() };
    reader.scene(0, xml.root());
    Error::all(reader.faults).map(|()| reader.script)
}

impl Reader {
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
        let condition = self.condition(element)?;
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
