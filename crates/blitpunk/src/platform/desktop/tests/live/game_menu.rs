use super::*;

#[test]
fn the_menu_of_games_starts_one_comes_back_when_it_quits_and_saves_nothing_from_previews() {
    const TITLES: [&str; 2] = ["First", "Second"];
    let programs = TITLES.map(|title| Program::new::<Hopper>(config(title)).playable.program);
    let open = |index: usize, _| Ok(Box::new(open_titled(TITLES[index], &Arguments::default())) as Box<dyn App>);
    let mut menu = GameMenu::new(
        "Games",
        programs.into(),
        Host { open: Box::new(open), storage: data().storage(), any_seed: || 1, can_quit: true },
    );
    tap(&mut menu, &[Key::Left; 100]);
    assert_eq!((menu.draw().unwrap().size(), WRITES.get()), (menu.config().size, 0));
    tap(&mut menu, &[Key::Down, Key::Enter, Key::X]);
    assert_eq!((menu.config().name.as_str(), WRITES.get()), ("second", 1));
    tap(&mut menu, &[Key::Escape]);
    assert_eq!((menu.config().name.as_str(), menu.is_over()), ("games", false));
    tap(&mut menu, &[Key::Enter]);
    assert_eq!(menu.config().name, "games", "a second press started a game");
    (0..24).for_each(|_| menu.tick().unwrap());
    tap(&mut menu, &[Key::Escape, Key::Enter]);
    assert!(menu.is_over());
}

#[test]
fn the_menu_of_games_names_no_keys_to_a_finger() {
    let open = Box::new(|_, _| unreachable!("there is no game to open"));
    let host = Host { open, storage: data().storage(), any_seed: || 1, can_quit: true };
    let mut menu = GameMenu::new("Games", Vec::new(), host);
    let mut shows_hints = |is_touch| {
        menu.handle(Event::Touch(is_touch));
        let picture = menu.draw().unwrap();
        let foot = |x| picture.get((x, picture.height() - 20));
        (1..140).any(|x| foot(x) != foot(0))
    };
    assert_eq!([false, true, false].map(&mut shows_hints), [true, false, true]);
}

#[test]
fn the_games_of_a_menu_share_one_volume_from_run_to_run() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |name: &str| GameData {
        folder: Folder(Some(folder.path().join(name))),
        backend: |folder| Box::new(folder.clone()),
    };
    let open_menu = || {
        let games = ["First", "Second"].map(|title| (Program::new::<Hopper>(config(title)).playable, in_folder(title)));
        let programs = games.iter().map(|(game, _)| game.program.clone()).collect();
        let open = move |index: usize, _| {
            let ((game, data), arguments) = (&games[index], Arguments::default());
            game.open(game.start(&arguments, data)?, &arguments, data)
        };
        let storage = in_folder("menu").storage();
        GameMenu::new("Games", programs, Host { open: Box::new(open), storage, any_seed: || 1, can_quit: true })
    };
    tap(&mut open_menu(), &[Key::Enter, Key::Enter, Key::Left, Key::Left]);
    let mut menu = open_menu();
    tap(&mut menu, &[Key::Down, Key::Enter, Key::Enter, Key::Left]);
    assert_eq!((menu.config().name.as_str(), menu.volumes()), ("second", [70, 100, 100]));
}
