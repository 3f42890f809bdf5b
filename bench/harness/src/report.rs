//! Results, and how they are printed.

use std::{env, process::ExitCode};

use serde_json::{Map, Value, json};

/// The result of one scene.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(crate) scene: String,
    /// Our best time, in milliseconds.
    pub ours_ms: f64,
    pub(crate) peers: Vec<(&'static str, f64)>,
    pub(crate) figures: Vec<(&'static str, f64)>,
    pub(crate) wrong: usize,
    pub(crate) target: Option<f64>,
}

impl Outcome {
    /// A result that was not timed by a [`Race`](crate::Race).
    pub fn new(scene: impl Into<String>, ours_ms: f64) -> Self {
        Self { scene: scene.into(), ours_ms, peers: Vec::new(), figures: Vec::new(), wrong: 0, target: None }
    }

    /// Adds a peer's time, unless that peer already has a better one.
    pub fn peer(mut self, name: &'static str, milliseconds: f64) -> Self {
        match self.peers.iter_mut().find(|(known, _)| *known == name) {
            Some((_, best)) => *best = best.min(milliseconds),
            None => self.peers.push((name, milliseconds)),
        }
        self
    }

    /// Adds another number to report. Its name should end in its unit.
    pub fn figure(mut self, name: &'static str, value: f64) -> Self {
        self.figures.push((name, value));
        self
    }

    /// A number that was added under this name.
    pub fn figure_named(&self, name: &str) -> Option<f64> {
        self.figures.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    /// Sets how many of our results differ from the reference.
    pub fn wrong(self, wrong: usize) -> Self {
        Self { wrong, ..self }
    }

    /// Sets the [`speedup`](Self::speedup) that is aimed for.
    pub fn target(self, target: f64) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Divides our time and the peers' by `count`, for work that did a thing that many times.
    pub fn per(mut self, count: usize) -> Self {
        self.ours_ms /= count as f64;
        self.peers.iter_mut().for_each(|(_, milliseconds)| *milliseconds /= count as f64);
        self
    }

    /// The best peer's time divided by ours, if there is a peer.
    pub fn speedup(&self) -> Option<f64> {
        self.peers.iter().map(|(_, milliseconds)| milliseconds / self.ours_ms).reduce(f64::min)
    }

    fn to_json(&self) -> Value {
        let named = |&(name, value): &(&str, f64)| (name.to_owned(), json!(rounded(value)));
        let peers: Map<_, _> = self.peers.iter().map(named).collect();
        let mut line =
            json!({"scene": self.scene, "ours_ms": rounded(self.ours_ms), "peers": peers, "wrong": self.wrong});
        let aims = [("speedup", self.speedup()), ("target", self.target)];
        let aims = aims.into_iter().filter_map(|(name, value)| Some((name, value?)));
        for (name, value) in aims.chain(self.figures.iter().copied()) {
            line[name] = json!(rounded(value));
        }
        line
    }

    /// The heading and the text of each column after the scene's.
    fn cells(&self) -> Vec<(String, String)> {
        let mut cells = vec![("ours ms".to_owned(), rounded(self.ours_ms).to_string())];
        cells.extend(self.peers.iter().map(|&(name, time)| (format!("{name} ms"), rounded(time).to_string())));
        cells.extend(self.speedup().map(|speedup| ("speedup".to_owned(), format!("{speedup:.2}×"))));
        cells.extend(self.target.map(|target| {
            let verdict = if self.speedup().is_some_and(|speedup| speedup >= target) { "met" } else { "MISSED" };
            ("target".to_owned(), format!("{target}× {verdict}"))
        }));
        cells.push(("wrong".to_owned(), self.wrong.to_string()));
        cells.extend(self.figures.iter().map(|&(name, value)| (name.replace('_', " "), rounded(value).to_string())));
        cells
    }
}

/// To four significant digits: the rest is noise.
fn rounded(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

/// One run of a suite: its command line and its output.
#[derive(Debug)]
pub struct Suite {
    /// The arguments other than `--json`.
    pub arguments: Vec<String>,
    json: bool,
    headings: String,
    wrong: usize,
}

impl Suite {
    /// Reads the command line.
    pub fn from_args() -> Self {
        let (json, arguments): (Vec<_>, _) = env::args().skip(1).partition(|argument| argument == "--json");
        Self { arguments, json: !json.is_empty(), headings: String::new(), wrong: 0 }
    }

    /// For a suite whose arguments are names of scenes: whether this one is named, or none is.
    pub fn includes(&self, scene: &str) -> bool {
        self.arguments.is_empty() || self.arguments.iter().any(|argument| argument == scene)
    }

    /// Prints a line, under new headings if its columns are not those of the line before.
    pub fn report(&mut self, outcome: Outcome) {
        self.wrong += outcome.wrong;
        if self.json {
            println!("{}", outcome.to_json());
            return;
        }
        let (mut headings, mut row) = (format!("{:<20}", "scene"), format!("{:<20}", outcome.scene));
        for (heading, text) in outcome.cells() {
            let width = heading.len().max(if heading == "target" { 11 } else { 8 }) + 2;
            headings += &format!("{heading:>width$}");
            row += &format!("{text:>width$}");
        }
        if headings != self.headings {
            println!("{headings}");
            self.headings = headings;
        }
        println!("{row}");
    }

    /// Fails if any result was wrong. A missed target is only reported, since times depend on the machine.
    pub fn finish(self) -> ExitCode {
        if self.wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
