use blitpunk_content::Result;
use blitpunk_raster::Bitmap;

use super::controls::Controls;
use super::online::Online;
use super::options::Options;
use super::settings::Settings;
use super::sideshow::Sideshow;
use super::{Event, Stage};
use crate::run::flags::Flags;
use crate::run::session::Session;
use crate::run::storage::Storage;
use crate::run::{Config, Mixer};
use crate::sim::Bindings;
use crate::view::Screen;

const NOTICE_SECONDS: u32 = 4;

/// One game as a person plays it: with their settings, the options screen, and a pause while they are away.
pub(crate) struct Console {
    pub(crate) session: Session,
    controls: Controls,
    storage: Storage,
    settings: Settings,
    /// The settings as they were last loaded or saved, so that a run that changes none writes nothing.
    saved: Settings,
    options: Option<(Options, Sideshow)>,
    /// A network match or the way to one, during which `session` stands still.
    online: Option<Online>,
    /// Whether it was started for one match, and ends with that.
    is_for_one_match: bool,
    mixer: Option<Mixer>,
    pauses_unfocused: bool,
    /// Whether the tools have stopped the clock.
    is_held: bool,
    /// `None` until focus first comes, which it never does on a display with no window manager.
    focused: Option<bool>,
    /// A message over the game, and the ticks that it has left.
    notice: Option<(String, u32)>,
}

/// The parts of the console that network play uses. The session is the game that was left for the match.
pub(super) struct Desk<'a> {
    pub(super) session: &'a mut Session,
    pub(super) controls: &'a mut Controls,
    pub(super) settings: &'a mut Settings,
    pub(super) mixer: Option<&'a Mixer>,
}

impl Console {
    pub(crate) fn new(mut session: Session, flags: &Flags, mut storage: Storage) -> Self {
        let config = &session.config;
        let (mut settings, read) = Settings::load(config, &mut storage);
        settings.fullscreen |= flags.fullscreen;
        let controls = Controls::new(settings.bindings.clone(), config.players);
        let pauses_unfocused = config.pauses_unfocused && flags.ticks.is_none() && !flags.bot;
        session.machine.legend().bindings = settings.bindings.clone();
        let saved = settings.clone();
        let (options, mixer, is_held, focused, notice) = Default::default();
        let mut console = Console {
            session,
            controls,
            storage,
            settings,
            saved,
            options,
            online: flags.listen.is_some().then(|| Online::dial(flags)),
            is_for_one_match: flags.listen.is_some(),
            mixer,
            pauses_unfocused,
            is_held,
            focused,
            notice,
        };
        if let Err(error) = read {
            eprintln!("warning: using defaults for settings that cannot be read\n{error}");
            console.tell(format!("Using defaults for settings that cannot be read: {}", error.message()));
        }
        console
    }

    fn tell(&mut self, message: String) {
        self.notice = Some((message, NOTICE_SECONDS * self.session.config.tick_rate));
    }

    fn is_away(&self) -> bool {
        self.pauses_unfocused && self.focused == Some(false) && self.online.is_none()
    }

    fn desk(&mut self) -> Desk<'_> {
        let Console { session, controls, settings, mixer, .. } = self;
        Desk { session, controls, settings, mixer: mixer.as_ref() }
    }

    /// Whether a network match, or the way to one, has the screen.
    #[cfg(feature = "tools")]
    pub(crate) fn is_online(&self) -> bool {
        self.online.is_some()
    }

    fn tick_online(&mut self, online: Online) -> Result {
        match online.tick(self.desk()) {
            Err(error) if self.is_for_one_match => return Err(error),
            Err(error) => {
                eprintln!("{error}");
                self.tell(error.message().to_owned());
            }
            Ok(online) if online.is_over() && !self.is_for_one_match => {}
            Ok(online) => self.online = Some(online),
        }
        if self.online.is_none() {
            self.controls.reset(self.settings.bindings.clone());
            self.save_settings();
            self.mixer.iter().for_each(|mixer| self.session.machine.lead(mixer));
        }
        Ok(())
    }

    fn open_options(&mut self) {
        // The engine's own keys work here whatever the player has bound, so there is always a way back.
        self.controls.reset(Bindings::default());
        let (config, assets) = (&self.session.config, self.session.machine.assets().clone());
        let sideshow = Sideshow::new(config, assets, self.controls.next_frames());
        self.options = Some((Options::new(config, &self.settings), sideshow));
    }

    fn close_options(&mut self) {
        self.options = None;
        self.controls.reset(self.settings.bindings.clone());
        self.session.machine.legend().bindings = self.settings.bindings.clone();
        self.save_settings();
    }

    fn save_settings(&mut self) {
        if self.settings == self.saved {
            return;
        }
        self.saved = self.settings.clone();
        if let Err(error) = self.settings.save(&self.session.config, &mut self.storage) {
            eprintln!("warning: the settings cannot be saved: {}", error.message());
            self.tell(format!("The settings cannot be saved: {}", error.message()));
        }
    }

    fn tune_mixer(&self) {
        if let Some(mixer) = &self.mixer {
            mixer.set_volumes(self.settings.gains());
            mixer.set_paused(self.is_away() || self.is_held);
        }
    }

    /// Holds every sound where it is, or lets them go on.
    #[cfg(feature = "tools")]
    pub(crate) fn hold(&mut self, is_held: bool) {
        if std::mem::replace(&mut self.is_held, is_held) != is_held {
            self.tune_mixer();
        }
    }

    /// Ends it, keeping what was changed on an options screen that is still open.
    pub(crate) fn into_session(mut self) -> Session {
        self.save_settings();
        self.online.filter(|_| self.is_for_one_match).and_then(Online::into_run).unwrap_or(self.session)
    }
}

