//! Runs the compiler, and finds the line of each fault that it gives none for.

use std::thread;

use bladeink_compiler::{Compiler, CompilerError};
use blitpunk::{Error, Result};

use super::{Line, Source, is_logic, quirks, uses};
use crate::fault::Fault;
use crate::limits::FAULTS;

/// Enough for all that `check_shape` lets through. Only what is used of it takes memory.
const STACK: usize = 256 << 20;
/// Each costs a compilation.
const MOST_SUSPECTS: usize = 8;
const LOST_TARGET: &str = "Divert target not found";

/// A line, and a byte of it.
type Spot = (usize, usize);

impl Source {
    /// The story as Ink's JSON.
    pub(crate) fn compile(&self) -> Result<String> {
        self.check_shape()?;
        let (mut lines, mut faults) = (self.lines.clone(), Vec::new());
        while faults.len() < FAULTS {
            let fault = match compile(&lines).map_err(|broken| self.locate(broken))? {
                Ok(json) if faults.is_empty() => return Ok(json),
                Ok(_) => break,
                Err(fault) => fault,
            };
            // The compiler stops at its first fault. With a stand-in for a name that is not known, it goes on.
            match unknown_name(fault.message()) {
                Some((name, stand_in)) => {
                    let suspects = suspects(&lines, name);
                    let culprit = culprit(&lines, &suspects, (name, stand_in), &fault);
                    faults.push(self.unknown(name, stand_in, culprit.or_else(|| first_with(&lines, &fault))));
                    let Some(culprit) = culprit else { break };
                    replace(&mut lines, &[culprit], name, stand_in);
                }
                None => {
                    let spot = || self.spot_of(&fault).or_else(|| first_with(&lines, &fault));
                    faults.extend(faults.is_empty().then(|| self.error(spot(), fault.message())));
                    break;
                }
            }
        }
        Error::all(faults).map(|()| String::new())
    }

    fn unknown(&self, name: &str, stand_in: &str, spot: Option<Spot>) -> Error {
        if stand_in == "0" {
            return self.error(spot, format_args!("there is no variable `{name}`"));
        }
        let (mut knot, mut known) = ("", Vec::new());
        for (is_knot, title) in self.lines.iter().filter_map(Line::header) {
            knot = if is_knot { title } else { knot };
            known.push(if is_knot || !name.contains('.') { title.to_owned() } else { format!("{knot}.{title}") });
        }
        let error = self.error(spot, format_args!("there is no knot, stitch or label `{name}`"));
        error.suggesting(name, known.into_iter().filter(|other| other != name))
    }

    /// A fault with no line mostly quotes a name that is used twice, or wrongly.
    fn spot_of(&self, fault: &CompilerError) -> Option<Spot> {
        let (CompilerError::InvalidSource { line, message, .. }
        | CompilerError::UnsupportedFeature { line, message, .. }) = fault;
        if let Some(index) = line.and_then(|line| line.checked_sub(1)) {
            return Some((index, self.lines.get(index)?.indent()));
        }
        let found = suspects(&self.lines, message.split('\'').nth(1)?);
        let is_declaration = |&&(index, column): &&Spot| {
            let before = self.lines[index].code[..column].trim();
            before.starts_with('=') || before.ends_with("temp") || before.ends_with('(')
        };
        let is_misuse = message.contains("called") && !message.contains("already");
        found.iter().rfind(|spot| is_declaration(spot) != is_misuse).or(found.first()).copied()
    }
}

/// On a thread, for its stack and to outlive a panic. A browser has none.
fn compile(lines: &[Line]) -> Result<Result<String, CompilerError>, Fault> {
    let text: String = lines.iter().flat_map(|line| [line.code.as_str(), "\n"]).collect();
    let text = quirks::hide_brackets(text);
    let work = move || Compiler::new().compile(&text).map(quirks::restore_brackets);
    match thread::Builder::new().name("ink compiler".into()).stack_size(STACK).spawn(work.clone()) {
        Ok(thread) => thread.join().map_err(|payload| Fault::of_panic("compiler", &*payload)),
        Err(_) => Ok(work()),
    }
}

/// The name that a fault says is not known, and what can always stand in its place.
fn unknown_name(message: &str) -> Option<(&str, &'static str)> {
    let target = message.strip_prefix(LOST_TARGET).map(|rest| (rest.trim_matches([':', ' ', '\'', '-', '>']), "DONE"));
    target.or_else(|| Some((message.strip_prefix("Unresolved variable: ")?, "0"))).filter(|(name, _)| !name.is_empty())
}

fn suspects(lines: &[Line], name: &str) -> Vec<Spot> {
    let mut found = Vec::new();
    for (index, Line { code, .. }) in lines.iter().enumerate().filter(|_| !name.is_empty()) {
        found.extend(uses(code, name).filter(|&column| is_logic(&code[..column])).map(|column| (index, column)));
    }
    found
}

/// A name can be right in one knot and wrong in another. The culprit is a use that gives the fault all alone.
fn culprit(lines: &[Line], suspects: &[Spot], (name, stand_in): (&str, &str), fault: &CompilerError) -> Option<Spot> {
    let is_use = |&(index, column): &Spot| {
        let before = lines[index].code[..column].trim_end();
        let is_divert = before.ends_with("->") || before.ends_with("<-");
        is_divert == (stand_in != "0") && !before.ends_with("temp") && lines[index].header().is_none()
    };
    let uses: Vec<Spot> = suspects.iter().copied().filter(is_use).collect();
    let is_guilty = |spot: &&Spot| {
        let (mut trial, others) = (lines.to_vec(), uses.iter().copied().filter(|other| other != *spot));
        replace(&mut trial, &others.collect::<Vec<_>>(), name, stand_in);
        matches!(compile(&trial), Ok(Err(again)) if again == *fault)
    };
    uses.iter().take(if uses.len() > 1 { MOST_SUSPECTS } else { 0 }).find(is_guilty).or(uses.first()).copied()
}

/// The line that brings a fault in, found by halving how much of the story is left. Its knots and variables always are.
fn first_with(lines: &[Line], fault: &CompilerError) -> Option<Spot> {
    let declares = |line: &Line| {
        line.header().is_some()
            || ["VAR ", "CONST ", "LIST ", "EXTERNAL "].iter().any(|word| line.code.trim_start().starts_with(word))
    };
    let places: Vec<usize> = (0..lines.len()).collect();
    let index = places.partition_point(|&last| {
        let mut trial = lines.to_vec();
        trial[last + 1..].iter_mut().filter(|line| !declares(line)).for_each(|line| line.code.clear());
        !matches!(compile(&trial), Ok(Err(again)) if again == *fault)
    });
    Some((index, lines.get(index)?.indent()))
}

fn replace(lines: &mut [Line], spots: &[Spot], name: &str, stand_in: &str) {
    for &(index, column) in spots.iter().rev() {
        lines[index].code.replace_range(column..column + name.len(), &format!("{stand_in:<0$}", name.len()));
    }
}
