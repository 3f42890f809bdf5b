//! What a player is shown when a shipped game fails. Nobody is watching its standard error.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Once;

use blitpunk_content::{Error, Result};
use blitpunk_core::{Assets, Phrase};
use blitpunk_run::live::Alert;

use super::IS_SHIPPED;

thread_local! {
    static PANIC: RefCell<String> = RefCell::default();
    static REPLAY: RefCell<Option<PathBuf>> = RefCell::default();
}

/// In a shipped game, a panic in `work` becomes an error. Whatever `work` owns is dropped as the panic passes, and that
/// is when a session writes its replay.
pub(super) fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    if !IS_SHIPPED {
        return work();
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            _ = PANIC.try_with(|last| last.replace(panic.to_string()));
            print(panic);
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::new(PANIC.take())))
}

/// Says where the replay of a failure is.
pub(super) fn note_replay(path: PathBuf, caveat: &str) {
    eprintln!("note: to see this again, run with `--replay {}`{caveat}", path.display());
    REPLAY.set(Some(path));
}

/// A match has its own replay, and the game that waits behind it need not leave another.
pub(super) fn has_replay() -> bool {
    REPLAY.with_borrow(Option::is_some)
}

/// The message is also written beside the replay, since it cannot be copied from the box.
pub(super) fn alert(title: &str, error: &Error, assets: Assets) -> Alert {
    let advice = REPLAY.take().map(|replay| {
        _ = std::fs::write(replay.with_extension("txt"), format!("{error}\n"));
        let advice = Phrase::new("The game's maker can see what happened if you send this file:\n{path}");
        assets.translated(advice.with_display("path", &replay.display()))
    });
    let heading = assets.translated(Phrase::new("{game} has stopped").with_translated("game", title));
    Alert::new(&heading, error.to_string(), advice.unwrap_or_default(), assets)
}
