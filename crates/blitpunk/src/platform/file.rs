use std::fs::File;
use std::path::Path;

use blitpunk_run::output::Output;

/// The file at this path, to write a replay or a GIF to.
pub(crate) fn output(path: &Path) -> Output {
    let (name, path) = (path.display().to_string(), path.to_owned());
    Output { name, create: Box::new(move || Ok(Box::new(File::create(&path)?))) }
}
