use blitpunk_content::{Result, Sheet};
use blitpunk_core::machine::{Program, TickInput};
use blitpunk_core::{Name, Screen, Transition};
use blitpunk_raster::{Region, Style};
use glam::{Vec2, ivec2};

use crate::autopilot::Autopilots;
use crate::observers::start_session;
use crate::options::RunOptions;
use crate::session::Session;

/// The room under a picture for the game's logo and a line about it.
const CAPTION_HEIGHT: i32 = 82;
const FADE_TICKS: f32 = 12.0;

/// A game on its autopilot, with no sound and no saves.
pub(super) struct Preview {
    pub(super) index: usize,
    session: Session,
    age: u32,
}

impl Preview {
    pub(super) fn start(index: usize, program: Program, language: Name, any_seed: fn() -> u32) -> Result<Self> {
        let launch = RunOptions { headless: true, language, ..RunOptions::default() }.launch(&program.config, any_seed);
        let mut session = start_session(program, launch, None)?;
        session.set_driver(Some(Box::new(Autopilots::new(&session.run))));
        Ok(Preview { index, session, age: 0 })
    }

    /// Plays on for one tick of a menu that has this tick rate.
    pub(super) fn tick(&mut self, tick_rate: u32) -> Result {
        self.age += 1;
        let due = u64::from(self.age) * u64::from(self.session.run.config().tick_rate) / u64::from(tick_rate);
        (u64::from(self.session.run.ticks())..due).try_for_each(|_| self.session.step(TickInput::default()))
    }

    /// `showcase` touches the top of the screen.
    pub(super) fn draw(&mut self, screen: &mut Screen, showcase: Region) -> Result {
        let drawn = self.session.run.machine.draw()?;
        let picture = screen.video("preview", drawn.size(), self.index as u64 | u64::from(self.age) << 32, |picture| {
            picture.clone_from(drawn)
        });
        let (config, theme) = (self.session.run.config(), screen.theme());
        let (size, room) = (picture.size().as_vec2(), showcase.size().as_vec2());
        let middle = showcase.position().as_vec2() + room / 2.0;
        // The picture itself, large and dim, fills whatever it leaves free.
        screen.draw((&picture, Style::new().centered().scale((room / size).max_element() * 1.5)), middle);
        screen.clear(theme.shadow.with_alpha(0.85));

        let fit = (room / size).min_element().min(1.0);
        let shown = (size * fit).as_ivec2();
        let top = ((showcase.height - CAPTION_HEIGHT - shown.y) / 2).max(0) + (showcase.height - shown.y).min(4);
        let frame = Region::at(ivec2(middle.x as i32 - shown.x / 2, top), shown);
        screen.theme_panel(Region::at(frame.position() - 1, frame.size() + 2));
        screen.draw((&picture, Style::new().scale(fit)), frame.position().as_vec2());

        let caption = Region { y: showcase.height - CAPTION_HEIGHT, height: CAPTION_HEIGHT, ..showcase };
        screen.fill(caption.intersect(frame), theme.shadow.with_alpha(0.6));
        let (text, place) = (screen.theme_text().centered().middle(), Vec2::new(middle.x, caption.y as f32 + 30.0));
        let words = self.session.run.machine.shown_assets();
        if config.logo == Name::EMPTY {
            screen.text_with(words.translated((&config.title).into()), place, text.scale(3).color(theme.accent));
        } else {
            let logo = words.load::<Sheet>(words.translated_path(config.logo))?;
            screen.draw((logo.frame(0), Style::new().centered()), place);
        }
        screen.text_with(
            words.translated((&config.about).into()),
            place + Vec2::Y * 40.0,
            text.wrap(showcase.width - 16),
        );
        screen.transition(Transition::fade().color(theme.shadow), 0.5 + self.age as f32 / FADE_TICKS / 2.0);
        Ok(())
    }
}
