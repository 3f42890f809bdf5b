//! The menu of games.

use blitpunk_content::{Result, Sheet};
use blitpunk_core::audio::Mixer;
use blitpunk_core::controls::{Bindings, Event, InputMapper};
use blitpunk_core::machine::{Config, MenuTicker, Program, TickInput};
use blitpunk_core::{Action, Assets, Frames, Key, Menu, Name, Screen, Surface, Transition};
use blitpunk_raster::{Bitmap, Region, Style};
use glam::{IVec2, Vec2, ivec2};

use super::App;
use crate::autopilot::Autopilots;
use crate::observers::start_session;
use crate::options::RunOptions;
use crate::session::Session;

const SIZE: IVec2 = ivec2(640, 360);
const SIDEBAR: Region = Region::new(0, 0, 144, SIZE.y);
const SHOWCASE: Region = Region::new(SIDEBAR.width, 0, SIZE.x - SIDEBAR.width, SIZE.y);
/// The room under a picture for the game's logo and a line about it.
const CAPTION_HEIGHT: i32 = 82;
const FADE_TICKS: f32 = 12.0;

/// Shows each game playing itself, starts the one that is chosen, and comes back when that quits.
pub struct GameMenu {
    config: Config,
    programs: Vec<Program>,
    host: Host,
    /// Each game's place in `programs`, and `None` for Quit.
    menu: Menu<Option<usize>>,
    mapper: InputMapper,
    ticker: MenuTicker,
    surface: Surface,
    preview: Option<Preview>,
    playing: Option<Box<dyn App>>,
    mixer: Option<Mixer>,
    fullscreen: bool,
    quit: bool,
}

/// What the platform does for the menu.
pub struct Host {
    /// Opens the game at this place in the list, for a person to play.
    pub open: Box<OpenGame>,
    pub any_seed: fn() -> u32,
    /// A page cannot close itself.
    pub can_quit: bool,
}

type OpenGame = dyn Fn(usize, RunOptions) -> Result<Box<dyn App>>;

/// A game on its autopilot, with no sound and no saves.
struct Preview {
    index: usize,
    session: Session,
    age: u32,
}

impl GameMenu {
    pub fn new(title: &str, programs: Vec<Program>, host: Host) -> Self {
        let config = Config::new(title, SIZE);
        let menu = Menu::at(ivec2(SIDEBAR.width / 2, 84)).row_size(SIDEBAR.width - 20, 22).scrolling(9);
        let games = programs.iter().enumerate();
        let menu = games.fold(menu, |menu, (index, program)| menu.item(&program.config.title, Some(index)));
        GameMenu {
            menu: if host.can_quit { menu.item("Quit", None) } else { menu },
            programs,
            host,
            mapper: InputMapper::new(Bindings::default(), 1),
            ticker: MenuTicker::new(&config, Assets::default(), Frames::default()),
            surface: Surface::new(SIZE, config.tick_rate),
            config,
            preview: None,
            playing: None,
            mixer: None,
            fullscreen: false,
            quit: false,
        }
    }

    fn browse(&mut self) -> Result {
        let chosen = self.ticker.tick(self.mapper.next_frames(), self.mixer.as_ref(), |tick| {
            if tick.pressed(Action::CANCEL) {
                self.menu.select(&None);
            }
            self.menu.update(tick)
        })?;
        match chosen {
            Some(Some(index)) => return self.start(index),
            Some(None) => self.quit = true,
            None => {}
        }
        let selected = self.menu.selected().and_then(|item| item.value);
        if let Some(index) = selected.filter(|&index| self.preview.as_ref().is_none_or(|shown| shown.index != index)) {
            let program = self.programs[index].clone();
            let launch =
                RunOptions { headless: true, ..RunOptions::default() }.launch(&program.config, self.host.any_seed);
            let mut session = start_session(program, launch, None)?;
            session.set_driver(Some(Box::new(Autopilots::new(&session.run))));
            self.preview = Some(Preview { index, session, age: 0 });
        }
        let Some(Preview { session, age, .. }) = &mut self.preview else { return Ok(()) };
        *age += 1;
        let due = u64::from(*age) * u64::from(session.run.config().tick_rate) / u64::from(self.config.tick_rate);
        (u64::from(session.run.machine.ticks())..due).try_for_each(|_| session.step(TickInput::default()))
    }

    fn start(&mut self, index: usize) -> Result {
        let mut game = (self.host.open)(index, RunOptions { fullscreen: self.fullscreen, ..RunOptions::default() })?;
        game.handle(Event::Focus(true));
        self.mixer.iter().for_each(|mixer| game.connect(mixer));
        (self.playing, self.preview) = (Some(game), None);
        Ok(())
    }

    /// Leaves the game that is being played, if any.
    fn stop(&mut self) {
        let Some(game) = self.playing.take() else { return };
        self.fullscreen = game.is_fullscreen();
        _ = game.close().map(|mut session| session.finish());
        self.mapper.reset(Bindings::default());
        self.mixer.iter().for_each(|mixer| self.ticker.hush(mixer));
    }
}

