//! Builds a grid from rows of numbers whose width nothing declares.

use glam::{IVec2, ivec2};

use crate::level::{Grid, Loader};
use crate::{Element, Error, FromText, Result, Text, table};

/// Rows being read. `convert` makes a cell of each number; the errors name no file.
pub(super) struct Rows<T, F> {
    convert: F,
    cells: Vec<T>,
    /// Where each row ends in `cells`.
    ends: Vec<usize>,
    /// The most cells in a row, less a blank last one, which is only a separator that ends the line.
    width: usize,
    last_is_blank: bool,
}

impl<T: Copy + Default + PartialEq, F: Fn(i32) -> Result<T>> Rows<T, F> {
    pub(super) fn new(convert: F) -> Self {
        Rows { convert, cells: Vec::new(), ends: Vec::new(), width: 0, last_is_blank: false }
    }

    pub(super) fn push(&mut self, word: &str) -> Result {
        self.last_is_blank = word.is_empty();
        let cell = match i32::from_text(word) {
            Some(number) => (self.convert)(number)?,
            None if matches!(word, "" | "." | "-" | "null") => T::default(),
            None => return Err(Error::new(format_args!("{word:?} is not the number of a tile"))),
        };
        if self.cells.len() as i64 >= Grid::<T>::MAX_CELLS {
            return Err(Error::new(format_args!("there are more cells than the limit of {}", Grid::<T>::MAX_CELLS)));
        }
        self.cells.push(cell);
        Ok(())
    }

    pub(super) fn end_row(&mut self) -> Result {
        let start = self.ends.last().copied().unwrap_or(0);
        let length = self.cells.len() - start;
        let filled = length - usize::from(std::mem::take(&mut self.last_is_blank));
        let first = self.ends.first().copied().unwrap_or(length);
        // A row that ends in a blank may be of either length, so only lengths that no reading can share are faults.
        if length < self.width || filled > first {
            let expected = if length < self.width { self.width } else { first };
            return Err(Error::new(format_args!("this row has {length} cells, and those above it have {expected}")));
        }
        self.width = self.width.max(filled);
        self.ends.push(self.cells.len());
        Ok(())
    }

    /// Adds a row written as `0,1,2`, as `0 1 2` or, one digit a cell, as `012`. An error comes with its offset.
    pub(super) fn push_line(&mut self, line: &str) -> Result<(), (Error, usize)> {
        let row = line.trim();
        let mut push =
            |word: &str| self.push(word.trim()).map_err(|error| (error, word.as_ptr().addr() - line.as_ptr().addr()));
        if row.contains([',', ';']) {
            row.split([',', ';']).try_for_each(push)?;
        } else if row.contains(char::is_whitespace) {
            row.split_whitespace().try_for_each(push)?;
        } else {
            row.split_inclusive(|_| true).try_for_each(&mut push)?;
        }
        self.end_row().map_err(|error| (error, 0))
    }

    pub(super) fn push_element(&mut self, row: Element) -> Result {
        self.push_line(&row.text()).map_err(|(error, offset)| error.or_at(row.text_error(offset, "")))
    }

    /// Adds the rows of a CSV file, below any title or header.
    pub(super) fn push_csv(&mut self, text: &Text) -> Result {
        let (start, marks_empty_cells) = (start_of_numbers(text), text.as_str().contains("-1"));
        let (mut row_start, mut is_blank) = (None, true);
        table::each_cell(text, |cell| {
            if cell.offset < start {
                return Ok(());
            }
            let first = *row_start.get_or_insert(cell.offset);
            is_blank &= cell.text.is_empty();
            self.push(cell.text).map_err(|error| error.or_at(text.error(cell.offset, "")))?;
            if !cell.ends_row {
                return Ok(());
            }
            row_start = None;
            // Where empty cells are written as -1, a row of nothing but separators was left by a spreadsheet.
            if std::mem::replace(&mut is_blank, true) && (marks_empty_cells || first == cell.offset) {
                self.cells.truncate(self.ends.last().copied().unwrap_or(0));
                return Ok(());
            }
            self.end_row().map_err(|error| error.or_at(text.error(first, "")))
        })
    }

    pub(super) fn finish(mut self, loader: &mut Loader) -> Result<Grid<T>> {
        let size = ivec2(self.width as i32, self.ends.len() as i32);
        loader.spend_grid(size)?;
        let mut start = 0;
        for (row, &end) in self.ends.iter().enumerate() {
            if end - start < self.width {
                return Err(Error::new(format_args!(
                    "row {} has {} cells, and others have {}",
                    row + 1,
                    end - start,
                    self.width
                )));
            }
            self.cells.copy_within(start..start + self.width, row * self.width);
            start = end;
        }
        self.cells.truncate(self.width * self.ends.len());
        Grid::from_rows(size, self.cells)
    }
}

/// The offset of the first row of the grid: past the lines of words above it, and the blank rows that go with them.
pub(super) fn start_of_numbers(text: &Text) -> usize {
    let is_number = |word: &str| f64::from_text(word.trim_matches(['"', ' '])).is_some();
    let is_title = |line: &str| {
        line.contains(char::is_alphabetic)
            && !line.starts_with(|first: char| first.is_ascii_digit())
            && !line.split([',', ';', '\t']).any(is_number)
    };
    let mut lines = text.as_str().split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric)).peekable();
    if !lines.peek().is_some_and(|line| is_title(line)) {
        return 0;
    }
    lines.find(|line| !is_title(line)).and_then(|line| text.offset_of(line)).unwrap_or(0)
}

/// The size of a grid in pixels.
pub(super) fn extent<T: Copy + Default + PartialEq>(grid: &Grid<T>, cell_size: IVec2) -> Result<IVec2> {
    super::shelf::level_size(grid.bounds().size().saturating_mul(cell_size))
}
