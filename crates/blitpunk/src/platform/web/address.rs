//! The flags of a page: the part of its address after `?`.

use std::str::FromStr;

use blitpunk_content::{Error, Result};
use blitpunk_core::machine::Config;
use blitpunk_run::options::RunOptions;
use wasm_bindgen::prelude::*;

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
    pub(super) fn options(&self, config: &Config) -> Result<RunOptions> {
        if !config.reads_flags {
            return Ok(RunOptions::default());
        }
        Ok(RunOptions {
            seed: self.number("seed")?,
            mode: self.get("mode"),
            level: self.get("level"),
            bot: self.has("bot"),
            headless: self.has("headless"),
            ticks: self.number("ticks")?,
            mute: self.has("mute"),
            ..RunOptions::default()
        })
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let fault = |text| Error::new(format!("`{name}` in the address is `{text}`, and must be a whole number"));
        self.get(name).map(|text| text.parse().map_err(|_| fault(text))).transpose()
    }
}
