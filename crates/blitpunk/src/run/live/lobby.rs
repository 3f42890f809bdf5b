//! The stock screens for hosting and joining a network match.

use blitpunk_content::Result;
use blitpunk_raster::Region;
use glam::ivec2;

use super::MAX_INPUT_DELAY;
use crate::run::Config;
use crate::run::flags::Flags;
use crate::run::net;
use crate::sim::{Action, Menu, MenuItem, Side, TextField, Tick};
use crate::view::Screen;

const PORT: u16 = 7878;
const LONGEST_ADDRESS: u32 = 64;
const ROW: glam::IVec2 = ivec2(200, 13);

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// Goes on to the address. A host has one for each mode.
    Go(Option<usize>),
    Delay,
    Back,
}

pub(super) enum Answer {
    Undecided,
    Cancelled,
    /// The flags that the command line would need for the same match.
    Connect(Box<Flags>),
}

pub(super) struct Lobby {
    side: Side,
    menu: Menu<Row>,
    mode: Option<usize>,
    address: TextField,
    asks_address: bool,
}

impl Lobby {
    pub(super) fn new(side: Side, config: &Config, input_delay: u32) -> Self {
        let modes = config.network_modes.iter().enumerate().filter(|_| side == Side::Host);
        let mut items: Vec<_> =
            modes.map(|(index, mode)| MenuItem::new(format!("Host {mode}"), Row::Go(Some(index)))).collect();
        if items.is_empty() {
            items.push(MenuItem::new("Go on", Row::Go(None)));
        }
        items.push(
            MenuItem::new("Input delay", Row::Delay)
                .slider(input_delay, MAX_INPUT_DELAY)
                .detail(input_delay.to_string()),
        );
        items.push(MenuItem::new("Back", Row::Back));
        let menu = Menu::at((config.size - ivec2(0, items.len() as i32 * ROW.y)) / 2)
            .row_size(ROW.x.min(config.size.x - 16), ROW.y);
        let address = if side == Side::Host { format!("0.0.0.0:{PORT}") } else { String::new() };
        let address = TextField::new(LONGEST_ADDRESS).holding(&address);
        Lobby { side, menu: items.into_iter().fold(menu, Menu::with), mode: None, address, asks_address: false }
    }

    pub(super) fn update(&mut self, tick: &mut Tick, config: &Config, input_delay: &mut u32) -> Result<Answer> {
        if tick.pressed(Action::CANCEL) {
            return Ok(if std::mem::take(&mut self.asks_address) { Answer::Undecided } else { Answer::Cancelled });
        }
        if self.asks_address {
            return if self.address.update(tick) { self.connect(config) } else { Ok(Answer::Undecided) };
        }
        match self.menu.update(tick) {
            Some(Row::Go(mode)) => (self.mode, self.asks_address) = (mode, true),
            Some(Row::Back) => return Ok(Answer::Cancelled),
            Some(Row::Delay) | None => {}
        }
        for item in self.menu.items_mut().iter_mut().filter(|item| item.value == Row::Delay) {
            (*input_delay, item.detail) = (item.level, item.level.to_string());
        }
        Ok(Answer::Undecided)
    }

    fn connect(&self, config: &Config) -> Result<Answer> {
        let typed = self.address.text().trim();
        let address = if typed.contains(':') { typed.to_owned() } else { format!("{typed}:{PORT}") };
        let flags = if self.side == Side::Host {
            let mode = self.mode.and_then(|index| config.network_modes.get(index).cloned());
            Flags { listen: Some(address), mode, ..Flags::default() }
        } else {
            let host = net::resolve(&address, Some(true)).or_else(|_| net::resolve(&address, None))?;
            // Any port will do, and a match on one machine is not opened to the network.
            let own = match (host.is_ipv4(), host.ip().is_loopback()) {
                (true, true) => "127.0.0.1:0",
                (true, false) => "0.0.0.0:0",
                (false, true) => "[::1]:0",
                (false, false) => "[::]:0",
            };
            Flags { listen: Some(own.to_owned()), peer: vec![host.to_string()], player: Some(1), ..Flags::default() }
        };
        Ok(Answer::Connect(Box::new(flags)))
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let rows = self.menu.region();
        let (heading, question) = match self.side {
            Side::Host => ("Host a match", "Listen on which address and port?"),
            Side::Guest => ("Join a match", "What is the host's address?"),
        };
        let hint = match self.menu.selected().map(|item| item.value) {
            _ if self.asks_address => "Enter to connect, Esc to go back",
            Some(Row::Delay) => "More ticks of delay hide more lag",
            _ => "Enter to choose, Esc to go back",
        };
        super::sideshow::draw_dialog(screen, rows, heading, hint);
        if !self.asks_address {
            return screen.menu_rows(&self.menu);
        }
        let middle = rows.position() + rows.size() / 2;
        screen.text_with(question, (middle - ivec2(0, 3)).as_vec2(), screen.theme_text().centered().bottom());
        screen.text_field(&self.address, Region::new(rows.x, middle.y, rows.width, ROW.y + 2));
    }
}
