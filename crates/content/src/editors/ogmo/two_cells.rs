//! The cells of Ogmo 2's tile and grid layers, in each `exportMode`.

use blitpunk_raster::Region;
use glam::{IVec2, ivec2};

use crate::editors::shelf::Numbering;
use crate::level::{Grid, Tile};
use crate::{Element, Error, FromText, Result};

/// How a layer is written. In a trimmed form, rows stop at their last filled cell.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Rows,
    TrimmedRows,
    /// Elements that count in pixels, or for tiles by their numbers.
    Plain,
    /// Elements that count in cells, or for tiles by their columns and rows in the tileset.
    InCells,
}

pub(super) fn tiles(layer: Element, size: IVec2, numbering: Numbering) -> Result<Grid<Tile>> {
    let modes =
        [("CSV", Mode::Rows), ("TrimmedCSV", Mode::TrimmedRows), ("XML", Mode::Plain), ("XMLCoords", Mode::InCells)];
    let mode = layer.choose("exportMode", &modes)?.unwrap_or(Mode::Rows);
    if let Mode::Rows | Mode::TrimmedRows = mode {
        return rows(layer, size, mode, |row| row.split_terminator(',').collect(), |number| numbering.tile(number));
    }
    let mut grid = Grid::new(size)?;
    for element in layer.children_named("tile") {
        let tile = match mode {
            Mode::Plain => numbering.tile(element.require("id")?),
            _ => numbering.tile_at(element.pair("tx", "ty")?.into()),
        };
        if !grid.set(element.pair("x", "y")?.into(), tile.map_err(|error| error.or_at(element.error("")))?) {
            return Err(element.error(format_args!("this tile is outside the level's {} by {} cells", size.x, size.y)));
        }
    }
    Ok(grid)
}

pub(super) fn values(layer: Element, size: IVec2, cell_size: IVec2) -> Result<Grid<i32>> {
    let modes = [
        ("Bitstring", Mode::Rows),
        ("TrimmedBitstring", Mode::TrimmedRows),
        ("Rectangles", Mode::Plain),
        ("GridRectangles", Mode::InCells),
    ];
    let mode = layer.choose("exportMode", &modes)?.unwrap_or(Mode::Rows);
    if let Mode::Rows | Mode::TrimmedRows = mode {
        return rows(layer, size, mode, |row| row.split_inclusive(|_| true).collect(), Ok);
    }
    let (mut grid, mut filled) = (Grid::new(size)?, 0);
    let unit = if mode == Mode::Plain { cell_size } else { IVec2::ONE };
    for element in layer.children_named("rect") {
        let (corner, extent) = (IVec2::from(element.pair("x", "y")?), IVec2::from(element.pair("w", "h")?));
        let area = Region::at(corner / unit, extent / unit).intersect(grid.bounds());
        // The editor's rectangles never overlap, and ones that did could take hours to fill.
        filled += area.size().element_product();
        if filled > 2 * size.element_product() {
            return Err(element.error("the rectangles cover the layer more than twice over"));
        }
        for cell in (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| ivec2(x, y))) {
            grid.set(cell, 1);
        }
    }
    Ok(grid)
}

fn rows<T: Copy + Default + PartialEq>(
    layer: Element,
    size: IVec2,
    mode: Mode,
    split: fn(&str) -> Vec<&str>,
    convert: impl Fn(i32) -> Result<T>,
) -> Result<Grid<T>> {
    let (text, mut grid, mut count) = (layer.text(), Grid::new(size)?, 0);
    let at = |part: &str| layer.text_error(part.as_ptr().addr() - text.as_ptr().addr(), "");
    let is_wrong =
        |found: usize, expected: i32| found > expected as usize || (mode == Mode::Rows && found < expected as usize);
    // A blank line is a row only in the trimmed form.
    for row in text.trim_end().lines().map(str::trim).filter(|row| mode == Mode::TrimmedRows || !row.is_empty()) {
        let words = split(row);
        if is_wrong(words.len(), size.x) {
            return Err(Error::new(format_args!(
                "this row has {} cells, and the level is {} wide",
                words.len(),
                size.x
            ))
            .or_at(at(row)));
        }
        for (x, word) in (0..).zip(words) {
            let number = i32::from_text(word).ok_or_else(|| Error::new(format_args!("{word:?} is not a whole number")));
            grid.set(ivec2(x, count), number.and_then(&convert).map_err(|error| error.or_at(at(word)))?);
        }
        count += 1;
    }
    if is_wrong(count as usize, size.y) {
        return Err(layer.error(format_args!("this layer has {count} rows, and the level is {} high", size.y)));
    }
    Ok(grid)
}
