//! Threads that sleep between frames and help with the heavy ones.
//!
//! Scoped threads and the usual pools allocate for each job, which a steady frame must not do.

use std::{
    mem,
    num::NonZero,
    panic::{self, AssertUnwindSafe},
    sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError},
    thread,
};

/// Past this, memory is the limit and more threads only burn power.
const MOST_THREADS: usize = 8;

type Work<'a> = &'a (dyn Fn() + Sync);

struct Board {
    /// The work on offer. It is only as long-lived as the call of `share` that put it here.
    work: Option<Work<'static>>,
    /// How many more workers may join in.
    wanted: usize,
    working: usize,
    spawned: usize,
    has_panicked: bool,
}

static BOARD: Mutex<Board> = Mutex::new(Board { work: None, wanted: 0, working: 0, spawned: 0, has_panicked: false });
static OFFERED: Condvar = Condvar::new();
static FINISHED: Condvar = Condvar::new();

#[expect(clippy::disallowed_methods, reason = "the pixels are the same on any number of threads")]
pub(super) fn most_threads() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS))
}

/// Calls `work` on this thread and on up to `threads - 1` others, and returns when every call has.
///
/// Any one call must be able to do the whole job: no worker comes if they are all helping another list.
pub(super) fn share(threads: usize, work: Work) {
    if threads <= 1 {
        return work();
    }
    let mut board = lock();
    if board.work.is_some() {
        drop(board);
        return work();
    }
    while board.spawned < threads - 1 && thread::Builder::new().name("blitpunk-raster".into()).spawn(serve).is_ok() {
        board.spawned += 1;
    }
    #[expect(unsafe_code, reason = "the standard library cannot lend to a thread that already runs")]
    // SAFETY: only the lifetime changes. Workers use the reference only while counted in `working`, and this function
    // does not return or unwind until that count is 0 and the reference is off the board.
    let lent = unsafe { mem::transmute::<Work, Work<'static>>(work) };
    (board.work, board.wanted) = (Some(lent), threads - 1);
    drop(board);
    OFFERED.notify_all();

    let outcome = panic::catch_unwind(AssertUnwindSafe(work));

    let mut board = lock();
    board.wanted = 0;
    let mut board = FINISHED.wait_while(board, |board| board.working > 0).unwrap_or_else(PoisonError::into_inner);
    board.work = None;
    let has_panicked = mem::take(&mut board.has_panicked);
    drop(board);
    outcome.unwrap_or_else(|payload| panic::resume_unwind(payload));
    assert!(!has_panicked, "a drawing thread panicked");
}

fn serve() {
    let mut board = lock();
    loop {
        board = OFFERED.wait_while(board, |board| board.wanted == 0).unwrap_or_else(PoisonError::into_inner);
        board.wanted -= 1;
        board.working += 1;
        let work = board.work;
        drop(board);

        let has_panicked = work.is_some_and(|work| panic::catch_unwind(AssertUnwindSafe(work)).is_err());

        board = lock();
        board.has_panicked |= has_panicked;
        board.working -= 1;
        FINISHED.notify_one();
    }
}

fn lock() -> MutexGuard<'static, Board> {
    BOARD.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn workers_join_in_and_a_panic_of_theirs_reaches_the_caller() {
        let caller = thread::current().id();
        let all_three = Barrier::new(3);
        let outcome = panic::catch_unwind(|| {
            share(3, &|| {
                all_three.wait();
                assert_eq!(thread::current().id(), caller, "this panic is the test's own");
            });
        });
        assert!(outcome.is_err());

        share(3, &|| _ = all_three.wait());
    }
}
