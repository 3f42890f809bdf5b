//! Keeps a file with a fault on every line from taking long, or from filling the terminal.

use blitpunk_content::{Error, Text};

/// How many faults of one kind are shown for one language or file.
const MOST_SHOWN: usize = 20;

/// An error that has yet to be given its line, which takes a pass over the file.
pub(super) struct Remark {
    offset: usize,
    message: String,
    help: Option<String>,
}

impl Remark {
    pub(super) fn new(offset: usize, message: impl Into<String>) -> Self {
        Remark { offset, message: message.into(), help: None }
    }

    pub(super) fn with_help(self, help: impl Into<String>) -> Self {
        Remark { help: Some(help.into()), ..self }
    }
}

/// The first few as errors. The last of those says how many more there are.
pub(super) fn shown(text: &Text, remarks: Vec<Remark>) -> Vec<Error> {
    let more = remarks.len().saturating_sub(MOST_SHOWN);
    let error = |(index, Remark { offset, message, help }): (usize, Remark)| {
        let rest = if more > 0 && index + 1 == MOST_SHOWN {
            format!(", and there are {more} more like it")
        } else {
            String::new()
        };
        help.into_iter().fold(text.error(offset, message + &rest), Error::with_help)
    };
    remarks.into_iter().take(MOST_SHOWN).enumerate().map(error).collect()
}
