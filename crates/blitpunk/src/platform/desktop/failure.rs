//! What a player is shown when a shipped game fails. Nobody is watching its standard error.
//!
//! A shipped game aborts at a panic, since the code and tables for unwinding are a fifth of a program. So the panic hook
//! has to find the replay ready, and a new process has to show the message.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs, panic};

use blitpunk_content::{Error, Result};
use blitpunk_core::machine::TickInput;
use blitpunk_core::{Assets, Phrase};
use blitpunk_run::live::Alert;
use blitpunk_run::observers::Recorder;
use blitpunk_run::output::Output;
use blitpunk_run::session::{Change, Observer, Run};

use super::folder::Folder;

/// The variables by which a process that has panicked tells the next what to show.
const MESSAGE: &str = "BLITPUNK_PANIC";
const REPLAY: &str = "BLITPUNK_PANIC_REPLAY";
/// In characters. Windows refuses a larger environment.
const LONGEST_MESSAGE: usize = 4000;

struct Evidence {
    /// The replay of the run so far, and the folder to leave it in.
    tape: Option<(Vec<u8>, Folder)>,
    /// The replay that a match is writing. The game that waits behind it need not leave another.
    of_match: Option<PathBuf>,
    /// The replay of the failure, once there has been one.
    left: Option<PathBuf>,
}

/// Any thread can panic.
static EVIDENCE: Mutex<Evidence> = Mutex::new(Evidence { tape: None, of_match: None, left: None });

fn evidence() -> MutexGuard<'static, Evidence> {
    EVIDENCE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Evidence {
    fn leave_replay(&mut self) {
        let Some((tape, folder)) = self.tape.take().filter(|_| self.of_match.is_none()) else {
            return self.of_match.take().into_iter().for_each(|path| self.note(path, ""));
        };
        let written = folder.new_file("panic", "replay").and_then(|path| match fs::write(&path, tape) {
            Ok(()) => Ok(path),
            Err(cause) => Err(Error::new(format_args!("cannot write the replay: {cause}"))),
        });
        written.map_or_else(|error| eprintln!("{error}"), |path| self.note(path, ""));
    }

    fn note(&mut self, path: PathBuf, caveat: &str) {
        eprintln!("note: to see this again, run with `--replay {}`{caveat}", path.display());
        self.left = Some(path);
    }
}

/// Keeps the replay of a shipped game in memory, where the panic hook can reach it.
pub(super) struct Tape(Recorder);

impl Tape {
    pub(super) fn new(folder: Folder) -> Self {
        struct Spool;

        impl Write for Spool {
            fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
                evidence().tape.iter_mut().for_each(|(tape, _)| tape.extend(bytes));
                Ok(bytes.len())
            }

            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }

        let create = move || {
            evidence().tape = Some((Vec::new(), folder.clone()));
            Ok(Box::new(Spool) as Box<dyn Write>)
        };
        Tape(Recorder::new(Output { name: String::new(), create: Box::new(create) }))
    }
}

/// It never writes a last line, so that playing it runs the failed tick again.
impl Observer for Tape {
    fn begin(&mut self, run: &mut Run) -> Result {
        self.0.begin(run)
    }

    fn before_tick(&mut self, run: &mut Run, input: &TickInput) -> Result {
        self.0.before_tick(run, input)
    }

    fn after_tick(&mut self, run: &mut Run) -> Result {
        self.0.after_tick(run)
    }

    fn changed(&mut self, run: &mut Run, change: Change) -> Result {
        self.0.changed(run, change)
    }
}

/// Writes the replay of a shipped game that has failed.
pub(super) fn leave_replay() {
    evidence().leave_replay();
}

/// Says where the replay of a failure is.
pub(super) fn note_replay(path: PathBuf, caveat: &str) {
    evidence().note(path, caveat);
}

pub(super) fn has_replay() -> bool {
    evidence().left.is_some()
}

/// Says which file a match is being recorded in, or that it has ended.
#[cfg(any(feature = "network", not(blitpunk_lean)))]
pub(super) fn set_match_replay(path: Option<PathBuf>) {
    evidence().of_match = path;
}

/// From now on a panic leaves a replay and, if the game has a window, starts the program again to say so.
pub(super) fn report_panics(has_window: bool) {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        // No panic comes while this is held, and a second thread's waits here for the end.
        let mut evidence = evidence();
        evidence.leave_replay();
        if let Some(program) = env::current_exe().ok().filter(|_| has_window) {
            let message: String =
                panic.to_string().chars().filter(|&sign| sign != '\0').take(LONGEST_MESSAGE).collect();
            let mut again = Command::new(program);
            again.args(env::args_os().skip(1)).env(MESSAGE, message).envs(evidence.left.iter().map(|it| (REPLAY, it)));
            // A launcher that watches this process then waits for the message to be read.
            #[cfg(target_os = "linux")]
            let _ = std::os::unix::process::CommandExt::exec(&mut again);
            #[cfg(not(target_os = "linux"))]
            let _ = again.spawn();
        }
        process::exit(1);
    }));
}

/// The panic of the process before this one, if this was started only to show it.
pub(super) fn earlier_panic() -> Option<Error> {
    let message = env::var(MESSAGE).ok()?;
    evidence().left = env::var_os(REPLAY).map(PathBuf::from);
    Some(Error::new(message))
}

/// The message is also written beside the replay, since it cannot be copied from the box.
pub(super) fn alert(title: &str, error: &Error, assets: Assets) -> Alert {
    let advice = evidence().left.take().map(|replay| {
        _ = fs::write(replay.with_extension("txt"), format!("{error}\n"));
        let advice = Phrase::new("The game's maker can see what happened if you send this file:\n{path}");
        assets.translated(advice.with_display("path", &replay.display()))
    });
    let heading = assets.translated(Phrase::new("{game} has stopped").with_translated("game", title));
    Alert::new(&heading, error.to_string(), advice.unwrap_or_default(), assets)
}
