//! Taking turns, and keeping the best time.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use crate::Outcome;

/// A turn is this long, or one call. All but its first call find the caches warm.
const TURN: Duration = Duration::from_millis(12);
const FEWEST_ROUNDS: u32 = 3;

/// Several ways to do one piece of work. They take turns, so that a busy moment on the machine does not favour any.
pub struct Race<'a> {
    scene: String,
    entries: Vec<Entry<'a>>,
    budget: Duration,
}

struct Entry<'a> {
    role: Role,
    timed_call: Box<dyn FnMut() -> Duration + 'a>,
    best: Duration,
}

enum Role {
    Ours,
    Peer(&'static str),
    Figure(&'static str),
}

impl<'a> Race<'a> {
    /// A race in which `ours` does the work once a call. What it returns is dropped after the clock stops.
    pub fn new<T>(scene: impl Into<String>, ours: impl FnMut() -> T + 'a) -> Self {
        Self { scene: scene.into(), entries: Vec::new(), budget: Duration::from_secs(2) }.enter(Role::Ours, ours)
    }

    /// Adds a peer. One that is added several times, for several ways of using it, counts with the fastest.
    pub fn peer<T>(self, name: &'static str, work: impl FnMut() -> T + 'a) -> Self {
        self.enter(Role::Peer(name), work)
    }

    /// Adds work that is timed and reported as the figure `name`, but is no peer.
    pub fn also<T>(self, name: &'static str, work: impl FnMut() -> T + 'a) -> Self {
        self.enter(Role::Figure(name), work)
    }

    /// Sets how long rounds go on for, which is otherwise two seconds. There are always at least three.
    pub fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// Runs the rounds.
    pub fn run(mut self) -> Outcome {
        let start = Instant::now();
        let mut rounds = 0;
        while rounds < FEWEST_ROUNDS || start.elapsed() < self.budget {
            self.entries.iter_mut().for_each(Entry::take_turn);
            rounds += 1;
        }
        self.entries.iter().fold(Outcome::new(self.scene, f64::NAN), |outcome, entry| {
            let milliseconds = entry.best.as_secs_f64() * 1000.0;
            match entry.role {
                Role::Ours => Outcome { ours_ms: milliseconds, ..outcome },
                Role::Peer(name) => outcome.peer(name, milliseconds),
                Role::Figure(name) => outcome.figure(name, milliseconds),
            }
        })
    }

    fn enter<T>(mut self, role: Role, mut work: impl FnMut() -> T + 'a) -> Self {
        let timed_call = Box::new(move || {
            let start = Instant::now();
            let _result = black_box(work());
            start.elapsed()
        });
        self.entries.push(Entry { role, timed_call, best: Duration::MAX });
        self
    }
}

impl Entry<'_> {
    fn take_turn(&mut self) {
        let start = Instant::now();
        loop {
            self.best = self.best.min((self.timed_call)());
            if start.elapsed() >= TURN {
                break;
            }
        }
    }
}
