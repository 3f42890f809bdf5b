//! A file of levels that a snapshot stores as its path and options.

#[cfg(feature = "procgen")]
mod plan;

use std::rc::Rc;

use blitpunk_content::level::LevelOptions;
use blitpunk_content::{Levels, Result};
use serde::{Serialize, Serializer};

use crate::sim::{Assets, Data, Name};

#[derive(Clone, Debug)]
pub(super) struct LevelFile {
    pub(super) levels: Data<Levels>,
    options: Option<Rc<LevelOptions>>,
    #[cfg(feature = "procgen")]
    plan: Option<Rc<plan::Plan>>,
}

impl LevelFile {
    pub(super) fn load(assets: &Assets, path: Name, options: LevelOptions) -> Result<Self> {
        if options == LevelOptions::default() {
            return assets.load(path).map(Self::from);
        }
        let recipe = Name::from(format!("{options:?}")).index() as u64;
        let levels = assets.load_as(path, recipe, &|files, path| Levels::load_with(files, path, &options))?;
        Ok(Self { options: Some(Rc::new(options)), ..levels.into() })
    }
}

impl From<Data<Levels>> for LevelFile {
    fn from(levels: Data<Levels>) -> Self {
        Self {
            levels,
            options: None,
            #[cfg(feature = "procgen")]
            plan: None,
        }
    }
}

impl Serialize for LevelFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[cfg(feature = "procgen")]
        if let Some(plan) = self.plan.as_ref().filter(|plan| !plan.steps.is_empty()) {
            return (&self.levels, &self.options, &plan.steps).serialize(serializer);
        }
        (&self.levels, &self.options).serialize(serializer)
    }
}

#[cfg(not(feature = "procgen"))]
impl<'de> serde::Deserialize<'de> for LevelFile {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (path, options): (Name, Option<LevelOptions>) = serde::Deserialize::deserialize(deserializer)?;
        Self::load(&Assets::bound(path)?, path, options.unwrap_or_default()).map_err(serde::de::Error::custom)
    }
}
