//! The defaults of custom classes. Tiled keeps them in the project file, and leaves them out of maps.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::{Node, properties};
use crate::json::Json;
use crate::level::{Properties, Value};
use crate::limits::NESTING;
use crate::{Error, Files, Result, path};

/// How many folders above a map its project may be.
const HEIGHT: usize = 3;
/// What is inherited is copied, so a small file could ask for any amount.
const MAX_INHERITED_BYTES: usize = 256 << 20;

#[derive(Default)]
pub(super) struct Classes {
    defaults: BTreeMap<String, Properties>,
    inherited_bytes: Cell<usize>,
}

impl Classes {
    /// Those of the nearest project, if there is one.
    pub(super) fn around(files: &Files, map: &str) -> Result<Self> {
        let mut classes = Self::default();
        let folders =
            std::iter::successors(Some(path::folder(map).to_owned()), |folder| Some(path::join(folder, "..")));
        let mut nearby = folders.take(HEIGHT + 1).flat_map(|folder| files.list_shallow(&folder));
        let Some(project) = nearby.find(|file| path::extension(file) == "tiled-project") else { return Ok(classes) };
        let text = files.text(&project)?;
        let types = Node::Json(Json::root(&text).object()?).list("propertyTypes", "")?;
        let declared = types.into_iter().map(|node| Ok((node.require("name")?, node))).collect::<Result<_>>()?;
        let declared: &BTreeMap<String, Node> = &declared;
        declared.keys().try_for_each(|name| classes.resolve(name, declared, 0))?;
        Ok(classes)
    }

    /// Works out the defaults of a class, after those of the classes that its members have.
    fn resolve(&mut self, name: &str, declared: &BTreeMap<String, Node>, depth: usize) -> Result {
        let Some(class) = declared.get(name).filter(|_| !self.defaults.contains_key(name)) else { return Ok(()) };
        if depth > NESTING {
            return Err(class.error(format_args!("the class `{name}` holds itself, or nests deeper than {NESTING}")));
        }
        let mut members = Vec::new();
        for member in class.list("members", "")? {
            self.resolve(&properties::type_name(&member)?, declared, depth + 1)?;
            members.push((member.require("name")?, properties::value(&member, "", self)?));
        }
        self.defaults.insert(name.to_owned(), members.into_iter().collect());
        Ok(())
    }

    /// `own` over the defaults of `class`. The error names no place.
    pub(super) fn complete(&self, class: &str, own: Properties) -> Result<Properties> {
        match self.defaults.get(class) {
            Some(defaults) => self.inherit(defaults, own),
            None => Ok(own),
        }
    }

    /// `own` over `inherited`, member by member where both hold a class. The error names no place.
    pub(super) fn inherit(&self, inherited: &Properties, own: Properties) -> Result<Properties> {
        self.spend(bytes_of(inherited))?;
        Ok(if inherited.is_empty() { own } else { merged(inherited, &own) })
    }

    /// Counts what is about to be copied. The error names no place.
    pub(super) fn spend(&self, bytes: usize) -> Result {
        self.inherited_bytes.update(|spent| spent.saturating_add(bytes));
        if self.inherited_bytes.get() > MAX_INHERITED_BYTES {
            let limit = MAX_INHERITED_BYTES >> 20;
            return Err(Error::new(format_args!("what objects and tiles inherit is over the limit of {limit} MiB")));
        }
        Ok(())
    }
}

fn merged(inherited: &Properties, own: &Properties) -> Properties {
    let overlaid = own.iter().map(|(name, value)| {
        let outer = if let Value::Class(_) = value { inherited.get(name) } else { None };
        match (outer, value) {
            (Some(Value::Class(outer)), Value::Class(inner)) => (name.to_owned(), Value::Class(merged(outer, inner))),
            _ => (name.to_owned(), value.clone()),
        }
    });
    inherited.iter().map(|(name, value)| (name.to_owned(), value.clone())).chain(overlaid).collect()
}

fn bytes_of(properties: &Properties) -> usize {
    properties.iter().map(|(name, value)| size_of::<String>() + name.len() + bytes_of_value(value)).sum()
}

fn bytes_of_value(value: &Value) -> usize {
    let held = match value {
        Value::String(text) | Value::File(text) => text.len(),
        Value::List(items) => items.iter().map(bytes_of_value).sum(),
        Value::Class(members) => bytes_of(members),
        _ => 0,
    };
    size_of::<Value>() + held
}
