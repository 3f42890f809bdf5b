//! What keeps a faulty story from taking all the time or memory that there is.

/// The runtime's instructions between one line and the next.
pub(crate) const STEPS: u32 = 200_000;

/// Threads, or choices, that are open at a line. Each is saved with every line.
pub(crate) const THREADS: usize = 256;

/// Lines that are passed over in one tick, because they are blank or skipped.
pub(crate) const LINES_IN_A_TICK: usize = 100;

/// Bytes of a text that a story puts together, and of a line of its source.
pub(crate) const TEXT: usize = 20_000;

/// How deep brackets, choices or included files stand in each other.
pub(crate) const NESTING: usize = 32;

/// Sets of choices in one stitch. The compiler calls itself for each.
pub(crate) const WEAVES: usize = 300;

/// How many faults are gathered from one story.
pub(crate) const FAULTS: usize = 20;
