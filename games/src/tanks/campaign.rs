//! The rules of a mode, from `modes.xml`, and the way through its levels.

use std::collections::BTreeMap;

use blitpunk::front_end::Start;
use blitpunk::prelude::*;

use super::field::{Crew, Tally};

#[derive(Deserialize)]
struct Modes {
    rules: BTreeMap<String, Rules>,
    players: Vec<Livery>,
    rivals: Vec<Livery>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Rules {
    levels: Vec<Name>,
    pub(super) kills_to_win: Option<u32>,
    pub(super) retries: bool,
    rivals: usize,
}

/// What a crew is called, and how it looks.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Livery {
    pub(super) name: Name,
    pub(super) verdict: Name,
    pub(super) sheet: Name,
    pub(super) icon: Name,
    pub(super) color: Color,
}

/// How things stood when a level began.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Counted from 0.
    pub(super) level: usize,
    pub(super) tallies: Vec<Tally>,
}

impl Save for Progress {}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Campaign {
    pub(super) rules: Rules,
    pub(super) players: usize,
    /// The players', and then the rivals'.
    liveries: Vec<Livery>,
    /// A file, and the place of a level in it.
    levels: Vec<(Name, usize)>,
    pub(super) progress: Progress,
}

impl Campaign {
    /// Starts at the checkpoint, or else where `--map` and `--level` say.
    pub(super) fn begin(start: Start, checkpoint: Option<Progress>, tick: &Tick) -> Result<Self> {
        let modes: Data<Modes> = tick.load("modes.xml")?;
        let rules = modes.rules.get(start.mode.as_str()).filter(|rules| !rules.levels.is_empty());
        let no_levels = || Error::new(format_args!("the mode `{}` has no levels", start.mode)).in_file("modes.xml");
        let (rules, players) = (rules.ok_or_else(no_levels)?.clone(), start.players);
        if modes.players.len() < players {
            return Err(Error::new("each player needs a livery").in_file("modes.xml"));
        }
        let liveries = modes.players.iter().take(players).chain(modes.rivals.iter().take(rules.rivals));
        let (mut levels, first) = match start.map {
            Some(file) => levels_in(file, start.level, tick)?,
            None => own_levels(&rules.levels, start.level)?,
        };
        let progress = checkpoint.filter(|checkpoint| checkpoint.level < levels.len());
        let progress = progress.unwrap_or(Progress { level: first, tallies: Vec::new() });
        if rules.kills_to_win.is_some() {
            levels.truncate(progress.level + 1);
        }
        Ok(Campaign { rules, players, liveries: liveries.copied().collect(), levels, progress })
    }

    pub(super) fn is_at_last_level(&self) -> bool {
        self.progress.level + 1 == self.levels.len()
    }

    /// Counted from 1.
    pub(super) fn level_number(&self) -> u32 {
        self.progress.level as u32 + 1
    }

    pub(super) fn map(&self, tick: &Tick) -> Result<Tilemap> {
        let (file, index) = self.levels[self.progress.level];
        Tilemap::new(tick.load(file)?, index)
    }

    /// Everyone who keeps a score, as they enter the level.
    pub(super) fn crews(&self) -> Vec<Crew> {
        let tally = |index| self.progress.tallies.get(index).copied().unwrap_or_default();
        self.liveries.iter().enumerate().map(|(index, &livery)| Crew::new(livery, tally(index))).collect()
    }
}

/// The levels of one file, and the place of the one that is `wanted`.
fn levels_in(file: Name, wanted: Option<Name>, tick: &Tick) -> Result<(Vec<(Name, usize)>, usize)> {
    let levels: Data<Levels> = tick.load(file)?;
    let first = wanted.map_or(Ok(0), |name| levels.find(name.as_str()))?;
    Ok(((0..levels.all().len()).map(|index| (file, index)).collect(), first))
}

/// The game's own levels go by their numbers.
fn own_levels(files: &[Name], wanted: Option<Name>) -> Result<(Vec<(Name, usize)>, usize)> {
    let first = wanted.map_or(Ok(0), |name| {
        let number = (1..=files.len()).position(|number| name.as_str() == number.to_string());
        number.ok_or_else(|| Error::new(format_args!("there is no level `{name}`: give 1 to {}", files.len())))
    })?;
    Ok((files.iter().map(|&file| (file, 0)).collect(), first))
}
