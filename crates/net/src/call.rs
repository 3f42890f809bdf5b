use blitpunk_content::Result;
use blitpunk_core::StoredPhrase;
use blitpunk_run::options::RunOptions;
use blitpunk_run::session::Session;

use crate::transport::Transport;

/// All that the platform supplies for one match between machines that know each other's addresses.
pub struct Call {
    pub transport: Box<dyn Transport>,
    /// What the player is told until the others answer, such as whom it is calling.
    pub waiting: StoredPhrase,
    pub options: RunOptions,
    /// Which player this is, from 0.
    pub player: usize,
    pub players: usize,
    pub input_delay: Option<u32>,
    pub replay: Box<dyn MatchReplay>,
}

/// Every match is recorded, since nobody knows of a desync beforehand. A replay that nobody wants is then removed.
pub trait MatchReplay {
    /// Attaches the recorder, and any other observers, to the confirmed run. `name` is one that no other match has.
    fn begin(&mut self, session: &mut Session, name: &str) -> Result;

    /// Has the replay kept, and says where it is.
    fn keep(&mut self) -> String;
}
