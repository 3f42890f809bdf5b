//! `--assets`: content that is saved shows in the running game.

use blitpunk_content::{Error, Watch};

use super::log::Log;
use crate::run::session::Session;
use crate::sim::{Assets, Soundscape};

const LOOKS_A_SECOND: u32 = 6;

pub(super) struct Reloader {
    watches: Vec<Watch>,
    /// Why the game still has its old content.
    pub(super) fault: Option<Error>,
    ticks_since_look: u32,
}

impl Reloader {
    pub(super) fn new(assets: &Assets) -> Self {
        Reloader {
            watches: assets.sources().map(|files| Watch::of(&files)).collect(),
            fault: None,
            ticks_since_look: 0,
        }
    }

    /// Call it once in each tick's time. It says whether the game has been given new content.
    pub(super) fn look(&mut self, session: &mut Session, log: &mut Log) -> bool {
        self.ticks_since_look += 1;
        if self.ticks_since_look < session.config.tick_rate / LOOKS_A_SECOND {
            return false;
        }
        self.ticks_since_look = 0;
        let changed: Vec<String> = self.watches.iter_mut().flat_map(Watch::changes).collect();
        if changed.is_empty() {
            return false;
        }
        let (was_recording, (fresh, loaded)) = (session.recorder.is_some(), session.machine.assets().reloaded());
        let swapped = loaded.and_then(|()| session.swap_content(&fresh));
        // After a failure, what was read on the way to it is watched: mending any of that is worth another try.
        *self = Reloader::new(&fresh);
        if let Err(fault) = swapped {
            eprintln!("{fault}");
            self.fault = Some(fault);
            return false;
        }
        restart_sounds(session, &changed);
        log.report(format!(
            "reloaded {}{}",
            changed.join(", "),
            if was_recording { "; the recording ends here" } else { "" }
        ));
        true
    }
}

/// Music and loops would go on with the samples that they began with.
fn restart_sounds(session: &Session, changed: &[String]) {
    let Some(mixer) = &session.mixer else { return };
    let soundscape = session.machine.snapshot().timeline.soundscape;
    if soundscape.lasting().any(|(_, cue)| changed.iter().any(|path| path == cue.sound.as_str())) {
        mixer.follow(&Soundscape::new(), session.machine.assets(), 1.0 / session.config.tick_rate as f32);
        session.machine.lead(mixer);
    }
}
