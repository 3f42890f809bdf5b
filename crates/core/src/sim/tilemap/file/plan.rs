//! How code has built on a file's levels. A snapshot stores the steps, and reading one takes them again.

use std::rc::Rc;

use blitpunk_content::level::LevelOptions;
use blitpunk_content::level::procgen::Stamped;
use blitpunk_content::{Error, Levels, Result};
use glam::IVec2;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::LevelFile;
use crate::sim::{Assets, Data, Name};

/// The most rooms in a map, with those that were stamped into them, and how deep rooms may lie within rooms.
const MAX_STAMPS: usize = 4096;
const MAX_DEPTH: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The levels before the first step.
    start: Data<Levels>,
    pub(super) steps: Vec<Step>,
    stamps: usize,
    depth: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Step {
    Blank { level: usize, size: IVec2 },
    Layer { level: usize, name: Name },
    Stamp { level: usize, room: LevelFile, room_level: usize, corner: IVec2 },
}

impl LevelFile {
    /// Like [`load`](Self::load), and takes a tileset or a picture too.
    pub(in super::super) fn load_pattern(assets: &Assets, path: Name, options: LevelOptions) -> Result<Self> {
        let recipe = Name::from(format!("a pattern with {options:?}")).index() as u64;
        let levels = assets.load_as(path, recipe, &|files, path| Levels::load_pattern(files, path, &options))?;
        Ok(Self { options: (options != LevelOptions::default()).then(|| Rc::new(options)), ..levels.into() })
    }

    pub(in super::super) fn make_blank(&mut self, level: usize, size: IVec2) -> Result {
        let blank = Data::with_value(&self.levels, self.levels.blank(level, size)?);
        self.plan().steps.push(Step::Blank { level, size });
        self.levels = blank;
        Ok(())
    }

    pub(in super::super) fn add_layer(&mut self, level: usize, name: Name) -> Result {
        self.plan();
        Data::make_mut(&mut self.levels).level_mut(level).add_layer(name.as_str())?;
        self.plan().steps.push(Step::Layer { level, name });
        Ok(())
    }

    pub(in super::super) fn stamp(&mut self, level: usize, room: (&Self, usize), corner: IVec2) -> Result<Stamped> {
        let (room, room_level) = room;
        let (inner_stamps, inner_depth) = room.plan.as_ref().map_or((0, 0), |plan| (plan.stamps, plan.depth));
        let Plan { stamps: number, depth, .. } = *self.plan();
        let (stamps, depth) = (number + 1 + inner_stamps, depth.max(inner_depth + 1));
        if stamps > MAX_STAMPS || depth > MAX_DEPTH {
            let message =
                format!("a map holds up to {MAX_STAMPS} rooms, and rooms within rooms up to {MAX_DEPTH} deep");
            return Err(Error::new(message));
        }
        let from = room.levels.all().get(room_level).unwrap_or(room.levels.first());
        let stamped = Data::make_mut(&mut self.levels).level_mut(level).stamp(from, corner, number)?;
        let plan = self.plan();
        plan.steps.push(Step::Stamp { level, room: room.clone(), room_level, corner });
        (plan.stamps, plan.depth) = (stamps, depth);
        Ok(stamped)
    }

    pub(in super::super) fn without_stamps(&self) -> Result<Self> {
        let Some(plan) = self.plan.as_ref().filter(|plan| plan.stamps > 0) else { return Ok(self.clone()) };
        let start = Self { options: self.options.clone(), ..plan.start.clone().into() };
        start.follow(plan.steps.iter().filter(|step| !matches!(step, Step::Stamp { .. })))
    }

    fn follow<'a>(mut self, steps: impl IntoIterator<Item = &'a Step>) -> Result<Self> {
        for step in steps {
            match *step {
                Step::Blank { level, size } => self.make_blank(level, size)?,
                Step::Layer { level, name } => self.add_layer(level, name)?,
                Step::Stamp { level, ref room, room_level, corner } => {
                    self.stamp(level, (room, room_level), corner)?;
                }
            }
        }
        Ok(self)
    }

    fn plan(&mut self) -> &mut Plan {
        let new = || Rc::new(Plan { start: self.levels.clone(), steps: Vec::new(), stamps: 0, depth: 0 });
        Rc::make_mut(self.plan.get_or_insert_with(new))
    }
}

impl<'de> Deserialize<'de> for LevelFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a level's path and options")]
        struct Stored(Name, Option<LevelOptions>, #[serde(default)] Vec<Step>);

        let Stored(path, options, steps) = Deserialize::deserialize(deserializer)?;
        let load = if matches!(steps.first(), Some(Step::Blank { .. })) { Self::load_pattern } else { Self::load };
        let file = load(&Assets::bound(path)?, path, options.unwrap_or_default());
        file.and_then(|file| file.follow(&steps)).map_err(de::Error::custom)
    }
}
