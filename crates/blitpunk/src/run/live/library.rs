//! The menu of games.

use blitpunk_content::{Result, Sheet};
use blitpunk_raster::{Bitmap, Region, Style};
use glam::{IVec2, Vec2, ivec2};

use super::controls::Controls;
use super::sideshow::Sideshow;
use super::{Event, Seat, Stage};
use crate::run::flags::Flags;
use crate::run::session::Session;
use crate::run::storage::Storage;
use crate::run::{Config, Mixer, Program};
use crate::sim::{Action, Assets, Bindings, Frames, Key, Menu, Name, Transition};
use crate::view::Screen;

const SIZE: IVec2 = ivec2(640, 360);
const SIDEBAR: Region = Region::new(0, 0, 144, SIZE.y);
const SHOWCASE: Region = Region::new(SIDEBAR.width, 0, SIZE.x - SIDEBAR.width, SIZE.y);
/// The room under a picture for the game's logo and a line about it.
const CAPTION_HEIGHT: i32 = 82;
const FADE_TICKS: f32 = 12.0;

/// Shows each game playing itself, starts the one that is chosen, and comes back when that quits.
pub(crate) struct Library {
    config: Config,
    programs: Vec<Program>,
    storage: fn(&str) -> Storage,
    /// Each game's place in `programs`, and `None` for Quit.
    menu: Menu<Option<usize>>,
    controls: Controls,
    sideshow: Sideshow,
    screen: Screen,
    frame: Bitmap,
    preview: Option<Preview>,
    playing: Option<Seat>,
    mixer: Option<Mixer>,
    fullscreen: bool,
    quit: bool,
}

/// A game on its autopilot, with no sound and no saves.
struct Preview {
    index: usize,
    session: Session,
    age: u32,
}

impl Library {
    pub(crate) fn new(title: &str, programs: &[Program], storage: fn(&str) -> Storage) -> Self {
        let config = Config::new(title, SIZE.x, SIZE.y);
        let menu = Menu::at(ivec2(SIDEBAR.width / 2, 84)).row_size(SIDEBAR.width - 20, 22).scrolling(9);
        let games = programs.iter().enumerate();
        let menu = games.fold(menu, |menu, (index, program)| menu.item(&program.config().title, Some(index)));
        Library {
            programs: programs.to_vec(),
            storage,
            // A page cannot close itself.
            menu: if cfg!(target_family = "wasm") { menu } else { menu.item("Quit", None) },
            controls: Controls::new(Bindings::default(), 1),
            sideshow: Sideshow::new(&config, Assets::default(), Frames::default()),
            screen: Screen::new(Assets::default(), SIZE, config.tick_rate),
            frame: Bitmap::new(SIZE),
            config,
            preview: None,
            playing: None,
            mixer: None,
            fullscreen: false,
            quit: false,
        }
    }