fn draw_sidebar(screen: &mut Screen, title: &str, menu: &Menu<Option<usize>>) {
    let middle = SIDEBAR.width / 2;
    let (theme, text) = (screen.theme(), screen.theme_text());
    screen.fill(SIDEBAR, theme.panel.with_alpha(1.0));
    screen.fill(Region { x: SIDEBAR.right() - 1, width: 1, ..SIDEBAR }, theme.trim);
    let scale = ((SIDEBAR.width - 16) / screen.measure(title, text).x.max(1)).clamp(1, 3);
    let heading = text.scale(scale).centered().middle().color(theme.accent).outline(theme.shadow);
    screen.text_with(title, ivec2(middle, 42).as_vec2(), heading);
    screen.menu_rows(menu);
    let hints = [([Key::Up, Key::Down], "Choose"), ([Key::Enter, Key::PadSouth], "Play")];
    for ((keys, hint), top) in hints.into_iter().zip([SIZE.y - 44, SIZE.y - 27]) {
        let mut right = middle;
        for key in keys.into_iter().rev() {
            right -= screen.key_cap_size(key).x + 2;
            screen.key_cap(key, ivec2(right, top));
        }
        screen.text_with(hint, ivec2(middle + 4, top + 1).as_vec2(), text.color(theme.faint));
    }
}

impl Preview {
    fn draw(&mut self, screen: &mut Screen) -> Result {
        let drawn = self.session.run.machine.draw()?;
        let picture = screen.video("preview", drawn.size(), self.index as u64 | u64::from(self.age) << 32, |picture| {
            picture.clone_from(drawn)
        });
        let (config, theme) = (self.session.run.config(), screen.theme());
        let (size, room) = (picture.size().as_vec2(), SHOWCASE.size().as_vec2());
        let middle = SHOWCASE.position().as_vec2() + room / 2.0;
        // The picture itself, large and dim, fills whatever it leaves free.
        screen.draw((&picture, Style::new().centered().scale((room / size).max_element() * 1.5)), middle);
        screen.clear(theme.shadow.with_alpha(0.85));

        let fit = (room / size).min_element().min(1.0);
        let shown = (size * fit).as_ivec2();
        let top = ((SHOWCASE.height - CAPTION_HEIGHT - shown.y) / 2).max(0) + (SHOWCASE.height - shown.y).min(4);
        let frame = Region::at(ivec2(middle.x as i32 - shown.x / 2, top), shown);
        screen.theme_panel(Region::at(frame.position() - 1, frame.size() + 2));
        screen.draw((&picture, Style::new().scale(fit)), frame.position().as_vec2());

        let caption = Region { y: SHOWCASE.height - CAPTION_HEIGHT, height: CAPTION_HEIGHT, ..SHOWCASE };
        screen.fill(caption.intersect(frame), theme.shadow.with_alpha(0.6));
        let (text, place) = (screen.theme_text().centered().middle(), Vec2::new(middle.x, caption.y as f32 + 30.0));
        if config.logo == Name::EMPTY {
            screen.text_with(&config.title, place, text.scale(3).color(theme.accent));
        } else {
            let logo = self.session.run.machine.assets().load::<Sheet>(config.logo)?;
            screen.draw((logo.frame(0), Style::new().centered()), place);
        }
        screen.text_with(&config.about, place + Vec2::Y * 40.0, text.wrap(SHOWCASE.width - 16));
        screen.transition(Transition::fade().color(theme.shadow), 0.5 + self.age as f32 / FADE_TICKS / 2.0);
        Ok(())
    }
}

impl App for GameMenu {
    fn config(&self) -> &Config {
        self.playing.as_ref().map_or(&self.config, |game| game.config())
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.playing.as_mut()?.session()
    }

    fn is_fullscreen(&self) -> bool {
        self.playing.as_ref().map_or(self.fullscreen, |game| game.is_fullscreen())
    }

    fn is_over(&self) -> bool {
        self.quit
    }

    fn connect(&mut self, mixer: &Mixer) {
        self.mixer = Some(mixer.clone());
        self.playing.iter_mut().for_each(|game| game.connect(mixer));
    }

    fn handle(&mut self, event: Event) {
        match (&mut self.playing, event) {
            (Some(game), _) => game.handle(event),
            (None, Event::ToggleFullscreen) => self.fullscreen = !self.fullscreen,
            (None, _) => self.mapper.handle(event),
        }
    }

    fn tick(&mut self) -> Result {
        match &mut self.playing {
            Some(game) if !game.is_over() => game.tick(),
            _ => {
                self.stop();
                self.browse()
            }
        }
    }

    fn set_scale(&mut self, scale: i32) {
        self.playing.iter_mut().for_each(|game| game.set_scale(scale));
    }

    fn draw(&mut self) -> Result<&Bitmap> {
        if let Some(game) = &mut self.playing {
            return game.draw();
        }
        let screen = self.surface.begin();
        self.preview.iter_mut().try_for_each(|preview| preview.draw(screen))?;
        draw_sidebar(screen, &self.config.title, &self.menu);
        Ok(self.surface.finish())
    }

    fn close(self: Box<Self>) -> Option<Session> {
        self.playing?.close()
    }
}
