//! Keeps a game's saves and settings as files, wherever the platform has a place for them.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;

use blitpunk_content::{Error, Result, Text};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::sim::{MAX_SAVE_BYTES, SlotChange, Slots};

/// What a slot's name cannot keep in a file's. Capitals are among it, since some systems take them for small letters.
const ESCAPED: &AsciiSet = &{
    let (mut set, mut capital) = (NON_ALPHANUMERIC.remove(b'-').remove(b'_'), b'A');
    while capital <= b'Z' {
        (set, capital) = (set.add(capital), capital + 1);
    }
    set
};

/// One game's place for small files.
pub(crate) trait Shelf {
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
    /// The path of a file that the caller reads and writes itself, if the shelf is on a disk.
    fn file(&self, _name: &str) -> io::Result<PathBuf> {
        Err(io::ErrorKind::Unsupported.into())
    }
    /// Where each run is recorded as it goes, if the shelf has no disk to write a replay to after a panic.
    fn tape(&self) -> Option<Box<dyn io::Write>> {
        None
    }
}

/// A shelf on which nothing is lost.
pub(crate) struct Storage {
    shelf: Box<dyn Shelf>,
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
    pub(crate) fn new(shelf: Box<dyn Shelf>) -> Self {
        Storage { shelf, protected: BTreeSet::new() }
    }

    /// Every save. One that is not even text comes as no text, which the game then finds damaged.
    pub(crate) fn slots(&self) -> Slots {
        let names = self.shelf.names().unwrap_or_else(|cause| {
            eprintln!("warning: cannot look for saves in {}: {cause}", self.shelf.place(""));
            Vec::new()
        });
        let text = |name: &str| {
            let text = self.read(name).unwrap_or_else(|error| {
                eprintln!("warning: {}: {}", self.shelf.place(name), error.message());
                None
            });
            text.as_ref().map_or("", Text::as_str).into()
        };
        names.iter().filter_map(|name| Some((slot_of(name)?, text(name)))).collect()
    }

    /// A failure is a sentence for the player.
    pub(crate) fn change_slot(&mut self, slot: &str, change: &SlotChange) -> Result<(), String> {
        let file = file_of(slot);
        let (done, what) = match change {
            SlotChange::Write(text) => (self.write(&file, text), "written"),
            SlotChange::Erase => {
                (self.make_way(&file).and_then(|()| absent_is_fine(self.shelf.remove(&file))), "erased")
            }
            SlotChange::SetAside => (self.set_aside(&file), "kept aside"),
            SlotChange::Warn(message) => {
                eprintln!("warning: {message}");
                return Ok(());
            }
        };
        done.map_err(|cause| {
            eprintln!("warning: {} cannot be {what}: {cause}", self.shelf.place(&file));
            format!("The save {slot:?} cannot be {what}: {cause}")
        })
    }

    /// The file's text, or `None` if there is no such file.
    pub(crate) fn read(&self, name: &str) -> Result<Option<Text>> {
        let place = self.shelf.place(name);
        match self.shelf.read(name, MAX_SAVE_BYTES + 1) {
            Ok(bytes) if bytes.len() > MAX_SAVE_BYTES => {
                Err(Error::new(format_args!("this file is larger than {} MiB", MAX_SAVE_BYTES >> 20)).in_file(&place))
            }
            Ok(bytes) => self.shelf.decode(&place, &bytes).map(Some),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::new(cause).in_file(&place)),
        }
    }

    pub(crate) fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.make_way(name)?;
        self.shelf.write(name, text)
    }

    /// The path of a file that is no save, such as a replay. Its folder is there.
    pub(crate) fn file(&self, name: &str) -> Result<PathBuf> {
        let unusable = |cause| Error::new(format_args!("cannot keep a file here: {cause}"));
        self.shelf.file(name).map_err(|cause| unusable(cause).in_file(&self.shelf.place(name)))
    }

    pub(crate) fn tape(&self) -> Option<Box<dyn io::Write>> {
        self.shelf.tape()
    }

    /// Leaves the file as it is, to be set aside if its place is needed.
    pub(crate) fn protect(&mut self, name: &str) {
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
        let taken = self.shelf.names()?;
        let mut candidates = (1..).map(|number| format!("{name}.damaged-{number}"));
        if let Some(aside) = candidates.find(|aside| !taken.contains(aside)) {
            absent_is_fine(self.shelf.rename(name, &aside))?;
            eprintln!("warning: the file that could not be read is kept as {}", self.shelf.place(&aside));
        }
        self.protected.remove(name);
        Ok(())
    }
}

fn absent_is_fine(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|cause| if cause.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}