    fn browse(&mut self) -> Result {
        let chosen = self.sideshow.tick(self.controls.next_frames(), self.mixer.as_ref(), |tick| {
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
            let flags = Flags { bot: true, headless: true, ..Flags::default() };
            self.preview = Some(Preview { index, session: self.programs[index].start(&flags, self.storage)?, age: 0 });
        }
        let Some(Preview { session, age, .. }) = &mut self.preview else { return Ok(()) };
        *age += 1;
        let due = u64::from(*age) * u64::from(session.config.tick_rate) / u64::from(self.config.tick_rate);
        (u64::from(session.machine.ticks())..due).try_for_each(|_| session.step(&Frames::default()))
    }

    fn start(&mut self, index: usize) -> Result {
        let program = &self.programs[index];
        let flags = Flags { fullscreen: self.fullscreen, ..Flags::default() };
        let storage = (self.storage)(program.config().name());
        let mut console = Seat::new(program.start(&flags, self.storage)?, &flags, storage);
        console.handle(Event::Focus(true));
        self.mixer.iter().for_each(|mixer| console.connect(mixer));
        (self.playing, self.preview) = (Some(console), None);
        Ok(())
    }

    /// Leaves the game that is being played, if any.
    pub(crate) fn stop(&mut self) {
        let Some(console) = self.playing.take() else { return };
        self.fullscreen = console.is_fullscreen();
        _ = console.into_session().end_recording();
        self.controls.reset(Bindings::default());
        self.mixer.iter().for_each(|mixer| self.sideshow.hush(mixer));
    }

    fn draw_sidebar(&mut self) {
        let (screen, middle) = (&mut self.screen, SIDEBAR.width / 2);
        let (theme, text) = (screen.theme(), screen.theme_text());
        screen.fill(SIDEBAR, theme.panel.with_alpha(1.0));
        screen.fill(Region { x: SIDEBAR.right() - 1, width: 1, ..SIDEBAR }, theme.trim);
        let scale = ((SIDEBAR.width - 16) / screen.measure(&self.config.title, text).x.max(1)).clamp(1, 3);
        let heading = text.scale(scale).centered().middle().color(theme.accent).outline(theme.shadow);
        screen.text_with(&self.config.title, ivec2(middle, 42).as_vec2(), heading);
        screen.menu_rows(&self.menu);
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
}

impl Preview {
    fn draw(&mut self, screen: &mut Screen) -> Result {
        let drawn = self.session.machine.draw()?;
        let picture = screen.video("preview", drawn.size(), self.index as u64 | u64::from(self.age) << 32, |picture| {
            picture.clone_from(drawn)
        });
        let (config, theme) = (&self.session.config, screen.theme());
        let (size, room) = (picture.size().as_vec2(), SHOWCASE.size().as_vec2());
        let middle = SHOWCASE.position().as_vec2() + room / 2.0;
        // The picture itself, large and dim, fills whatever it leaves free.
        screen.list.draw(&picture, middle, &Style::new().centered().scale((room / size).max_element() * 1.5));
        screen.clear(theme.shadow.with_alpha(0.85));

        let fit = (room / size).min_element().min(1.0);
        let shown = (size * fit).as_ivec2();
        let top = ((SHOWCASE.height - CAPTION_HEIGHT - shown.y) / 2).max(0) + (SHOWCASE.height - shown.y).min(4);
        let frame = Region::at(ivec2(middle.x as i32 - shown.x / 2, top), shown);
        screen.theme_panel(Region::at(frame.position() - 1, frame.size() + 2));
        screen.list.draw(&picture, frame.position().as_vec2(), &Style::new().scale(fit));

        let caption = Region { y: SHOWCASE.height - CAPTION_HEIGHT, height: CAPTION_HEIGHT, ..SHOWCASE };
        screen.fill(caption.intersect(frame), theme.shadow.with_alpha(0.6));
        let (text, place) = (screen.theme_text().centered().middle(), Vec2::new(middle.x, caption.y as f32 + 30.0));
        if config.logo == Name::EMPTY {
            screen.text_with(&config.title, place, text.scale(3).color(theme.accent));
        } else {
            let logo = self.session.machine.assets().load::<Sheet>(config.logo)?;
            screen.list.draw(logo.frame(0), place, &Style::new().centered());
        }
        screen.text_with(&config.about, place + Vec2::Y * 40.0, text.wrap(SHOWCASE.width - 16));
        screen.transition(Transition::fade().color(theme.shadow), 0.5 + self.age as f32 / FADE_TICKS / 2.0);
        Ok(())
    }
}

impl Stage for Library {
    fn config(&self) -> &Config {
        self.playing.as_ref().map_or(&self.config, Seat::config)
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.playing.as_mut()?.session()
    }

    fn is_fullscreen(&self) -> bool {
        self.playing.as_ref().map_or(self.fullscreen, Seat::is_fullscreen)
    }

    fn is_over(&self) -> bool {
        self.quit
    }

    fn connect(&mut self, mixer: &Mixer) {
        self.mixer = Some(mixer.clone());
        self.playing.iter_mut().for_each(|console| console.connect(mixer));
    }

    fn handle(&mut self, event: Event) {
        match (&mut self.playing, event) {
            (Some(console), _) => console.handle(event),
            (None, Event::ToggleFullscreen) => self.fullscreen = !self.fullscreen,
            (None, _) => self.controls.handle(event),
        }
    }

    fn tick(&mut self) -> Result {
        match &mut self.playing {
            Some(console) if !console.is_over() => console.tick(),
            _ => {
                self.stop();
                self.browse()
            }
        }
    }

    fn set_scale(&mut self, scale: i32) {
        self.playing.iter_mut().for_each(|console| console.set_scale(scale));
    }

    fn draw(&mut self) -> Result<&Bitmap> {
        if self.playing.is_none() {
            self.screen.begin(0);
            self.preview.iter_mut().try_for_each(|preview| preview.draw(&mut self.screen))?;
            self.draw_sidebar();
            self.screen.finish(&mut self.frame);
        }
        self.playing.as_mut().map_or(Ok(&self.frame), Seat::draw)
    }
}
