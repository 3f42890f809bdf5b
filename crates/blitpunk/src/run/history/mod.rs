//! The past of a run: its inputs, and snapshots to run them again from.

#[cfg(feature = "tools")]
mod clip;
mod files;
mod keyframes;
mod resume;
mod travel;

use blitpunk_content::{Error, Result};

#[cfg(feature = "tools")]
pub(super) use self::clip::Clip;
use self::keyframes::Keyframes;
pub(super) use self::resume::Resume;
use super::divergence::in_which_field;
use super::machine::Machine;
use super::replay::Journal;
use super::storage::Storage;

/// How many ticks apart the state is hashed and a snapshot is kept.
const KEYFRAME_EVERY: u32 = 30;

/// The default one holds nothing yet, and keeps inputs alone.
#[derive(Default)]
pub(crate) struct History {
    pub(super) journal: Journal,
    /// Only a run that can be rewound has any.
    keyframes: Option<Keyframes>,
    /// Whether the state has changed other than by a tick, so that the journal no longer leads to it.
    is_spliced: bool,
    /// Where replays and GIFs go that are given no path.
    storage: Option<Storage>,
    resume: Option<Resume>,
}

impl History {
    pub(super) fn saving_to(storage: Storage) -> Self {
        History { storage: Some(storage), ..History::default() }
    }

    /// Makes the present the earliest tick that can be gone back to.
    fn begin_keyframes(&mut self, machine: &mut Machine) -> Result {
        self.keyframes.insert(Keyframes::default()).keep(machine.snapshot(), machine.hash_and_size()?.1);
        Ok(())
    }

    /// Call it when the state has changed other than by a tick. The inputs stay, to be run again.
    fn splice(&mut self, machine: &mut Machine) -> Result {
        self.is_spliced = true;
        self.journal.hashes.clear();
        if self.keyframes.is_some() { self.begin_keyframes(machine) } else { Ok(()) }
    }

    /// Forgets all that came after so many ticks.
    fn end_at(&mut self, ticks: u32) {
        self.journal.resize(ticks);
        self.keyframes.iter_mut().for_each(|keyframes| keyframes.forget_after(ticks));
        self.resume.iter_mut().for_each(Resume::forget_inputs);
    }

    /// Call it after each tick. It fails if the tick has been run before, and gave another state then.
    fn ticked(&mut self, machine: &mut Machine) -> Result {
        let tick = machine.ticks();
        if !tick.is_multiple_of(KEYFRAME_EVERY) {
            return Ok(());
        }
        let (hash, bytes) = machine.hash_and_size()?;
        if *self.journal.hashes.entry(tick).or_insert(hash) != hash {
            let first = self.keyframes.as_ref().and_then(|keyframes| keyframes.at(tick));
            let field = first.map(|first| in_which_field(first, &machine.snapshot())).unwrap_or_default();
            return Err(Error::new(format!("running tick {tick} again gave another state{field}"))
                .with_help("the game is not deterministic: try `--self-check`"));
        }
        if let Some(keyframes) = self.keyframes.as_mut().filter(|keyframes| keyframes.at(tick).is_none()) {
            keyframes.keep(machine.snapshot(), bytes);
        }
        Ok(())
    }

    /// Runs the machine's next tick as it was run before.
    fn relive(&mut self, machine: &mut Machine) -> Result {
        self.journal.play(machine)?;
        self.ticked(machine)
    }
}
