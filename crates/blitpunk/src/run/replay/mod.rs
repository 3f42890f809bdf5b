//! Replay files, which `docs/replays.md` describes.

mod journal;
mod read;
mod write;

use std::collections::BTreeMap;

use blitpunk_content::{Error, Result};
pub(crate) use journal::Journal;
use serde::{Deserialize, Serialize};
pub(crate) use write::Recorder;
use xxhash_rust::xxh3::Xxh3Default;

use super::machine::Machine;
use super::{Config, Launch};
use crate::sim::{Action, Assets, Frames, InputFrame};

const MAGIC: &str = "blitpunk replay";
/// Starts the line that tells the next tick of a save that the disk refused.
const UNSAVED: &str = "unsaved ";
const FORMAT_VERSION: u32 = 1;
pub(super) const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Header {
    game: String,
    version: String,
    engine: String,
    content: String,
    #[serde(flatten)]
    launch: Launch,
    /// The bit of each action in the input lines.
    actions: BTreeMap<String, u32>,
}

/// One player's part of an input line, which leaves out whatever is at rest.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredFrame {
    #[serde(skip_serializing_if = "at_rest")]
    held: u64,
    #[serde(skip_serializing_if = "at_rest")]
    stick: [i8; 2],
    #[serde(skip_serializing_if = "at_rest")]
    aim: [i8; 2],
    #[serde(skip_serializing_if = "at_rest")]
    pointer: Option<[i16; 2]>,
    #[serde(skip_serializing_if = "at_rest")]
    wheel: i8,
    #[serde(skip_serializing_if = "at_rest")]
    typed: String,
}

fn at_rest<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<&InputFrame> for StoredFrame {
    fn from(frame: &InputFrame) -> Self {
        let &InputFrame { held, sticks: [stick, aim], pointer, wheel, typed } = frame;
        let typed = typed.into_iter().take_while(|&character| character != '\0').collect();
        StoredFrame { held, stick, aim, pointer, wheel, typed }
    }
}

impl From<StoredFrame> for InputFrame {
    fn from(StoredFrame { held, stick, aim, pointer, wheel, typed }: StoredFrame) -> Self {
        InputFrame { held, sticks: [stick, aim], pointer, wheel, ..InputFrame::NONE }.typing(typed.chars())
    }
}

/// A hash of every file of the game's content, and of the level that `--map` gave.
pub(super) fn content_hash(assets: &Assets) -> String {
    let files = assets.files();
    let own = files.list("").into_iter().map(|path| (files.hash(&path), path));
    // The paths of outside files depend on the folder that the game is run from.
    let outside = assets.outside_reads().into_values().map(|hash| (hash, String::new()));
    let mut hasher = Xxh3Default::new();
    for (hash, path) in own.chain(outside) {
        hasher.update(path.as_bytes());
        hasher.update(&hash.unwrap_or_default().to_le_bytes());
    }
    format!("{:016x}", hasher.digest())
}

/// A recorded run: how it started, every tick's input, and state hashes along the way.
#[derive(Clone, Debug)]
pub struct Replay {
    path: String,
    header: Header,
    pub(super) journal: Journal,
    ended: bool,
}

impl Replay {
    /// How many ticks it holds.
    pub fn ticks(&self) -> u32 {
        self.journal.ticks()
    }

    /// Whether it stops without its last line, as after a crash. It still plays as far as it goes.
    pub fn is_cut_short(&self) -> bool {
        !self.ended
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn game(&self) -> &str {
        &self.header.game
    }

    pub(crate) fn launch(&self) -> &Launch {
        &self.header.launch
    }

    /// For a replay whose level file is not where it was on the machine that recorded it. The game's state holds the
    /// file's path, so the game still sees the old one.
    pub(crate) fn find_map_at(&mut self, file: &str) {
        self.header.launch.map_moved_to = Some(file.to_owned());
    }

    /// Makes it ready to drive this game.
    pub(crate) fn fit(mut self, config: &Config) -> Result<Self> {
        if self.header.game != config.name() {
            let message = format!("this is a replay of `{}`, not of `{}`", self.header.game, config.name());
            return Err(Error::new(message).in_file(&self.path));
        }
        if self.header.version != config.version || self.header.engine != ENGINE_VERSION {
            self.journal.hashes.clear();
        }
        self.renumber(&config.bindings.actions());
        Ok(self)
    }

    /// Moves each action's bit to where the game has it today. An action that the game has lost is dropped.
    fn renumber(&mut self, today: &[Action]) {
        let named = self.header.actions.values().fold(0_u64, |mask, bit| mask | 1 << bit);
        let moves: Vec<(u32, u64)> =
            today.iter().filter_map(|action| Some((*self.header.actions.get(action.name())?, action.mask()))).collect();
        for frame in self.journal.stretches.iter_mut().flat_map(|(frames, _)| frames) {
            let held = moves.iter().filter(|(bit, _)| frame.held >> bit & 1 == 1);
            frame.held = held.fold(frame.held & !named, |held, (_, mask)| held | mask);
        }
    }

    /// The input of the tick with this number.
    pub(crate) fn frames(&self, tick: u32) -> Option<Frames> {
        self.journal.frames(tick)
    }

    pub(crate) fn save_failure(&self, tick: u32) -> Option<String> {
        self.journal.save_failures.get(&tick).cloned()
    }

    /// Fails if it has a hash for this moment, and the game's is another.
    pub(crate) fn verify(&self, machine: &mut Machine) -> Result {
        let tick = machine.ticks();
        let Some(&recorded) = self.journal.hashes.get(&tick) else { return Ok(()) };
        if machine.hash()? == recorded {
            return Ok(());
        }
        let since = match self.journal.hashes.range(..tick).next_back() {
            Some((agreed, _)) => format!(", after agreeing at tick {agreed}"),
            None => String::new(),
        };
        let help = if content_hash(machine.assets()) == self.header.content {
            "the content is the same, so the game's rules have changed or are not deterministic: try `--self-check`"
        } else {
            "the content has changed since it was recorded"
        };
        Err(Error::new(format!("the replay diverged at tick {tick}{since}")).in_file(&self.path).with_help(help))
    }
}
