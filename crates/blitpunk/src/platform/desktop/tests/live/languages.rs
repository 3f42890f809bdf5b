use blitpunk_run::options::RunOptions;

use super::*;
use crate::{Files, Phrase};

const TABLE: &str = "en,ru,pt\nYes,Да,Sim\nQuit,Выход,Sair";

fn program(files: Files) -> Program {
    Program::new::<Hopper>(config("Hopper").assets(files).languages("strings.csv"))
}

/// What "Yes" is for a player who has asked for one language, on a system that has these.
fn yes(asked: &str, system: &[&str]) -> String {
    let playable = program(Files::memory([("strings.csv", TABLE)])).playable;
    let system_languages = system.iter().map(|&tag| tag.to_owned()).collect();
    let options = RunOptions { language: asked.into(), system_languages, ..RunOptions::default() };
    let session = playable.start(&Arguments::default(), &data()).unwrap();
    let mut game = LiveGame::new(session, &options, data().storage(), playable.network.open_lobby);
    let yes = game.shown_assets().unwrap().translated(Phrase::new("Yes"));
    Box::new(game).close();
    yes
}

#[test]
fn the_language_is_the_flags_or_else_the_settings_or_else_the_systems() {
    assert_eq!([yes("", &[]), yes("", &["de"]), yes("", &["de", "pt-BR", "ru"])], ["Yes", "Yes", "Sim"]);
    assert_eq!((yes("ru", &["pt"]), WRITES.get()), ("Да".to_owned(), 0), "only the player's own choice is kept");
    put("settings.json", r#"{"format": 1, "language": "ru"}"#);
    assert_eq!([yes("", &["pt"]), yes("pt", &["en"])], ["Да", "Sim"]);
    put("settings.json", r#"{"format": 1, "language": "fi"}"#);
    assert_eq!(yes("", &["pt"]), "Sim");
}

#[test]
fn the_menu_of_games_takes_its_words_from_a_game_that_has_the_players_language() {
    let quit = |system: &str| {
        let games = [Program::new::<Hopper>(config("Plain")), program(Files::memory([("strings.csv", TABLE)]))];
        let open = Box::new(|_, _| unreachable!("no game is opened"));
        let host = Host { open, storage: data().storage(), any_seed: || 1, can_quit: true };
        let mut menu =
            GameMenu::new("Games", games.map(|game| game.playable.program).into(), host).reading(&[system.into()]);
        menu.shown_assets().unwrap().translated(Phrase::new("Quit"))
    };
    assert_eq!([quit("ru-RU"), quit("de")], ["Выход", "Quit"]);
}

#[test]
#[cfg(feature = "debugger")]
fn a_table_that_is_saved_again_shows_in_the_running_game() {
    let folder = tempfile::tempdir().unwrap();
    let save = |table: &str| std::fs::write(folder.path().join("strings.csv"), table).unwrap();
    save(TABLE);
    let playable = program(Files::default()).playable;
    let arguments = Arguments { language: "ru".into(), assets: Some(folder.path().into()), ..Arguments::default() };
    let mut game = playable.open(playable.start(&arguments, &data()).unwrap(), &arguments, &data()).unwrap();
    let mut yes_after = |table: &str| {
        save(table);
        (0..40).for_each(|_| game.tick().unwrap());
        game.shown_assets().unwrap().translated(Phrase::new("Yes"))
    };
    assert_eq!(yes_after("en,pt,ru\nYes,Sim,Ага"), "Ага");
    assert_eq!(yes_after("en,ru\nYes,Да,да"), "Ага", "a broken table changes nothing");
}
