use blitpunk_content::{Asset, Files, Result};

/// A recorded run: how it started, every tick's input, and state hashes along the way.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) inner: blitpunk_run::replay::Replay,
}

impl Replay {
    /// Reads the replay file at this path on disk.
    pub fn open(path: &str) -> Result<Replay> {
        Files::disk().load(path)
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u32 {
        self.inner.ticks()
    }

    /// Whether it stops without its last line, as after a crash. It still plays as far as it goes.
    pub fn is_cut_short(&self) -> bool {
        self.inner.is_cut_short()
    }
}

impl Asset for Replay {
    fn load(files: &Files, path: &str) -> Result<Self> {
        Ok(Replay { inner: blitpunk_run::replay::Replay::read(files, path)? })
    }
}
