use blitpunk_content::Result;
use blitpunk_core::audio::Mixer;

use crate::session::{Change, Observer, Run};

/// Sends the game's sound to a mixer.
pub struct Audio {
    pub mixer: Mixer,
    is_travelling: bool,
}

impl Audio {
    pub fn new(mixer: &Mixer) -> Self {
        Audio { mixer: mixer.clone(), is_travelling: false }
    }
}

impl Observer for Audio {
    fn begin(&mut self, run: &mut Run) -> Result {
        self.mixer.forget_ticks();
        self.after_tick(run)
    }

    fn after_tick(&mut self, run: &mut Run) -> Result {
        if !self.is_travelling {
            run.machine.play_sounds(&self.mixer);
            run.machine.lead(&self.mixer);
        }
        Ok(())
    }

    fn changed(&mut self, run: &mut Run, change: Change) -> Result {
        match change {
            Change::Leaving => self.is_travelling = true,
            Change::Arrived | Change::Replaced => {
                self.is_travelling = false;
                self.mixer.forget_ticks();
                run.machine.lead(&self.mixer);
            }
            _ => {}
        }
        Ok(())
    }
}
