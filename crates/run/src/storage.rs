//! Keeps a game's saves and settings as files, wherever the platform has a place for them.

use std::collections::BTreeSet;
use std::io;

use blitpunk_content::{Error, Result, Text};
use blitpunk_core::{MAX_SAVE_BYTES, SlotChange, Slots};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::messages::warn;

/// What a slot's name cannot keep in a file's. Capitals are among it, since some systems take them for small letters.
const ESCAPED: &AsciiSet = &{
    let (mut set, mut capital) = (NON_ALPHANUMERIC.remove(b'-').remove(b'_'), b'A');
    while capital <= b'Z' {
        (set, capital) = (set.add(capital), capital + 1);
    }
    set
};

/// One game's place for small files.
pub trait Backend {
    fn names(&self) -> io::Result<Vec<String>>;
    /// No more than `limit` bytes of the file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>>;
    /// A person may have saved the file from any text editor.
    fn decode(&self, place: &str, bytes: &[u8]) -> Result<Text> {
        Text::decode(place, bytes)
    }
    /// Whatever happens, the file is then the old one or the new one, whole.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Where a person finds the file.
    fn place(&self, name: &str) -> String;
}

/// A backend in which nothing is lost.
pub struct Storage {
    backend: Box<dyn Backend>,
    /// Files that could not be read and are still in their place, so nothing may be written there.
    protected: BTreeSet<String>,
}

/// The prefix keeps clear of the names that Windows reserves.
fn file_of(slot: &str) -> String {
    format!("save-{}.json", utf8_percent_encode(slot, ESCAPED))
}

fn slot_of(file: &str) -> Option<String> {
    let slot = percent_decode_str(file.strip_prefix("save-")?.strip_suffix(".json")?).decode_utf8().ok()?;
    (file_of(&slot) == file).then(|| slot.into_owned())
}

impl Storage {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Storage { backend, protected: BTreeSet::new() }
    }

    /// Every save. One that is not even text comes as no text, which the game then finds damaged.
    pub fn slots(&self) -> Slots {
        let names = self.backend.names().unwrap_or_else(|cause| {
            warn(format_args!("cannot look for saves in {}: {cause}", self.backend.place("")));
            Vec::new()
        });
        let text = |name: &str| {
            let text = self.read(name).unwrap_or_else(|error| {
                warn(format_args!("{}: {}", self.backend.place(name), error.message()));
                None
            });
            text.as_ref().map_or("", Text::as_str).into()
        };
        names.iter().filter_map(|name| Some((slot_of(name)?, text(name)))).collect()
    }

    /// A failure is a sentence for the player.
    pub fn change_slot(&mut self, slot: &str, change: &SlotChange) -> Result<(), String> {
        let file = file_of(slot);
        let (done, what) = match change {
            SlotChange::Write(text) => (self.write(&file, text), "written"),
            SlotChange::Erase => {
                (self.make_way(&file).and_then(|()| absent_is_fine(self.backend.remove(&file))), "erased")
            }
            SlotChange::SetAside => (self.set_aside(&file), "kept aside"),
            SlotChange::Warn(message) => {
                warn(message);
                return Ok(());
            }
        };
        done.map_err(|cause| {
            warn(format_args!("{} cannot be {what}: {cause}", self.backend.place(&file)));
            format!("The save {slot:?} cannot be {what}: {cause}")
        })
    }

    /// The file's text, or `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<Text>> {
        let place = self.backend.place(name);
        match self.backend.read(name, MAX_SAVE_BYTES + 1) {
            Ok(bytes) if bytes.len() > MAX_SAVE_BYTES => {
                Err(Error::new(format_args!("this file is larger than {} MiB", MAX_SAVE_BYTES >> 20)).in_file(&place))
            }
            Ok(bytes) => self.backend.decode(&place, &bytes).map(Some),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::new(cause).in_file(&place)),
        }
    }

    pub fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.make_way(name)?;
        self.backend.write(name, text)
    }

    /// Leaves the file as it is, to be set aside if its place is needed.
    pub fn protect(&mut self, name: &str) {
        self.protected.insert(name.to_owned());
    }

    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        self.protect(name);
        self.make_way(name)
    }

    fn make_way(&mut self, name: &str) -> io::Result<()> {
        if !self.protected.contains(name) {
            return Ok(());
        }
        let taken = self.backend.names()?;
        let mut candidates = (1..).map(|number| format!("{name}.damaged-{number}"));
        if let Some(aside) = candidates.find(|aside| !taken.contains(aside)) {
            absent_is_fine(self.backend.rename(name, &aside))?;
            warn(format_args!("the file that could not be read is kept as {}", self.backend.place(&aside)));
        }
        self.protected.remove(name);
        Ok(())
    }
}

fn absent_is_fine(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|cause| if cause.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}
