//! A GIF of the last ten seconds.

use std::path::PathBuf;

use blitpunk_content::Result;

use crate::run::film::Film;
use crate::run::machine::{Machine, State};
use crate::run::replay::Journal;
use crate::run::session::Session;

const SECONDS: u32 = 10;
const TICKS_AT_A_TIME: usize = 2;

/// One that is being written. It runs a state of its own a little at a time, so that the game goes on meanwhile.
pub(crate) struct Clip {
    pub(crate) path: PathBuf,
    film: Film,
    journal: Journal,
    state: State,
    end: u32,
}

impl Clip {
    /// Begins one that ends at the session's present tick.
    pub(crate) fn begin(session: &mut Session) -> Result<Self> {
        let (path, end) = (session.new_data_file("clip", "gif")?, session.machine.ticks());
        let journal = session.history.as_ref().map(|history| history.journal.clone()).unwrap_or_default();
        let (present, mixer) = (session.machine.snapshot(), session.mixer.take());
        let film = session.seek(end.saturating_sub(SECONDS * session.config.tick_rate));
        let film = film.and_then(|()| Film::create(&path, &session.config, &mut session.machine));
        let state = session.machine.restore(present);
        session.mixer = mixer;
        Ok(Clip { path, film: film?, journal, state, end })
    }

    /// Films a little more, and leaves the machine's state as it was. It gives itself back unless the file is whole.
    pub(crate) fn go_on(mut self, machine: &mut Machine) -> Result<Option<Self>> {
        let present = machine.restore(self.state);
        let mut ticks = (machine.ticks()..self.end).take(TICKS_AT_A_TIME);
        let filmed = ticks.try_for_each(|_| self.journal.play(machine).and_then(|()| self.film.ticked(machine)));
        self.state = machine.restore(present);
        filmed?;
        if self.state.ticks() < self.end { Ok(Some(self)) } else { self.film.finish().map(|()| None) }
    }
}