impl Stage for Console {
    fn config(&self) -> &Config {
        &self.session.config
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn is_fullscreen(&self) -> bool {
        self.settings.fullscreen
    }

    fn is_over(&self) -> bool {
        self.session.is_over() || self.online.as_ref().is_some_and(Online::is_over)
    }

    fn connect(&mut self, mixer: &Mixer) {
        self.mixer = Some(mixer.clone());
        self.tune_mixer();
        self.session.connect(mixer);
    }

    fn handle(&mut self, event: Event) {
        match event {
            // A pad is heard whichever window has focus.
            Event::Key { down: true, .. } | Event::Stick { .. } if self.is_away() => return,
            Event::Key { pad, key, down: true } => {
                if self.options.as_mut().is_some_and(|(options, _)| options.take_key(key, &mut self.settings)) {
                    return;
                }
                let bound = self.settings.bindings.iter().find(|binding| binding.key == key && !key.is_on_pad());
                let player = bound.map_or(self.controls.player_of(pad), |binding| binding.player);
                self.session.machine.legend().on_pad[player] = key.is_on_pad();
            }
            Event::Plugged { pad, plugged } => {
                let player = self.controls.player_of(pad);
                self.session.machine.legend().on_pad[player] = plugged;
                self.tell(format!("Player {}: pad {}", player + 1, if plugged { "connected" } else { "disconnected" }));
            }
            Event::Focus(focused) if focused || self.focused.is_some() => {
                self.focused = Some(focused);
                self.tune_mixer();
            }
            Event::ToggleFullscreen => {
                self.settings.fullscreen = !self.settings.fullscreen;
                self.save_settings();
            }
            _ => {}
        }
        self.controls.handle(event);
    }

    fn tick(&mut self) -> Result {
        if self.is_away() || self.is_over() {
            return Ok(());
        }
        self.notice = self.notice.take().and_then(|(message, ticks)| Some((message, ticks.checked_sub(1)?)));
        if let Some(online) = self.online.take() {
            return self.tick_online(online);
        }
        let frames = self.controls.next_frames();
        if let Some((options, sideshow)) = &mut self.options {
            let update = |tick: &mut _| options.update(tick, &mut self.settings, &self.session.config);
            if !sideshow.tick(frames, self.mixer.as_ref(), update)? {
                self.close_options();
            }
            self.tune_mixer();
        } else {
            self.session.step(&frames)?;
            if self.session.take_options_request() {
                self.open_options();
            }
            self.online = self.session.wants_lobby.take().map(|side| Online::lobby(side, self.desk()));
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<&Bitmap> {
        // Someone who is in an editor wants to see what they save there.
        let away = self.is_away() && self.session.config.files.on_disk("").is_none();
        if let Some(online) = &mut self.online {
            return online.draw(&mut self.session);
        }
        self.session.machine.draw_under(|screen| {
            if let Some((options, _)) = &self.options {
                options.draw(screen);
            } else if away {
                draw_away(screen);
            }
            if let Some((message, _)) = &self.notice {
                screen.notice(message);
            }
        })
    }
}

fn draw_away(screen: &mut Screen) {
    screen.clear(screen.theme().shadow.with_alpha(0.6));
    screen.notice("Paused while the window is not in front");
}
