use blitpunk_core::machine::{Config, Launch};
use blitpunk_core::{Environment, Name};

/// How a person has asked for a game to be run, by flags or in a page's address.
#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    pub seed: Option<u64>,
    pub mode: Option<String>,
    pub map: Option<String>,
    pub level: Option<String>,
    pub bot: bool,
    pub headless: bool,
    pub ticks: Option<u32>,
    pub fullscreen: bool,
    pub mute: bool,
    pub environment: Environment,
    /// The language that was asked for, which counts before the settings.
    pub language: Name,
    /// Those that the system says its user reads, with the best first. Only live play goes by them.
    pub system_languages: Vec<String>,
}

impl RunOptions {
    /// Whether it is the player's own game. One that the autopilot plays, or that starts on some other level, is not.
    pub fn uses_saves(&self) -> bool {
        !self.headless && !self.bot && self.map.is_none() && self.level.is_none()
    }

    /// `any_seed` gives 32 bits, which are short enough to type, and survive tools that read JSON numbers as doubles.
    pub fn launch(&self, config: &Config, any_seed: fn() -> u32) -> Launch {
        let skips_menus = self.headless || self.map.is_some() || self.level.is_some();
        Launch {
            seed: self.seed.unwrap_or_else(|| any_seed().into()),
            mode: self.mode.clone().or_else(|| config.modes.first().filter(|_| skips_menus).cloned()),
            map: self.map.clone(),
            level: self.level.clone(),
            environment: self.environment.clone(),
            language: self.language,
            ..Launch::default()
        }
    }
}
