//! Collision, snapshots and scrolling, through the engine's public API.

mod collide;
mod horde;
mod scroll;
mod snapshot;
mod swarm;

use std::process::ExitCode;

use harness::{Outcome, Suite};

type Scene = fn(&str) -> blitpunk::Result<Outcome>;

const SCENES: &[(&str, Scene)] = &[
    ("collide-10k", collide::race::<10_000>),
    ("collide-100k", collide::race::<100_000>),
    ("snapshot-10k", snapshot::race),
];

fn main() -> blitpunk::Result<ExitCode> {
    let mut suite = Suite::from_args();
    for (name, race) in SCENES {
        if suite.includes(name) {
            suite.report(race(name)?);
        }
    }
    horde::run(&mut suite)?;
    scroll::run(&mut suite)?;
    Ok(suite.finish())
}
