use std::time::Duration;

/// The most ticks that are run between two looks at the input and the screen.
const MAX_CATCH_UP: u32 = 5;

/// Says when ticks are due. Times count from any one moment, so that tests can make them up.
pub struct Pacer {
    step: Duration,
    next: Duration,
}

impl Pacer {
    pub fn new(ticks_per_second: u32, now: Duration) -> Self {
        Pacer { step: Duration::from_secs(1) / ticks_per_second, next: now }
    }

    pub fn set_rate(&mut self, ticks_per_second: u32) {
        *self = Pacer::new(ticks_per_second, self.next);
    }

    /// When to wake for the next tick.
    pub fn next(&self) -> Duration {
        self.next
    }

    /// Runs the ticks that are due, and says whether there were any. It returns after one step's time at most, however
    /// far behind the game is, so that a slow `update` cannot starve input and drawing. Time past the cap is dropped:
    /// the game slows down, and a step is never stretched.
    pub fn run_due<E>(
        &mut self,
        mut now: impl FnMut() -> Duration,
        mut tick: impl FnMut() -> Result<(), E>,
    ) -> Result<bool, E> {
        let start = now();
        let due = self.next <= start;
        // Only whole steps are dropped, so that ticks stay where they were between the display's frames.
        let late = start.saturating_sub(self.next).as_nanos() / self.step.as_nanos();
        self.next += self.step * u32::try_from(late).unwrap_or(u32::MAX).saturating_sub(MAX_CATCH_UP - 1);
        while self.next <= start {
            tick()?;
            self.next += self.step;
            if now() - start >= self.step {
                break;
            }
        }
        Ok(due)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    /// Wakes at `clock`, and counts the ticks of this cost that run before the pacer gives control back.
    fn ticks(pacer: &mut Pacer, clock: &Cell<Duration>, cost: Duration) -> u32 {
        let mut count = 0;
        let tick = || {
            count += 1;
            clock.set(clock.get() + cost);
            Ok::<(), ()>(())
        };
        pacer.run_due(|| clock.get(), tick).unwrap();
        count
    }

    #[test]
    fn late_and_early_wakes_still_give_the_tick_rate() {
        let (mut pacer, clock) = (Pacer::new(50, Duration::ZERO), Cell::default());
        let mut total = 0;
        for wake in (0..10_000).step_by(7).filter(|wake| wake % 5 != 0).chain([9_999]) {
            clock.set(MILLISECOND * wake);
            total += ticks(&mut pacer, &clock, Duration::ZERO);
        }
        assert_eq!((total, pacer.next()), (500, MILLISECOND * 10_000));
    }

    #[test]
    fn catching_up_after_a_stall_is_capped() {
        let (mut pacer, clock) = (Pacer::new(60, Duration::ZERO), Cell::new(Duration::from_secs(30)));
        assert_eq!(ticks(&mut pacer, &clock, Duration::ZERO), MAX_CATCH_UP);
        assert_eq!(ticks(&mut pacer, &clock, Duration::ZERO), 0);
    }

    #[test]
    fn after_a_stall_each_frame_has_one_tick_again() {
        let frame = Duration::from_secs(1) / 60;
        let (mut pacer, clock) = (Pacer::new(60, frame / 2), Cell::default());
        let mut wake = |number: u32| {
            // A browser rounds its times, so they wander about the true ones.
            clock.set(frame * number + MILLISECOND * (number * 7 % 3) / 4);
            ticks(&mut pacer, &clock, Duration::ZERO)
        };
        assert_eq!(wake(100), MAX_CATCH_UP);
        assert!((101..200).all(|number| wake(number) == 1));
    }

    #[test]
    fn a_slow_update_does_not_starve_input() {
        let (mut pacer, clock) = (Pacer::new(60, Duration::ZERO), Cell::default());
        let between_looks_at_the_input = [(); 20].map(|()| ticks(&mut pacer, &clock, MILLISECOND * 100));
        assert_eq!(between_looks_at_the_input, [1; 20]);
    }
}
