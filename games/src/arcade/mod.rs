//! What the games have in common: a palette, and where they keep their logos and their music.

pub mod palette;

use blitpunk::Config;
use blitpunk::front_end::Round;

/// Where every game keeps its tune.
pub(crate) const MUSIC: &str = "music.xm";

/// A game's config, which still needs its assets and its keys.
pub(crate) fn config<R: Round>(title: &str, width: i32, height: i32) -> Config {
    Config::new(title, width, height).modes_of::<R>().logo("sprites/logo.png")
}
