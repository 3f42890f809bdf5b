//! Cutscene scripts as plain data. The types besides [`Script`] and [`Strings`] are shared with the engine's player,
//! and may change in any release.

mod command;
mod loops;
mod names;
mod read;
mod strings;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

pub use self::strings::Strings;
use crate::{Asset, Error, Files, Findings, FromText, Result, Text};

/// The version of the format that this release reads. It reads every earlier one too.
const VERSION: u32 = 1;

/// A file of cutscenes, with its string tables.
#[derive(Debug)]
pub struct Script {
    text: Text,
    scenes: Vec<Scene>,
    /// Places in `scenes`, by level and then by id.
    index: BTreeMap<String, BTreeMap<String, usize>>,
    cast: BTreeSet<String>,
    tables: Vec<(String, Strings)>,
    map: Option<String>,
    theme: Option<String>,
}

impl Asset for Script {
    fn load(files: &Files, path: &str) -> Result<Script> {
        let (script, faults) = read::script(files, path)?;
        Error::all(faults).map(|()| script)
    }
}

impl Script {
    /// As much of a script as can be read, and all that is wrong with it, lost sounds and missing lines included.
    pub fn inspect(files: &Files, path: &str) -> Result<(Script, Findings)> {
        let (script, mut faults) = read::script(files, path)?;
        faults.extend(names::lost_files(&script, files));
        faults.extend(names::missing_lines(&script));
        let warnings = names::doubtful_speakers(&script);
        Ok((script, Findings { faults, warnings }))
    }

    /// The level and id of each cutscene, in the file's order. One that stands in no level has an empty one.
    pub fn ids(&self) -> impl Iterator<Item = (&str, &str)> {
        self.scenes.iter().map(|scene| (scene.level.as_str(), scene.id.as_str()))
    }

    /// The units that the game supplies.
    pub fn cast(&self) -> impl Iterator<Item = &str> {
        self.cast.iter().map(String::as_str)
    }

    /// The languages that it has string tables for.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.tables.iter().map(|(language, _)| language.as_str())
    }

    /// The string table of a language.
    pub fn strings(&self, language: &str) -> Option<&Strings> {
        self.tables.iter().find(|(other, _)| other.eq_ignore_ascii_case(language)).map(|(_, table)| table)
    }

    /// The path of the level file that it says it is played on.
    pub fn map(&self) -> Option<&str> {
        self.map.as_deref()
    }

    /// The path of the theme that it gives its dialogue box.
    pub fn theme(&self) -> Option<&str> {
        self.theme.as_deref()
    }

    #[doc(hidden)]
    pub fn scenes(&self) -> &[Scene] {
        &self.scenes
    }

    /// The place in `scenes` of a cutscene. The error names no place.
    #[doc(hidden)]
    pub fn find(&self, level: &str, id: &str) -> Result<usize> {
        let Some(ids) = self.index.get(level) else {
            let error = Error::new(format_args!("there are no cutscenes for level `{level}`"));
            return Err(error.suggesting(level, self.index.keys()));
        };
        ids.get(id).copied().ok_or_else(|| {
            let within = if level.is_empty() { String::new() } else { format!(" in level `{level}`") };
            Error::new(format_args!("there is no cutscene `{id}`{within}")).suggesting(id, ids.keys())
        })
    }

    /// A line in this language. Failing that, as the script has it, as the first table has it, or as its key.
    #[doc(hidden)]
    pub fn words<'a>(&'a self, words: &'a Words, language: &str) -> &'a str {
        let translated = self.strings(language).and_then(|table| table.get(words.key()));
        let original = || words.text.as_deref().or_else(|| self.tables.first()?.1.get(words.key()));
        translated.or_else(original).unwrap_or(words.key())
    }

    /// Gives an error that names no file this place in the script.
    #[doc(hidden)]
    pub fn locate(&self, error: Error, offset: usize) -> Error {
        error.or_at(self.text.error(offset, ""))
    }

    fn commands(&self) -> impl Iterator<Item = &Command> {
        self.scenes.iter().flat_map(|scene| &scene.commands)
    }
}

/// One `<cutscene>`.
#[derive(Debug, Default)]
pub struct Scene {
    pub level: String,
    pub id: String,
    /// The most that a step climbs or drops in a map of digits.
    pub climb: u32,
    pub places: Vec<Place>,
    pub commands: Vec<Command>,
    pub exits: Vec<Exit>,
    pub offset: usize,
}

/// A name, and the byte offset at which it is written.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub offset: usize,
}

