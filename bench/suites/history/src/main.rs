//! Ten minutes of `tanks`, played by its autopilot: what keeping them costs, and going back through them.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use blitpunk::front_end::FrontEnd;
use blitpunk::prelude::*;
use blitpunk_games::tanks::{self, FIRE, Tanks};
use harness::{Outcome, Suite};

type Run = Runner<FrontEnd<Tanks>>;

const TICKS: u32 = 10 * 60 * 60;
/// Seeks and rollbacks are tried this many ticks apart. It is prime, so they fall at every distance from a snapshot.
const STRIDE: usize = 97;
const ROLLBACK: u32 = 8;
/// A rollback counts with the best of this many, so that the slowest is not merely one that was interrupted. A seek is
/// timed once, since it leaves snapshots that would speed up the next.
const TRIES: usize = 3;

fn main() -> Result<ExitCode> {
    let mut suite = Suite::from_args();
    for mode in ["story", "versus", "deathmatch"] {
        if suite.includes(mode) {
            suite.report(measure(mode)?);
        }
    }
    Ok(suite.finish())
}

fn measure(mode: &str) -> Result<Outcome> {
    let start = || Run::start(tanks::config(), Launch::seed(1).mode(mode));
    let (mut plain, mut first_pass) = (start()?, Vec::new());
    for tick in (0..TICKS).step_by(STRIDE) {
        plain.autopilot(tick - plain.ticks())?;
        first_pass.push((tick, plain.summary()?.state));
    }

    let (mut run, mut played) = (start()?.keeping_history()?, Ok(()));
    let memory = allocation_counter::measure(|| played = run.autopilot(TICKS));
    played?;

    let (mut slowest_seek, mut slowest_rollback, mut wrong) = (0.0_f64, 0.0_f64, 0);
    // From the two ends inwards, so that each seek is a long jump.
    for index in 0..first_pass.len() {
        let (tick, state) = first_pass[if index % 2 == 0 { index / 2 } else { first_pass.len() - 1 - index / 2 }];
        let began = Instant::now();
        run.seek(tick)?;
        slowest_seek = slowest_seek.max(milliseconds(began));
        wrong += usize::from(run.summary()?.state != state);

        let snapshot = run.snapshot();
        let times = (0..TRIES).map(|_| {
            let began = Instant::now();
            roll_back(&mut plain, &snapshot).map(|()| milliseconds(began))
        });
        slowest_rollback = slowest_rollback.max(Error::gather(times)?.into_iter().fold(f64::MAX, f64::min));
    }
    let outcome = Outcome::new(format!("slowest-seek-{mode}"), slowest_seek).wrong(wrong);
    Ok(outcome.figure("rollback_ms", slowest_rollback).figure("history_mb", memory.bytes_max as f64 / 1e6))
}

/// What a late packet costs: going back, and running ticks again with a snapshot of each.
fn roll_back(run: &mut Run, snapshot: &blitpunk::Snapshot<FrontEnd<Tanks>>) -> Result {
    let input = InputFrame::NONE.hold(Action::UP).hold(FIRE);
    run.restore(snapshot)?;
    for _ in 0..ROLLBACK {
        run.step(&[input, input])?;
        black_box(run.snapshot());
    }
    Ok(())
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}
