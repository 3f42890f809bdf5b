//! The flags of a page: the part of its address after `?`.

use std::str::FromStr;

use blitpunk_content::{Error, Result};
use blitpunk_core::machine::Config;
use blitpunk_core::{Date, Environment};
use blitpunk_run::options::RunOptions;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = URLSearchParams)]
    #[derive(Clone)]
    pub(super) type Address;
    #[wasm_bindgen(method, js_class = "URLSearchParams")]
    pub(super) fn get(address: &Address, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_class = "URLSearchParams")]
    fn has(address: &Address, name: &str) -> bool;

    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = language)]
    static LANGUAGE: JsValue;
}

impl Address {
    /// Names that are no flag are passed over, since hosts add their own.
    pub(super) fn options(&self, config: &Config) -> Result<RunOptions> {
        let mut environment = self.environment(config);
        if !config.reads_flags {
            return Ok(RunOptions { environment, ..self.in_language(RunOptions::default(), false) });
        }
        environment.date = self.get("date").map(|date| date.parse()).transpose()?.or(environment.date);
        environment.players = self.flag("players", config).map_or(Ok(None), |_| self.number("players"))?;
        Ok(RunOptions {
            seed: self.number("seed")?,
            mode: self.get("mode"),
            level: self.get("level"),
            bot: self.has("bot"),
            headless: self.has("headless") && !self.has("room"),
            ticks: self.number("ticks")?,
            mute: self.has("mute"),
            environment,
            ..self.in_language(RunOptions::default(), true)
        })
    }

    /// With the browser's language, and any that the address asks for.
    pub(super) fn in_language(&self, options: RunOptions, reads_flags: bool) -> RunOptions {
        let language = self.get("language").filter(|_| reads_flags).unwrap_or_default().into();
        RunOptions { language, system_languages: LANGUAGE.with(JsValue::as_string).into_iter().collect(), ..options }
    }

    /// The browser's date, and the game's own parameters.
    pub(super) fn environment(&self, config: &Config) -> Environment {
        Environment {
            date: Some(Date::numbered((now() / 86_400_000.0) as u32)),
            parameters: config
                .parameters
                .iter()
                .filter_map(|(name, _)| Some((name.clone(), self.get(name)?)))
                .collect(),
            ..Environment::default()
        }
    }

    /// A parameter that the game has declared is the game's, whatever the engine means by that name.
    pub(super) fn flag(&self, name: &str, config: &Config) -> Option<String> {
        self.get(name).filter(|_| config.parameters.iter().all(|(own, _)| own != name))
    }

    pub(super) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let fault = |text| Error::new(format!("`{name}` in the address is `{text}`, and must be a whole number"));
        self.get(name).map(|text| text.parse().map_err(|_| fault(text))).transpose()
    }
}
