//! Where a cutscene's commands come from.

use std::ops::Deref;
use std::rc::Rc;

use blitpunk_content::Script;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::sim::{Assets, Data, Name};

/// Marks stored commands. No path starts with it.
const GIVEN: char = '\n';

/// It is stored as one text: the file's path, or the commands themselves.
#[derive(Clone, Debug)]
pub(super) enum Source {
    File(Data<Script>),
    Given(Rc<Script>),
}

impl Source {
    pub(super) fn is_file(&self) -> bool {
        matches!(self, Source::File(_))
    }

    pub(super) fn path(&self) -> Name {
        match self {
            Source::File(script) => Data::path(script),
            Source::Given(_) => Name::new("commands"),
        }
    }
}

impl Deref for Source {
    type Target = Script;

    fn deref(&self) -> &Script {
        match self {
            Source::File(script) => script,
            Source::Given(script) => script,
        }
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Source::File(script) => script.serialize(serializer),
            Source::Given(script) => serializer.serialize_str(&format!("{GIVEN}{}", script.elements())),
        }
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = String::deserialize(deserializer)?;
        let source = match stored.strip_prefix(GIVEN) {
            Some(commands) => Script::of_commands(commands).map(|script| Source::Given(Rc::new(script))),
            None => Assets::bound(Name::from(&stored))?.load(stored).map(Source::File),
        };
        source.map_err(de::Error::custom)
    }
}
