//! A file of levels that a snapshot stores as its path and options.

use std::rc::Rc;

use blitpunk_content::level::LevelOptions;
use blitpunk_content::{Levels, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::sim::{Assets, Data, Name};

#[derive(Clone, Debug)]
pub(super) struct LevelFile {
    pub(super) levels: Data<Levels>,
    options: Option<Rc<LevelOptions>>,
}

impl LevelFile {
    pub(super) fn load(assets: &Assets, path: Name, options: LevelOptions) -> Result<Self> {
        if options == LevelOptions::default() {
            return assets.load(path).map(Self::from);
        }
        let recipe = Name::from(format!("{options:?}")).index() as u64;
        let levels = assets.load_as(path, recipe, &|files, path| Levels::load_with(files, path, &options))?;
        Ok(Self { levels, options: Some(Rc::new(options)) })
    }
}

impl From<Data<Levels>> for LevelFile {
    fn from(levels: Data<Levels>) -> Self {
        Self { levels, options: None }
    }
}

impl Serialize for LevelFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.levels, &self.options).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LevelFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (path, options): (Name, Option<LevelOptions>) = Deserialize::deserialize(deserializer)?;
        Self::load(&Assets::bound(path)?, path, options.unwrap_or_default()).map_err(de::Error::custom)
    }
}
