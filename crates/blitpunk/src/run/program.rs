use std::path::Path;

use blitpunk_content::{Error, Files, Result};

use super::flags::Flags;
use super::game::{Starter, starter};
use super::history::{History, Resume};
use super::replay::Recorder;
use super::session::Session;
use super::storage::Storage;
use super::{Config, Game, IS_ON_THE_WEB, Launch, Replay};

/// A game with its config, ready to run. It has no type parameter, so one list can hold several games.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) config: Config,
    pub(crate) starter: Starter,
}

impl Program {
    /// The game `G`.
    pub fn new<G: Game>(config: Config) -> Self {
        Program { config, starter: starter::<G>() }
    }

    /// Its config.
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub(crate) fn start(&self, flags: &Flags, storage: fn(&str) -> Storage) -> Result<Session> {
        let mut config = self.config.clone();
        if let Some(folder) = &flags.assets {
            if !folder.is_dir() {
                return Err(Error::new("`--assets` needs a folder").in_file(&folder.display().to_string()));
            }
            config.files = Files::folder(folder);
        }
        let mut session = match &flags.replay {
            Some(path) => Session::replaying(config, self.starter, open_replay(path, flags)?)?,
            None => {
                let saves = || (!flags.headless).then(|| storage(config.name()));
                let start = |launch| Session::start(config.clone(), self.starter, launch, saves());
                let mut session = match flags.resume && !IS_ON_THE_WEB {
                    true => Resume::session(start, self.launch(flags), flags, storage(config.name()))?,
                    false => start(self.launch(flags))?,
                };
                session.set_autopilot(flags.bot);
                session
            }
        };
        if !flags.headless {
            let storage = storage(self.config.name());
            if let Some(tape) = storage.tape() {
                session.recorder = Some(Recorder::onto(tape, &session.config, &session.launch, &session.machine)?);
            } else {
                session.history.get_or_insert_with(|| History::saving_to(storage));
            }
        }
        // A network match starts a run of its own, and this one only waits behind it.
        if flags.listen.is_none() {
            flags.equip(&mut session)?;
        }
        Ok(session)
    }

    fn launch(&self, flags: &Flags) -> Launch {
        let skips_menus = flags.headless || flags.map.is_some() || flags.level.is_some();
        Launch {
            seed: flags.seed.unwrap_or_else(|| any_seed().into()),
            mode: flags.mode.clone().or_else(|| self.config.modes.first().filter(|_| skips_menus).cloned()),
            map: flags.map.clone(),
            level: flags.level.clone(),
            ..Launch::default()
        }
    }
}

/// 32 bits are short enough to type, and survive tools that read JSON numbers as doubles.
fn any_seed() -> u32 {
    #[cfg(target_family = "wasm")]
    return crate::platform::entropy();
    #[cfg(not(target_family = "wasm"))]
    return std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) as u32;
}

fn open_replay(path: &str, flags: &Flags) -> Result<Replay> {
    let mut replay = Replay::open(path)?;
    let is_same_file =
        |other: &Path| other.canonicalize().is_ok_and(|other| Path::new(path).canonicalize().ok() == Some(other));
    if flags.record.as_deref().is_some_and(is_same_file) {
        return Err(Error::new("`--record` would overwrite the replay that is being played").in_file(path));
    }
    if replay.is_cut_short() {
        eprintln!("warning: {path} is cut short, so it ends after {} ticks", replay.ticks());
    }
    if let Some(map) = &flags.map {
        replay.find_map_at(map);
    }
    Ok(replay)
}
