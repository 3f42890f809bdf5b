use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use blitpunk_content::{Error, Result};

use super::{ENGINE_VERSION, FORMAT_VERSION, Header, Journal, MAGIC, StoredFrame, UNSAVED, content_hash};
use crate::run::machine::Machine;
use crate::run::{Config, Launch};
use crate::sim::{Frames, InputFrame};

/// How many ticks apart the state hash is written.
const HASH_EVERY: u32 = 60;

/// Writes a replay as play goes on. Nothing is buffered, and input is written before its tick runs, so that a crash
/// leaves a replay of the crash.
pub(crate) struct Recorder {
    pub(crate) path: PathBuf,
    sink: Box<dyn Write>,
    /// The input of the line that is being written, if that is a line of input.
    open_line: Option<Frames>,
}

impl Recorder {
    pub(crate) fn create(path: &Path, config: &Config, launch: &Launch, machine: &Machine) -> Result<Self> {
        let file = File::create(path).map_err(|cause| cannot_write(path, &cause))?;
        Recorder { path: path.to_owned(), sink: Box::new(file), open_line: None }.begin(config, launch, machine)
    }

    /// Records on something that is no file.
    pub(crate) fn onto(sink: Box<dyn Write>, config: &Config, launch: &Launch, machine: &Machine) -> Result<Self> {
        Recorder { path: PathBuf::new(), sink, open_line: None }.begin(config, launch, machine)
    }

    fn begin(mut self, config: &Config, launch: &Launch, machine: &Machine) -> Result<Self> {
        let header = Header {
            game: config.name().to_owned(),
            version: config.version.clone(),
            engine: ENGINE_VERSION.to_owned(),
            content: content_hash(machine.assets()),
            launch: launch.clone(),
            actions: config.bindings.actions().iter().map(|action| (action.name().to_owned(), action.bit())).collect(),
        };
        let header = ascii_json(&serde_json::to_string(&header).map_err(Error::new)?);
        self.write(&format!("{MAGIC} {FORMAT_VERSION}\n{header}"))?;
        Ok(self)
    }

    /// Call it before each tick.
    pub(crate) fn input(&mut self, frames: &Frames) -> Result {
        if self.open_line.replace(*frames) == Some(*frames) {
            return self.write(".");
        }
        let players = frames.iter().rposition(|frame| *frame != InputFrame::NONE).map_or(0, |last| last + 1);
        let stored: Vec<StoredFrame> = frames[..players].iter().map(StoredFrame::from).collect();
        self.write(&format!("\n{}.", ascii_json(&serde_json::to_string(&stored).map_err(Error::new)?)))
    }

    /// Call it before the input of the tick that is told.
    pub(crate) fn save_failure(&mut self, message: &str) -> Result {
        self.open_line = None;
        self.write(&format!("\n{UNSAVED}{}", ascii_json(&serde_json::Value::from(message).to_string())))
    }

    /// Call it after each tick.
    pub(crate) fn ticked(&mut self, machine: &mut Machine) -> Result {
        if !machine.ticks().is_multiple_of(HASH_EVERY) {
            return Ok(());
        }
        self.hash(machine.ticks(), machine.hash()?)
    }

    fn hash(&mut self, ticks: u32, hash: u64) -> Result {
        self.open_line = None;
        self.write(&format!("\nhash {ticks} {hash:016x}"))
    }

    /// Writes ticks that have been played already.
    pub(crate) fn copy(&mut self, journal: &Journal, ticks: Range<u32>, with_hashes: bool) -> Result {
        for tick in ticks {
            journal.save_failures.get(&tick).map_or(Ok(()), |message| self.save_failure(message))?;
            self.input(&journal.frames(tick).unwrap_or_default())?;
            let after = tick + 1;
            if let Some(&hash) = journal.hashes.get(&after).filter(|_| with_hashes && after.is_multiple_of(HASH_EVERY))
            {
                self.hash(after, hash)?;
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, machine: &mut Machine) -> Result {
        self.write(&Recorder::last_line(machine)?)
    }

    pub(crate) fn last_line(machine: &mut Machine) -> Result<String> {
        Ok(format!("\nend {} {:016x}\n", machine.ticks(), machine.hash()?))
    }

    fn write(&mut self, text: &str) -> Result {
        self.sink.write_all(text.as_bytes()).map_err(|cause| cannot_write(&self.path, &cause))
    }
}

/// Escapes text, so that a replay cut at any byte is still whole characters.
fn ascii_json(json: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot write the replay: {cause}")).in_file(&path.display().to_string())
}
