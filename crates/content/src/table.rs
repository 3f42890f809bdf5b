//! Splits CSV into cells that remember where they stand, however a spreadsheet saved it.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::{Result, Text};

/// One cell, trimmed and unquoted.
#[derive(Clone, Copy)]
pub(crate) struct Cell<'a> {
    pub(crate) text: &'a str,
    pub(crate) offset: usize,
    pub(crate) ends_row: bool,
}

/// Comma, semicolon or tab: whichever most of the first lines use.
pub(crate) fn separator(text: &Text) -> u8 {
    const SAMPLE_BYTES: usize = 1 << 16;
    let sample = &text.as_str()[..text.as_str().floor_char_boundary(SAMPLE_BYTES)];
    let unquoted: String = sample.split('"').step_by(2).collect();
    let lines_with = |separator: u8| {
        // A tab that only pads a line or a cell separates nothing.
        let pads = |line: &str| separator == b'\t' && [",\t", ";\t", "\t,", "\t;"].iter().any(|pad| line.contains(pad));
        unquoted.split(['\n', '\r']).filter(|line| line.trim().contains(char::from(separator)) && !pads(line)).count()
    };
    // The last wins a tie, since files with semicolons or tabs have commas in their numbers and sentences.
    [b',', b';', b'\t']
        .into_iter()
        .max_by_key(|&separator| (lines_with(separator), separator != b','))
        .filter(|&separator| lines_with(separator) > 0)
        .unwrap_or(b',')
}

/// Calls `visit` with each cell in turn. Lines with nothing on them are passed over, and so is Excel's `sep=;`.
pub(crate) fn each_cell(text: &Text, mut visit: impl FnMut(Cell) -> Result) -> Result {
    let source = text.as_str();
    let mut reader = ReaderBuilder::new().delimiter(separator(text)).build();
    let mut offset = if source.starts_with("sep=") { source.find(['\n', '\r']).unwrap_or(0) } else { 0 };
    let (mut start, mut filled, mut buffer) = (offset, 0, vec![0; 256]);
    loop {
        let (outcome, read, written) = reader.read_field(&source.as_bytes()[offset..], &mut buffer[filled..]);
        offset += read;
        filled += written;
        match outcome {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull => buffer.resize(buffer.len() * 2, 0),
            ReadFieldResult::End => return Ok(()),
            ReadFieldResult::Field { record_end } => {
                let written = source[start..offset].trim_start_matches(['\n', '\r']);
                if written.starts_with('"') && written.matches('"').count() % 2 == 1 {
                    return Err(text.error_at(written, "this quote is never closed"));
                }
                let cell = String::from_utf8_lossy(&buffer[..filled]);
                let place = offset - written.trim_start_matches(' ').len();
                visit(Cell { text: cell.trim(), offset: place, ends_row: record_end })?;
                (start, filled) = (offset, 0);
            }
        }
    }
}
