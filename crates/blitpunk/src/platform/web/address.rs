//! The flags of a page: the part of its address after `?`.

use std::str::FromStr;

use blitpunk_content::{Error, Result};
use wasm_bindgen::prelude::*;

use crate::run::Config;
use crate::run::flags::Flags;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = URLSearchParams)]
    pub(super) type Address;
    #[wasm_bindgen(method, js_class = "URLSearchParams")]
    pub(super) fn get(address: &Address, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_class = "URLSearchParams")]
    fn has(address: &Address, name: &str) -> bool;
}

impl Address {
    /// Names that are no flag are passed over, since hosts add their own.
    pub(super) fn flags(&self, config: &Config) -> Result<Flags> {
        if !config.reads_flags {
            return Ok(Flags::default());
        }
        Ok(Flags {
            seed: self.number("seed")?,
            mode: self.get("mode"),
            level: self.get("level"),
            bot: self.has("bot"),
            headless: self.has("headless"),
            ticks: self.number("ticks")?,
            mute: self.has("mute"),
            ..Flags::default()
        })
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let fault = |text| Error::new(format!("`{name}` in the address is `{text}`, and must be a whole number"));
        self.get(name).map(|text| text.parse().map_err(|_| fault(text))).transpose()
    }
}
