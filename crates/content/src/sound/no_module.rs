//! Stands in for the reader of tracker modules, in a build that leaves it out.

use super::Sound;
use crate::{Error, Result};

pub(crate) fn read_xm(_: &[u8]) -> Result<Sound> {
    Err(Error::new("this build cannot play tracker music")
        .with_help("add the feature `tracker` to blitpunk in the game's `Cargo.toml`"))
}

pub(crate) use read_xm as read_mod;
