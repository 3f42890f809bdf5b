//! A game's folder among the user's data.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use crate::run::storage::{Shelf, Storage};

/// Names a folder to use in place of the platform's.
const OVERRIDE: &str = "BLITPUNK_DATA_DIR";

/// The storage of the game with this name.
pub(super) fn storage(game: &str) -> Storage {
    let chosen = std::env::var_os(OVERRIDE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let games = chosen.or_else(|| Some(dirs::data_dir()?.join("blitpunk")));
    Storage::new(Box::new(Folder(games.map(|games| games.join(game)))))
}

/// It is made when it is first written to. A user with no home has none.
struct Folder(Option<PathBuf>);

impl Folder {
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, format!("there is no data folder; set {OVERRIDE}"));
        self.0.as_ref().map(|folder| folder.join(name)).ok_or_else(missing)
    }
}

impl Shelf for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        match self.path("").and_then(fs::read_dir) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
        }
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name)?)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.path("")?)?;
        // Two copies of the game take turns with one draft, so a killed one leaves no litter that piles up.
        let turn = File::create(self.path(".lock")?)?;
        turn.lock()?;
        let draft = self.path(".draft")?;
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            // Or a power cut could leave the new name on an empty file.
            file.sync_all()
        });
        written.and_then(|()| fs::rename(&draft, self.path(name)?)).inspect_err(|_| _ = fs::remove_file(&draft))
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path(name)?, self.path(new_name)?)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    fn file(&self, name: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(self.path("")?)?;
        self.path(name)
    }

    fn place(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }
}
