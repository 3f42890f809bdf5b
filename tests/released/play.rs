//! Plays the game that is named first, with the flags that follow.

fn main() -> std::process::ExitCode {
    let (games, name) = (blitpunk_games::all(), std::env::args().nth(1).unwrap_or_default());
    let game = games.iter().find(|game| game.config().name() == name).expect("name a game");
    game.run(std::env::args_os().skip(1))
}
