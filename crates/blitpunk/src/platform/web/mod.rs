//! A browser. The page and its devices are JavaScript, which `wasm-bindgen` carries along, and they drive a [`Player`].

mod address;
mod cabinet;
mod keys;
mod player;
mod storage;

use std::ffi::OsString;
use std::process::ExitCode;

use wasm_bindgen::prelude::*;

use self::cabinet::Cabinet;
use self::player::Player;
use crate::run::Program;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    pub(crate) fn warn(message: &str);
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

#[wasm_bindgen(module = "/src/platform/web/page.js")]
extern "C" {
    #[derive(Clone)]
    type Page;
    #[wasm_bindgen(constructor)]
    fn new(player: Player) -> Page;
    #[wasm_bindgen(method)]
    fn run(page: &Page);
    #[wasm_bindgen(method)]
    fn fail(page: &Page, message: &str);
}

/// Declares the one function of each script that attaches a part to the page.
macro_rules! parts {
    ($($script:tt $attach:ident,)*) => {
        $(
            #[wasm_bindgen(module = $script)]
            extern "C" {
                fn $attach(page: &Page);
            }
        )*
        const PARTS: &[fn(&Page)] = &[$($attach),*];
    };
}

parts! {
    "/src/platform/web/screen.js" attach_screen,
    "/src/platform/web/keyboard.js" attach_keyboard,
    "/src/platform/web/pointer.js" attach_pointer,
    "/src/platform/web/gamepads.js" attach_gamepads,
    "/src/platform/web/touch.js" attach_touch,
    "/src/platform/web/speaker.js" attach_speaker,
    "/src/platform/web/replays.js" attach_replays,
}

/// The standard library has no source of chance here.
pub(crate) fn entropy() -> u32 {
    (random() * f64::from(u32::MAX)) as u32
}

pub(super) fn play(program: &Program, _command_line: Vec<OsString>) -> ExitCode {
    open(Cabinet::single(program.clone()))
}

pub(super) fn offer(title: &str, games: &[Program]) -> ExitCode {
    open(Cabinet::with_menu(title.to_owned(), games.to_vec()))
}

fn open(cabinet: Cabinet) -> ExitCode {
    thread_local!(static PAGE: std::cell::OnceCell<Page> = Default::default());
    let page = PAGE.with(|page| page.get_or_init(|| Page::new(Player::new(cabinet))).clone());
    std::panic::set_hook(Box::new(|panic| {
        PAGE.with(|page| page.get().into_iter().for_each(|page| page.fail(&panic.to_string())));
    }));
    PARTS.iter().for_each(|attach| attach(&page));
    page.run();
    ExitCode::SUCCESS
}
