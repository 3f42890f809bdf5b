//! Reads the command line. Every game builds and ships this, so it stands on a small library.

use std::ffi::OsString;
use std::path::Path;

use blitpunk_content::did_you_mean;
use blitpunk_core::machine::Config;
use lexopt::{Arg, Parser};

use super::Arguments;
use super::flags::{CONFLICTS, Flag, Kind, NEEDS, ONLINE, REPEATABLE, flags, text};

pub(crate) enum Parsed {
    Play(Box<Arguments>),
    Help(String),
}

/// The first word is the command's own name. An error is a sentence about what was misused.
pub(crate) fn parse(config: &Config, words: Vec<OsString>) -> Result<Parsed, String> {
    let (mut parser, mut arguments, mut given) = (Parser::from_iter(words), Arguments::default(), Vec::new());
    while let Some(word) = parser.next().map_err(|cause| cause.to_string())? {
        let flag = match word {
            Arg::Short('h') | Arg::Long("help") => return Ok(Parsed::Help(help(config, parser.bin_name()))),
            // Before the engine's flags, so that one which a later release adds takes no game's parameter away.
            Arg::Long(name) if config.parameters.iter().any(|(own, _)| own == name) => {
                let (name, flag) = (name.to_owned(), format!("--{name} <VALUE>"));
                let value =
                    text(&value_of(&flag, &mut parser)?).map_err(|why| format!("invalid value for '{flag}': {why}"))?;
                arguments.environment.parameters.insert(name, value);
                continue;
            }
            Arg::Long(name) => find(name)?,
            other => return Err(other.unexpected().to_string()),
        };
        if given.contains(&flag.name) && !REPEATABLE.contains(&flag.name) {
            return Err(format!("the argument '{flag}' cannot be used multiple times"));
        }
        given.push(flag.name);
        match flag.kind {
            Kind::Switch(set) => set(&mut arguments),
            Kind::Value(_, set) => {
                let value = value_of(&flag.to_string(), &mut parser)?;
                set(&mut arguments, &value)
                    .map_err(|why| format!("invalid value '{}' for '{flag}': {why}", value.display()))?;
            }
        }
    }
    check_company(&given)?;
    match arguments.mode.as_ref().filter(|mode| !config.modes.contains(mode)) {
        Some(mode) => Err(format!("invalid value '{mode}' for '--mode <NAME>' {}", modes(config))),
        None => Ok(Parsed::Play(Box::new(arguments))),
    }
}

/// Unlike `Parser::value`, this does not take the next flag for a value that was forgotten.
fn value_of(flag: &str, parser: &mut Parser) -> Result<OsString, String> {
    let value = parser.optional_value().or_else(|| parser.values().ok()?.next());
    value.ok_or_else(|| format!("a value is required for '{flag}'"))
}

fn find(name: &str) -> Result<&'static Flag, String> {
    flags().find(|flag| flag.name == name).ok_or_else(|| {
        if ONLINE.contains(&name) {
            return format!(
                "'--{name}' is for online play, and this program was built without the Cargo feature 'online'"
            );
        }
        let tip = did_you_mean(name, flags().map(|flag| flag.name)).map(|meant| format!(": did you mean '--{meant}'?"));
        format!("unexpected argument '--{name}'{}", tip.unwrap_or_default())
    })
}

fn check_company(given: &[&str]) -> Result<(), String> {
    if let Some((one, other)) = CONFLICTS.iter().find(|(one, other)| given.contains(one) && given.contains(other)) {
        return Err(format!("the argument '--{one}' cannot be used with '--{other}'"));
    }
    match NEEDS.iter().find(|(flag, any_of)| given.contains(flag) && !any_of.iter().any(|other| given.contains(other)))
    {
        Some((flag, any_of)) => Err(format!("the argument '--{flag}' needs '--{}'", any_of.join("' or '--"))),
        None => Ok(()),
    }
}

fn modes(config: &Config) -> String {
    if config.modes.is_empty() {
        "[this game has none]".to_owned()
    } else {
        format!("[possible values: {}]", config.modes.join(", "))
    }
}

fn help(config: &Config, command: Option<&str>) -> String {
    let about = if config.about.is_empty() { &config.title } else { &config.about };
    let command = command.and_then(|command| Path::new(command).file_name()?.to_str()).unwrap_or(&config.name);
    let width = flags().map(|flag| flag.to_string().len()).max().unwrap_or(0);
    let line = |flag: &Flag| {
        let choices = if flag.name == "mode" { format!(" {}", modes(config)) } else { String::new() };
        format!("      {:width$}  {}{choices}\n", flag.to_string(), flag.help)
    };
    let own = |(name, help): &(String, String)| format!("      {:width$}  {help}\n", format!("--{name} <VALUE>"));
    let lines: String = config.parameters.iter().map(own).chain(flags().map(line)).collect();
    format!("{about}\n\nUsage: {command} [OPTIONS]\n\nOptions:\n{lines}  -h, {:width$}  Print help", "--help")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(line: &str) -> Result<Arguments, String> {
        let config = crate::Config::new("Hop", 8, 8).modes(&["story"]).parameter("skin", "Wear this").inner;
        match parse(&config, ["hop"].into_iter().chain(line.split(' ')).map(OsString::from).collect())? {
            Parsed::Play(arguments) => Ok(*arguments),
            Parsed::Help(help) => Err(help),
        }
    }

    #[test]
    fn a_value_follows_a_space_or_an_equals_sign() {
        let arguments = parsed("--seed=7 --bot --listen a --peer b --peer=c --level=-1 --mode story").unwrap();
        assert_eq!((arguments.seed, arguments.bot, arguments.peer), (Some(7), true, vec!["b".into(), "c".into()]));
        assert_eq!((arguments.level.as_deref(), arguments.mode.as_deref()), (Some("-1"), Some("story")));
    }

    #[test]
    fn the_date_the_language_and_a_games_own_parameters_reach_its_launch() {
        let options = parsed("--skin=red --date 2024-02-29 --language pt-BR").unwrap().options();
        let environment = options.environment;
        assert_eq!((environment.date.unwrap().number(), options.language.as_str()), (19_782, "pt-BR"));
        assert_eq!(environment.parameters["skin"], "red");
        assert!(parsed("--bot").unwrap().options().environment.date.unwrap().year() >= 2025);
        assert!(parsed("--help").unwrap_err().contains("--skin <VALUE>"));
    }

    #[test]
    fn each_misuse_is_named() {
        let cases = [
            ("--headless", "'--headless' needs '--ticks' or '--replay'"),
            ("--peer a", "'--peer' needs '--listen'"),
            ("--resume --record a", "'--resume' cannot be used with '--record'"),
            ("--mode x", "[possible values: story]"),
            ("--sead 1", "did you mean '--seed'?"),
            ("--seed x", "invalid value 'x' for '--seed <N>'"),
            ("--scale 99", "from 1 to 32"),
            ("--record --bot", "a value is required for '--record <FILE>'"),
            ("--skin", "a value is required for '--skin <VALUE>'"),
            ("--date 2026-02-30", "a date such as"),
            ("--seed 1 --seed 2", "multiple times"),
            ("--seed 1 2", "unexpected argument \"2\""),
            ("--bot=1", "unexpected argument for option '--bot'"),
        ];
        for (line, told) in cases {
            let message = parsed(line).unwrap_err();
            assert!(message.contains(told), "{line}: {message}");
        }
    }
}