/// A `<pos>` of one unit.
#[derive(Debug)]
pub struct Place {
    pub unit: Word,
    pub position: Vec2,
    pub alpha: f32,
    pub faces_left: Option<bool>,
}

/// A `<next>`.
#[derive(Debug)]
pub struct Exit {
    pub condition: Option<Condition>,
    pub target: Target,
    pub offset: usize,
}

#[derive(Debug)]
pub enum Target {
    Scene { index: usize, same: bool },
    State(String),
}

/// A `<c>`.
#[derive(Debug)]
pub struct Command {
    pub deed: Deed,
    pub condition: Option<Condition>,
    pub waits: bool,
    pub offset: usize,
}

/// What a command does. Times are in seconds and positions in tiles.
#[derive(Debug)]
pub enum Deed {
    Camera {
        aim: Aim,
        seconds: f32,
        ease: Option<Word>,
    },
    /// With no units, the screen.
    Fade {
        units: Vec<Word>,
        to: f32,
        seconds: f32,
    },
    Move(Vec<Leg>),
    Say(Speech),
    Choose {
        prompt: Option<Speech>,
        options: Vec<Choice>,
    },
    Play {
        file: Word,
        volume: f32,
        looping: bool,
    },
    Animate {
        units: Vec<Word>,
        name: Option<Word>,
        faces_left: Option<bool>,
    },
    Wait(f32),
    Set(Setting),
    Custom {
        name: String,
        attributes: Vec<(Word, String)>,
    },
}

#[derive(Debug)]
pub enum Aim {
    Point(Vec2),
    /// Midway between the ends of the units' last queued walks.
    GoalOf(Vec<Word>),
    Follow(Vec<Word>),
}

/// One walk of one unit.
#[derive(Debug)]
pub struct Leg {
    pub unit: Word,
    pub axes: [Axis; 2],
    pub speed: f32,
    pub straight: bool,
    pub offset: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Axis {
    To(f32),
    By(f32),
}

impl Scene {
    /// The cutscenes that it keeps its units for.
    pub fn heirs(&self) -> impl Iterator<Item = usize> {
        self.exits.iter().filter_map(|exit| match exit.target {
            Target::Scene { index, same: true } => Some(index),
            _ => None,
        })
    }
}

impl Leg {
    /// Where it ends, if the unit's last walk ended here.
    pub fn goal(&self, last: Vec2) -> Vec2 {
        Vec2::from([0, 1].map(|axis| match self.axes[axis] {
            Axis::To(place) => place,
            Axis::By(distance) => last[axis] + distance,
        }))
    }
}

#[derive(Debug)]
pub struct Speech {
    pub speaker: Word,
    pub words: Words,
}

/// Something to show. It has a key, a text or both.
#[derive(Debug)]
pub struct Words {
    key: Option<String>,
    text: Option<String>,
    offset: usize,
}

impl Words {
    fn key(&self) -> &str {
        self.key.as_deref().or(self.text.as_deref()).unwrap_or_default().trim()
    }
}

/// An `<option>`.
#[derive(Debug)]
pub struct Choice {
    pub words: Words,
    pub condition: Option<Condition>,
    pub setting: Option<Setting>,
}

#[derive(Debug)]
pub struct Setting {
    pub flag: String,
    pub value: String,
}

/// An `if`.
#[derive(Debug)]
pub struct Condition {
    pub flag: String,
    value: Option<String>,
    negated: bool,
}

impl Condition {
    /// Whether it holds when its flag has this value. A flag that was never set is empty.
    pub fn holds(&self, value: &str) -> bool {
        self.negated != self.value.as_ref().map_or_else(|| is_on(value), |wanted| wanted == value)
    }
}

/// Whether a flag with this value passes `if="flag"`.
pub fn is_on(value: &str) -> bool {
    bool::from_text(value).unwrap_or(!value.is_empty())
}

impl Deed {
    /// The units that it moves, fades, animates or looks at.
    fn units(&self) -> impl Iterator<Item = &Word> {
        let (units, legs): (&[Word], &[Leg]) = match self {
            Deed::Camera { aim: Aim::GoalOf(units) | Aim::Follow(units), .. } => (units, &[]),
            Deed::Fade { units, .. } | Deed::Animate { units, .. } => (units, &[]),
            Deed::Move(legs) => (&[], legs),
            _ => (&[], &[]),
        };
        units.iter().chain(legs.iter().map(|leg| &leg.unit))
    }

    fn speech(&self) -> Option<&Speech> {
        match self {
            Deed::Say(speech) => Some(speech),
            Deed::Choose { prompt, .. } => prompt.as_ref(),
            _ => None,
        }
    }
}
