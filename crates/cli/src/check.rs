//! `blitpunk check`: every fault in some files and folders.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

use blitpunk_content::level::LevelOptions;
use blitpunk_content::{Error, FileKind, Files, Findings, Result, path};

use crate::level_file::Unsaid;

#[derive(clap::Args)]
pub(crate) struct Check {
    /// Files or folders of levels, pictures, fonts, sounds, cutscenes and data
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<String>,
    #[command(flatten)]
    unsaid: Unsaid,
}

impl Check {
    pub(crate) fn run(self) -> ExitCode {
        let (files, options, mut tally) = (Files::disk(), self.unsaid.options(), Tally::default());
        let inside = |given: &String| if Path::new(given).is_dir() { files.list(given) } else { vec![given.clone()] };
        let all: Vec<String> = self.paths.iter().flat_map(inside).collect();
        let check = |file: &str, kind| match kind {
            FileKind::Cutscenes => crate::cutscene::check(&files, file, &all, &options),
            _ => files.check(file, kind, &options),
        };
        for given in &self.paths {
            if !Path::new(given).is_dir() {
                tally.add(kind_of_named(&files, given, &options).and_then(|kind| check(given, kind)));
                continue;
            }
            // Each of these is read with its project.
            for file in files.list(given).iter().filter(|file| path::extension(file) != "ldtkl") {
                if let Some(kind) = files.kind_of(file).transpose() {
                    tally.add(kind.and_then(|kind| check(file, kind)));
                }
            }
        }
        let summary = [(tally.files, "file"), (tally.faults, "fault"), (tally.warnings, "warning")];
        let [files, faults, warnings] = summary.map(|(count, noun)| crate::counted(count, noun));
        let printed = crate::report(crate::print(format_args!("checked {files}: {faults}, {warnings}")));
        if tally.faults == 0 { printed } else { ExitCode::FAILURE }
    }
}

/// A file that is asked for by name must be content. With a tileset to go with it, plain data is taken for a grid.
fn kind_of_named(files: &Files, file: &str, options: &LevelOptions) -> Result<FileKind> {
    match files.kind_of(file)? {
        Some(FileKind::Data) if options.tileset.is_some() => Ok(FileKind::Levels),
        Some(kind) => Ok(kind),
        None => files.read(file).and(Err(Error::new("this is no kind of file that blitpunk reads").in_file(file))),
    }
}

#[derive(Default)]
struct Tally {
    files: usize,
    faults: usize,
    warnings: usize,
    /// A fault in a tileset is met again through each map that uses it.
    shown: BTreeSet<String>,
}

impl Tally {
    fn add(&mut self, outcome: Result<Findings>) {
        let (faults, warnings) =
            outcome.map_or_else(|error| (vec![error], Vec::new()), |found| (found.faults, found.warnings));
        self.files += 1;
        self.faults += self.show(&faults, "error");
        self.warnings += self.show(&warnings, "warning");
    }

    fn show(&mut self, errors: &[Error], heading: &str) -> usize {
        let reports =
            errors.iter().flat_map(Error::faults).map(|fault| fault.to_string().replacen("error", heading, 1));
        reports.filter(|report| self.shown.insert(report.clone())).inspect(|report| eprintln!("{report}\n")).count()
    }
}
