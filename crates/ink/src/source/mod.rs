//! A story's `.ink` files as one list of lines, each of which knows where it came from.
//!
//! The compiler's own `INCLUDE` counts lines afresh after each one, and takes paths from another folder than Inky does.

mod compile;
mod quirks;
mod shape;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::Range;

use blitpunk::{Error, Files, Result, Text};

use crate::fault::{Clue, Fault};
use crate::limits::NESTING;
use crate::marks::is_mark;

pub(crate) struct Source {
    /// The main file is the first.
    files: Vec<Text>,
    /// What stands before any knot in every file, and then all the knots.
    lines: Vec<Line>,
}

#[derive(Clone)]
struct Line {
    file: usize,
    offset: usize,
    /// With spaces for its comments.
    code: String,
}

/// The path that `name` means when the story at `story` mentions it.
pub(crate) fn beside(story: &str, name: &str) -> String {
    format!("{}{name}", &story[..story.rfind('/').map_or(0, |slash| slash + 1)])
}

/// The files that this one includes itself.
pub(crate) fn includes(text: &Text) -> Vec<String> {
    lines_of(text, 0).iter().filter_map(|line| Some(line.included()?.to_owned())).collect()
}

impl Source {
    pub(crate) fn read(files: &Files, main: Text) -> Result<Source> {
        let mut reader = Reader { files, texts: Vec::new(), seen: BTreeSet::new(), top: Vec::new(), knots: Vec::new() };
        reader.file(main, 0)?;
        reader.top.append(&mut reader.knots);
        Ok(Source { files: reader.texts, lines: quirks::split_logic(reader.top) })
    }

    pub(crate) fn locate(&self, fault: Fault) -> Error {
        let scope = fault.knot.as_deref().map_or(0..self.lines.len(), |knot| self.knot(knot));
        let found = scope.clone().find_map(|index| {
            let code = &self.lines[index].code;
            let column = match &fault.clue {
                Clue::None => None,
                Clue::Name(name) if name.is_empty() => None,
                Clue::Name(name) => uses(code, name).find(|&column| is_logic(&code[..column])),
                Clue::Tag(tag) => code.find('#').and_then(|hash| Some(hash + code[hash..].find(tag.as_str())?)),
            };
            Some((index, column?))
        });
        let header = fault.knot.as_ref().and(scope.into_iter().find(|&index| !self.lines[index].code.is_empty()));
        let place = found.or(header.map(|index| (index, self.lines[index].indent())));
        fault.into_error(|message| self.error(place, message))
    }

    /// At this line and byte of it, or else in the main file.
    fn error(&self, place: Option<(usize, usize)>, message: impl Display) -> Error {
        match place.and_then(|(index, column)| Some((self.lines.get(index)?, column))) {
            Some((line, column)) => self.files[line.file].error(line.offset + column, message),
            None => Error::new(message).in_file(self.files[0].path()),
        }
    }

    /// The lines of a knot, from its header or that of the stitch.
    fn knot(&self, path: &str) -> Range<usize> {
        let (knot, stitch) = path.split_once('.').unwrap_or((path, ""));
        let find = |within: Range<usize>, wanted: &dyn Fn(bool, &str) -> bool| {
            within
                .into_iter()
                .find(|&index| self.lines[index].header().is_some_and(|(is_knot, name)| wanted(is_knot, name)))
        };
        let start = find(0..self.lines.len(), &|is_knot, name| is_knot && name == knot);
        let end = find(start.map_or(0, |start| start + 1)..self.lines.len(), &|is_knot, _| is_knot);
        let whole = start.unwrap_or(0)..end.unwrap_or(self.lines.len());
        find(whole.clone(), &|is_knot, name| !is_knot && name == stitch).unwrap_or(whole.start)..whole.end
    }
}

impl Line {
    fn indent(&self) -> usize {
        self.code.len() - self.code.trim_start().len()
    }

    fn included(&self) -> Option<&str> {
        self.code.trim().strip_prefix("INCLUDE").filter(|rest| rest.starts_with([' ', '\t'])).map(str::trim)
    }

    /// Whether it starts a knot and not a stitch, and the name.
    fn header(&self) -> Option<(bool, &str)> {
        let rest = self.code.trim_start().strip_prefix('=')?;
        let title = rest.trim_start_matches(['=', ' ', '\t']);
        let title = title.strip_prefix("function ").unwrap_or(title).trim_start();
        Some((rest.starts_with('='), title.split(|letter| !is_in_name(letter)).next()?))
    }
}

struct Reader<'a> {
    files: &'a Files,
    texts: Vec<Text>,
    seen: BTreeSet<String>,
    top: Vec<Line>,
    knots: Vec<Line>,
}

impl Reader<'_> {
    /// A file that is included twice, or by itself, counts once.
    fn file(&mut self, text: Text, depth: usize) -> Result {
        if !self.seen.insert(text.path().to_owned()) {
            return Ok(());
        }
        let (lines, mut knots) = (lines_of(&text, self.texts.len()), Vec::new());
        self.texts.push(text);
        for line in lines {
            match line.included() {
                Some(name) => self.include(name, &line, depth)?,
                None if line.header().is_some() || !knots.is_empty() => knots.push(line),
                None => self.top.push(line),
            }
        }
        self.knots.append(&mut knots);
        Ok(())
    }

    fn include(&mut self, name: &str, line: &Line, depth: usize) -> Result {
        let here = |message: &str| self.texts[line.file].error(line.offset + line.code.len() - name.len(), message);
        if depth == NESTING {
            return Err(here(&format!("files include each other more than {NESTING} deep")));
        }
        match self.files.text(&beside(self.texts[0].path(), name)) {
            Ok(text) => self.file(text, depth + 1),
            Err(error) if error.file().is_some() => Err(error),
            Err(error) => Err(Fault::from(error).into_error(here)),
        }
    }
}

/// Without comments and `TODO` notes.
fn lines_of(text: &Text, file: usize) -> Vec<Line> {
    let (mut lines, mut offset, mut is_in_comment) = (Vec::new(), 0, false);
    for written in text.as_str().split(['\n', '\r']) {
        let (mut code, mut rest) = (String::new(), written);
        while let Some(letter) = rest.chars().next().filter(|_| is_in_comment || !rest.starts_with("//")) {
            let turns = rest.starts_with(if is_in_comment { "*/" } else { "/*" });
            let length = if turns { 2 } else { letter.len_utf8() };
            if turns || is_in_comment || is_mark(letter) {
                code.extend(std::iter::repeat_n(' ', length));
            } else {
                code.push(letter);
            }
            (is_in_comment, rest) = (is_in_comment != turns, &rest[length..]);
        }
        let is_note = code.trim_start().strip_prefix("TODO").is_some_and(|rest| !rest.starts_with(is_in_name));
        code.truncate(if is_note { 0 } else { code.trim_end().len() });
        lines.push(Line { file, offset, code });
        offset += written.len() + 1;
    }
    lines
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Where a line has this name as a whole word.
fn uses<'a>(code: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_whole =
        move |&at: &usize| !code[..at].ends_with(is_in_name) && !code[at + name.len()..].starts_with(is_in_name);
    code.match_indices(name).map(|(at, _)| at).filter(is_whole)
}

/// Whether what follows this start of a line is not prose.
fn is_logic(before: &str) -> bool {
    let is_statement = ["~", "=", "-", "VAR ", "LIST ", "CONST ", "EXTERNAL "]
        .iter()
        .any(|start| before.trim_start().starts_with(start));
    is_statement
        || before.contains("->")
        || before.contains("<-")
        || before.ends_with('(')
        || before.rfind('{') > before.rfind('}')
}
