//! Where the focus goes as pages and modals come and go.

use super::*;

#[test]
fn a_second_question_and_one_that_is_asked_again_start_on_the_harmless_answer() {
    let ask = |text| move |ui: &mut Widgets| ui.question(text, &["Yes", "No"]);
    let mut bench = Bench::new(|ui| _ = ask("Delete?")(ui));
    bench.tap(Action::LEFT, ask("Delete?"));
    assert_eq!(bench.tap(Action::CONFIRM, ask("Really?")), Some(1));
    bench.tap(Action::LEFT, ask("Really?"));
    bench.tick.timeline.number += 5;
    assert_eq!(bench.tap(Action::CONFIRM, ask("Really?")), Some(1));
}

#[test]
fn cancel_reaches_only_the_topmost_modal_and_the_one_beneath_keeps_its_focus() {
    let page = |asks: bool| {
        move |ui: &mut Widgets| {
            let mut closes = false;
            ui.modal(|ui| closes = (buttons(ui, "a b"), ui.cancelled()).1);
            (closes, asks.then(|| ui.question("Sure?", &["Yes", "No"])).flatten())
        }
    };
    let mut bench = Bench::new(|ui| _ = page(false)(ui));
    bench.tap(Action::DOWN, page(false));
    assert_eq!(bench.tap(Action::CANCEL, page(true)), (false, Some(1)));
    assert_eq!((bench.tap(Action::CANCEL, page(false)), bench.focus()), ((true, None), "b"));
}

#[test]
fn up_and_down_reach_sliders_that_stand_side_by_side() {
    let page = |ui: &mut Widgets| _ = ui.grid(2, |ui| "a b c d".split(' ').for_each(|it| _ = ui.slider(it, &mut 0, 5)));
    let mut bench = Bench::new(page);
    let ways = [Action::DOWN, Action::DOWN, Action::UP, Action::UP];
    assert_eq!(ways.map(|way| (bench.tap(way, page), bench.focus().to_owned()).1), ["c", "d", "b", "a"]);
}

#[test]
fn a_list_stays_scrolled_as_a_row_appears_before_it_and_a_modal_from_within_it_stays_in_the_middle() {
    let page = |has_more: bool| {
        move |ui: &mut Widgets| {
            _ = has_more.then(|| _ = ui.row(|_| {}));
            ui.list(1, |ui| {
                buttons(ui, "a b c");
                _ = has_more.then(|| _ = ui.modal(|_| {}).named("modal"));
            });
        }
    };
    let mut bench = Bench::new(page(false));
    bench.tap(Action::UP, page(false));
    bench.give(NONE, page(true));
    assert_eq!((bench.ui.region("c").is_some(), bench.place("modal")), (true, [154, 84, 12, 12]));
}

#[test]
fn a_guest_of_a_match_can_type_too() {
    let mut line = String::new();
    let mut page = |ui: &mut Widgets| _ = ui.text_field("", &mut line, 9).first_focus();
    let mut bench = Bench::new(&mut page);
    bench.tick.frames[1] = NONE.typing("sw".chars());
    bench.give(NONE, page);
    assert_eq!(line, "sw");
}

#[test]
fn the_second_click_of_a_double_click_does_not_reach_the_page_that_the_first_opened() {
    let (mut page, click) = ("a", NONE.hold(Action::CLICK).point(Vec2::new(160.0, 90.0)));
    let mut bench = Bench::new(|ui| _ = buttons(ui, "a"));
    let pages = [0, 5, 30].map(|wait| {
        for frame in std::iter::repeat_n(NONE, wait).chain([click, NONE]) {
            bench.give(frame, |ui| {
                let next = if page == "a" { "b" } else { "c" };
                page = if buttons(ui, page).is_empty() { page } else { next };
            });
        }
        page
    });
    assert_eq!(pages, ["b", "b", "c"]);
}
