//! Times blitpunk beside its peers, in one process, and prints a table or JSON lines.
//!
//! ```no_run
//! use harness::{Race, Suite};
//!
//! let mut suite = Suite::from_args();
//! let numbers: Vec<u64> = (0..1000).collect();
//! let outcome = Race::new("sum", || numbers.iter().sum::<u64>())
//!     .peer("fold", || numbers.iter().fold(0, |sum, number| sum + number))
//!     .run();
//! suite.report(outcome.wrong(0).target(1.5));
//! suite.finish();
//! ```
#![warn(missing_docs)]

mod race;
mod report;

pub use race::Race;
pub use report::{Outcome, Suite};
