use super::*;

fn paused() -> Play {
    let mut play = Play::mode("duo");
    play.press(&[Action::PAUSE]);
    play
}

#[test]
fn the_pause_menu_works_when_pause_is_bound_to_the_key_that_confirms() {
    let (mut play, enter) = (Play::mode("duo"), InputFrame::from(OK).hold(Action::PAUSE));
    let pages = [enter, enter, enter, DOWN.into(), enter].map(|input| {
        play.0.tap(input).and_then(|()| play.0.wait(A_MOMENT)).unwrap();
        play.kind()
    });
    let pause = Some(PageKind::Pause);
    assert_eq!(pages, [pause, None, pause, pause, Some(PageKind::Question(Choice::Restart))]);
}

#[test]
fn a_key_or_a_button_that_was_down_before_a_page_appeared_chooses_nothing() {
    let resume = paused().row("Resume");
    let (mut play, held) = (Play::mode("duo"), InputFrame::from(OK).hold(Action::CLICK).point(resume));
    play.0.hold(held, 5).and_then(|()| play.0.hold(held.hold(Action::PAUSE), A_MOMENT)).unwrap();
    play.0.wait(5).unwrap();
    assert_eq!(play.kind(), Some(PageKind::Pause));
}

#[test]
fn a_player_who_is_still_tapping_confirm_does_not_close_the_pause_menu() {
    let mut play = Play::mode("duo");
    play.0.tap(Action::PAUSE).and_then(|()| play.0.wait(4)).and_then(|()| play.0.tap(OK)).unwrap();
    assert_eq!(play.kind(), Some(PageKind::Pause));
}

#[test]
fn the_second_half_of_a_double_click_counts_neither_on_the_next_page_nor_in_the_round() {
    for gap in [2, 20] {
        let double_click = |play: &mut Play, at| {
            play.0.click(at).and_then(|()| play.0.wait(gap)).and_then(|()| play.0.click(at)).unwrap();
            play.0.wait(A_MOMENT).unwrap();
        };
        let mut play = paused();
        let title = play.row("Title screen");
        double_click(&mut play, title);
        assert_eq!(play.kind(), Some(PageKind::Question(Choice::Title)));
        assert!(play.page().menu().region().covers(title), "the second click fell on no row");

        let mut play = paused();
        let resume = play.row("Resume");
        double_click(&mut play, resume);
        assert_eq!((play.kind(), play.tower().clicks), (None, 0));
    }
}

/// No tick runs while the options are open, so the next one is the first after they close.
#[test]
fn a_double_click_that_closes_the_options_chooses_nothing_under_them() {
    let mut play = paused();
    play.0.click(play.row("Options")).and_then(|()| play.0.wait(5)).unwrap();
    play.0.click(play.row("Resume")).unwrap();
    assert_eq!(play.kind(), Some(PageKind::Pause));
}

#[test]
fn a_quick_click_elsewhere_is_no_double_click() {
    let mut play = paused();
    play.0.click(play.row("Resume")).and_then(|()| play.0.wait(15)).unwrap();
    play.0.click(vec2(5.0, 5.0)).unwrap();
    assert_eq!(play.tower().clicks, 1);
}

#[test]
fn a_swipe_scrolls_the_title_screens_rows_and_starts_nothing() {
    let mut play = Play::with_saves(&[]);
    play.0.wait(A_MOMENT).unwrap();
    for label in ["Duo", "Story"] {
        play.0.hold(InputFrame::from(Action::CLICK).point(play.row(label)), 1).unwrap();
    }
    play.0.wait(A_MOMENT).unwrap();
    let first = &play.page().menu().rows().next().unwrap().0.label;
    assert_eq!((play.kind(), first.as_str()), (Some(PageKind::Title), "Duo"));
}

#[test]
fn clicking_on_in_one_place_answers_no_question() {
    let mut play = paused();
    let title = play.row("Title screen");
    (0..12).for_each(|_| play.0.click(title).and_then(|()| play.0.wait(10)).unwrap());
    assert_eq!(play.kind(), Some(PageKind::Question(Choice::Title)));
}

#[test]
fn a_second_press_of_up_leaves_the_list_of_slots_on_its_slot() {
    let mut play = Play::mode("quest");
    play.0.tap(REST).unwrap();
    let first = play.cursor().to_owned();
    play.0.wait(6).and_then(|()| play.0.tap(Action::UP)).unwrap();
    assert_eq!(play.cursor(), first);
}
