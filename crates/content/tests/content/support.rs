//! The fixtures, and ways to break them.

use std::collections::BTreeMap;

use blitpunk_content::level::Layer;
use blitpunk_content::{Error, Files, Level, Levels};

/// What most fixtures have in their layers of 2 by 2 cells.
pub(crate) const PATTERN: [Option<u32>; 4] = [None, Some(1), Some(4), None];

pub(crate) fn fixtures() -> Files {
    Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/content/fixtures"))
}

pub(crate) fn contents(files: &Files) -> BTreeMap<String, Vec<u8>> {
    files.list("").into_iter().map(|path| (path.clone(), files.read(&path).unwrap().into_owned())).collect()
}

/// The fixtures, with the first `from` in one of them changed to `to`.
pub(crate) fn edited(path: &str, from: &str, to: &str) -> Files {
    let text = fixtures().text(path).unwrap();
    assert!(text.as_str().contains(from), "{path} has no {from}");
    let mut all = contents(&fixtures());
    all.insert(path.to_owned(), text.as_str().replacen(from, to, 1).into());
    Files::memory(all)
}

pub(crate) fn level(path: &str) -> Level {
    fixtures().load::<Levels>(path).unwrap().first().clone()
}

/// Asserts that after each change, from one text to another, the file is refused at a line and in these words.
pub(crate) fn assert_refusals(path: &str, changes: &[(&str, &str, usize, &str)]) {
    for &(from, to, line, words) in changes {
        assert_fault(&edited(path, from, to).load::<Levels>(path).unwrap_err(), path, line, words);
    }
}

pub(crate) fn assert_fault(error: &Error, path: &str, line: usize, words: &str) {
    assert_eq!((error.file(), error.line()), (Some(path), Some(line)), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

/// The index of the tile in each cell, row by row.
pub(crate) fn tiles(layer: &Layer) -> Vec<Option<u32>> {
    let grid = layer.tiles.as_ref().unwrap();
    cells(grid.bounds().size()).map(|cell| grid.get(cell).index()).collect()
}

pub(crate) fn values(layer: &Layer) -> Vec<i32> {
    let grid = layer.values.as_ref().unwrap();
    cells(grid.bounds().size()).map(|cell| grid.get(cell)).collect()
}

fn cells(size: glam::IVec2) -> impl Iterator<Item = glam::IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| glam::ivec2(x, y)))
}
