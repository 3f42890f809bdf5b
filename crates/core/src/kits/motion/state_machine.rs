//! A state, how long it has lasted, and the edges of entering and leaving it.

use serde::{Deserialize, Serialize};

/// Which of a game's own states something is in, and for how long.
///
/// It holds no code. A change asked for with [`go`](Self::go) happens at the next [`update`](Self::update), so every
/// state sees its first tick, and what is done on entering and leaving is written beside the rest of its behaviour.
///
/// ```
/// use blitpunk::StateMachine;
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Mood { Sleeping, Angry }
///
/// let mut mood = StateMachine::new(Mood::Sleeping);
/// let (mut roars, mut yawns) = (0, 0);
/// for _ in 0..100 {
///     match mood.update() {
///         Mood::Sleeping if mood.ticks() == 60 => mood.go(Mood::Angry),
///         Mood::Angry if mood.just_entered() => roars += 1,
///         _ => {}
///     }
///     if mood.just_left() == Some(Mood::Sleeping) {
///         yawns += 1;
///     }
/// }
/// assert_eq!((roars, yawns), (1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateMachine<S> {
    state: S,
    previous: Option<S>,
    next: Option<S>,
    /// `None` before the first update.
    ticks: Option<u32>,
}

impl<S: Copy + PartialEq> StateMachine<S> {
    /// Starts in `state`, which the first update enters.
    pub fn new(state: S) -> Self {
        Self { state, previous: None, next: None, ticks: None }
    }

    /// Begins a tick: makes the change that was asked for, or counts one more tick. Returns the state to act on.
    pub fn update(&mut self) -> S {
        if let Some(next) = self.next.take() {
            // A first state that was never entered is not left either.
            self.previous = self.ticks.take().map(|_| self.state);
            self.state = next;
        }
        self.ticks = Some(self.ticks.map_or(0, |ticks| ticks.saturating_add(1)));
        self.state
    }

    /// Changes to `state` at the next update. The last call of a tick wins, and naming the present state stays in it.
    pub fn go(&mut self, state: S) {
        self.next = (state != self.state).then_some(state);
    }

    /// Leaves the present state and enters it again at the next update.
    pub fn restart(&mut self) {
        self.next = Some(self.state);
    }

    /// The present state.
    pub fn state(&self) -> S {
        self.state
    }

    /// The state before this one.
    pub fn previous(&self) -> Option<S> {
        self.previous
    }

    /// The time in this state: 0 on its first tick.
    pub fn ticks(&self) -> u32 {
        self.ticks.unwrap_or(0)
    }

    /// Whether this is the first tick of the present state.
    pub fn just_entered(&self) -> bool {
        self.ticks == Some(0)
    }

    /// The state that the last update left, if it left one.
    pub fn just_left(&self) -> Option<S> {
        self.previous.filter(|_| self.just_entered())
    }

    /// True on the first tick of a state and every `period` ticks after it.
    pub fn every(&self, period: u32) -> bool {
        self.ticks().is_multiple_of(period.max(1))
    }
}

impl<S: Copy + PartialEq + Default> Default for StateMachine<S> {
    fn default() -> Self {
        Self::new(S::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(machine: &mut StateMachine<char>) -> (char, u32, bool, Option<char>) {
        (machine.update(), machine.ticks(), machine.just_entered(), machine.just_left())
    }

    #[test]
    fn each_state_is_entered_and_left_on_exactly_one_tick() {
        let mut machine = StateMachine::new('a');
        assert_eq!(step(&mut machine), ('a', 0, true, None));
        assert_eq!(step(&mut machine), ('a', 1, false, None));
        machine.go('b');
        assert_eq!(machine.state(), 'a');
        assert_eq!(step(&mut machine), ('b', 0, true, Some('a')));
        assert_eq!(step(&mut machine), ('b', 1, false, None));
        assert_eq!(machine.previous(), Some('a'));
    }

    #[test]
    fn going_to_the_present_state_keeps_its_time_and_restarting_does_not() {
        let mut machine = StateMachine::new('a');
        machine.update();
        machine.go('b');
        machine.go('a');
        assert_eq!(step(&mut machine), ('a', 1, false, None));
        machine.restart();
        assert_eq!(step(&mut machine), ('a', 0, true, Some('a')));
    }

    #[test]
    fn a_state_that_was_never_entered_is_not_left() {
        let mut machine = StateMachine::new('a');
        machine.go('b');
        assert_eq!(step(&mut machine), ('b', 0, true, None));
    }

    #[test]
    fn a_beat_counts_from_entering() {
        let mut machine = StateMachine::new('a');
        let beats: Vec<_> = (0..7).filter(|_| (machine.update(), machine.every(3)).1).collect();
        assert_eq!(beats, [0, 3, 6]);
    }
}
