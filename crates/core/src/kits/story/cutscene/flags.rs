use std::collections::BTreeMap;

use blitpunk_content::cutscene::{Condition, is_on};
use serde::{Deserialize, Serialize};

use crate::sim::Name;

/// What a story remembers: named values that cutscenes set and test. The game owns them, and can save them.
///
/// ```
/// let mut flags = blitpunk::Flags::default();
/// flags.set("brave", "yes");
/// assert!(flags.is_on("brave") && flags.get("brave") == "yes" && !flags.is_on("lost"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Flags(BTreeMap<Name, Name>);

impl Flags {
    /// A flag's value, which is empty if it was never set.
    pub fn get(&self, flag: impl Into<Name>) -> Name {
        self.0.get(&flag.into()).copied().unwrap_or_default()
    }

    /// Whether `if="flag"` holds: the value is not empty, `false`, `no` or `0`.
    pub fn is_on(&self, flag: impl Into<Name>) -> bool {
        is_on(self.get(flag).as_str())
    }

    /// Gives a flag a value.
    pub fn set(&mut self, flag: impl Into<Name>, value: impl Into<Name>) {
        self.0.insert(flag.into(), value.into());
    }

    /// Every flag that has been set and its value, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (Name, Name)> {
        self.0.iter().map(|(&flag, &value)| (flag, value))
    }

    pub(super) fn allow(&self, condition: &Option<Condition>) -> bool {
        condition.as_ref().is_none_or(|condition| condition.holds(self.get(&condition.flag).as_str()))
    }
}
