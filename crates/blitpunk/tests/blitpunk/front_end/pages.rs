use super::*;

#[test]
fn a_player_picks_a_mode_pauses_goes_back_to_the_title_and_quits() {
    let mut play = Play(Play::with_saves(&[]).0.self_checking());
    play.press(&[DOWN, DOWN, OK]);
    let age = play.tower().age;
    play.press(&[Action::PAUSE]);
    assert_eq!((play.tower().mode, play.tower().age), ("duo".into(), age));
    play.press(&[Action::PAUSE]);
    assert!(play.tower().age > age);
    play.press(&[Action::PAUSE, DOWN, DOWN, DOWN, OK]);
    assert_eq!((play.kind(), play.cursor()), (Some(PageKind::Question(Choice::Title)), "No"));
    play.press(&[DOWN, OK]);
    assert_eq!((play.0.game().outcome(), play.cursor(), play.0.has_quit()), (None, "Duo", false));
    play.press(&[Action::CANCEL, OK]);
    assert!(play.0.has_quit());
}

#[test]
fn a_renamed_game_shows_its_new_title_and_has_the_same_state() {
    let [old, new] = ["Tower", "Spire"].map(|title| {
        let config = Config::new(title, 320, 180).modes_of::<Tower>();
        let mut runner = Runner::<FrontEnd<Tower>>::start(config, Launch::seed(1)).unwrap();
        runner.wait(60).unwrap();
        runner.summary().unwrap()
    });
    assert_eq!(old.state, new.state);
    assert_ne!(old.frame, new.frame);
}

#[test]
fn restart_asks_and_then_goes_back_to_the_start_of_this_level() {
    let mut play = Play::mode("duo");
    play.press(&[CLEAR, SCORE, Action::PAUSE, DOWN, OK, OK]);
    assert_eq!((play.kind(), play.tower().score), (Some(PageKind::Pause), 1));
    play.press(&[OK, DOWN, OK]);
    assert_eq!((play.kind(), play.tower().level, play.tower().score), (None, Level(1), 0));
}

#[test]
fn a_lost_round_ignores_hammering_then_is_tried_again_and_the_stats_keep_the_best() {
    let mut play = Play::mode("duo");
    play.press(&[SCORE, SCORE, CLEAR]);
    play.0.tap(LOSE).unwrap();
    (0..20).for_each(|_| play.0.tap(OK).unwrap());
    play.0.wait(A_MOMENT).unwrap();
    assert_eq!((play.0.game().outcome(), play.page().text.as_str()), (Some(Outcome::Lost), "★ New best! ★"));
    play.press(&[OK]);
    assert_eq!((play.tower().level, play.tower().score), (Level(1), 0));
    assert_eq!(play.0.summary().unwrap().stats, r#"{"score":2}"#);
}

#[test]
fn the_autopilot_gets_through_every_page_and_plays_again() {
    for mode in ["story", "quest"] {
        let mut play = Play::mode(mode);
        let mut wins = 0;
        while wins < 5 {
            assert!(play.0.ticks() < 2000, "it is stuck on {:?}", play.kind());
            let had_won = play.0.game().outcome() == Some(Outcome::Won);
            play.0.autopilot(1).unwrap();
            wins += u32::from(!had_won && play.0.game().outcome() == Some(Outcome::Won));
        }
    }
}

#[test]
fn a_game_adds_a_page_and_a_row_of_its_own() {
    let mut play = Play::mode("duo");
    play.press(&[Action::PAUSE, Action::UP, OK, OK]);
    assert_eq!((play.page().heading.as_str(), play.page().menu().items()[0].detail.as_str()), ("Cheats", "skip"));
    play.press(&[Action::CANCEL]);
    assert_eq!((play.kind(), play.tower().level), (Some(PageKind::Pause), Level(1)));
}

#[test]
fn every_page_fits_the_screen_with_rows_that_suit_a_finger() {
    for (width, height) in [(320, 180), (480, 270), (320, 360), (640, 360), (256, 224)] {
        let config = Config::new("Tower", width, height).modes_of::<Tower>();
        let mut play = Play(Runner::start(config, Play::with_saves(&[("a", 1)]).0.relaunch()).unwrap());
        for action in [DOWN, OK, OK, OK, SCORE, REST, DOWN, OK, Action::PAUSE, DOWN, OK, OK, Action::CANCEL, LOSE] {
            play.press(&[action]);
            let screen = play.0.frame().map(|frame| Region::at(IVec2::ZERO, frame.size())).unwrap();
            for (_, row, _) in play.0.game().page().into_iter().flat_map(|page| page.menu().rows()) {
                let on_a_phone = row.height * 390 / width;
                assert!(row.intersect(screen) == row && on_a_phone >= 24, "{row:?} of {:?}", play.kind());
            }
        }
        assert_eq!(play.kind(), Some(PageKind::Lost));
    }
}

#[test]
fn prompts_name_the_keys_as_they_are_bound() {
    for (action, presses) in [(SCORE, &[][..]), (OK, &[OK, WIN]), (Action::CANCEL, &[DOWN, OK, REST])] {
        let [usual, rebound] = [config(), config().bind(0, action, &[Key::K])].map(|config| {
            let mut play = Play(Runner::start(config, Launch::seed(1)).unwrap());
            play.press(presses);
            play.picture()
        });
        assert_ne!(usual, rebound, "{}", action.name());
    }
}
