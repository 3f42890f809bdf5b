//! Ogmo Editor 2 and 3. A level of either means little without its project, which it does not name.

pub(super) mod three;
mod three_cells;
pub(super) mod two;
mod two_cells;

use glam::{IVec2, Vec2};

use crate::{Error, Files, Result, Text, path};

/// How many folders above a level its project is looked for.
const HEIGHT: usize = 5;

/// The nearest project with this extension that mentions all of a level's `layers`, or else the nearest of any.
fn find_project(files: &Files, level: &str, extension: &str, layers: &[String]) -> Result<Text> {
    let folders = std::iter::successors(Some(path::folder(level).to_owned()), |folder| Some(path::join(folder, "..")));
    let mut nearest = None;
    for file in folders.take(HEIGHT + 1).flat_map(|folder| files.list_shallow(&folder)) {
        if path::extension(&file) == extension {
            let text = files.text(&file)?;
            if layers.iter().all(|layer| text.as_str().contains(layer)) {
                return Ok(text);
            }
            nearest.get_or_insert(text);
        }
    }
    nearest.ok_or_else(|| {
        Error::new("this Ogmo level's project was not found")
            .with_help(format_args!("put the `.{extension}` file in the level's folder or in one above it"))
    })
}

/// The files with this extension under `folders`, with `level2` before `level10`.
fn level_files(files: &Files, folders: &[String], extension: &str) -> Vec<String> {
    let listed = folders.iter().flat_map(|folder| files.list(folder));
    let mut found: Vec<_> = listed.filter(|file| path::extension(file) == extension).collect();
    found.sort_by_cached_key(|file| {
        let name = &file[..file.len() - extension.len() - 1];
        (name.trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned(), file.len(), file.clone())
    });
    found.dedup();
    found
}

/// What makes the ids of a level's objects its own: its path from the project, wherever the project is.
fn scope<'a>(project: &str, level: &'a str) -> &'a str {
    level.strip_prefix(path::folder(project)).filter(|rest| !rest.starts_with("..")).unwrap_or(path::file_name(level))
}

/// An origin in pixels as a share of the size.
fn pivot(origin: Vec2, size: Vec2) -> Vec2 {
    Vec2::select(size.cmpeq(Vec2::ZERO), Vec2::ZERO, origin / size)
}

/// How many cells cover a level.
fn cells_in(level: IVec2, cell_size: IVec2) -> IVec2 {
    (level + cell_size - 1) / cell_size
}
