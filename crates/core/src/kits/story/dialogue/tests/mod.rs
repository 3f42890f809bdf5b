mod languages;
mod rich;

use blitpunk_content::Files;
use blitpunk_raster::{Bitmap, Color};

use super::*;
use crate::sim::InputFrame;
use crate::view::Screen;

fn step(dialogue: &mut Dialogue, tick: &mut Tick, input: impl Into<InputFrame>) -> Option<usize> {
    tick.frames[0] = input.into();
    dialogue.update(tick)
}

fn drawn(dialogue: &Dialogue, tick: &Tick) -> Bitmap {
    let (mut screen, mut frame) =
        (Screen::new(tick.assets.clone(), tick.screen_size, 60), Bitmap::new(tick.screen_size));
    screen.begin(0);
    screen.dialogue(dialogue);
    screen.finish(&mut frame);
    tick.assets.take_fault().unwrap();
    frame
}

#[test]
fn text_is_typed_a_press_completes_it_and_another_dismisses_it() {
    let (mut tick, mut dialogue) = (Tick::for_tests(Files::default()), Dialogue::new());
    dialogue.say(&tick, "Zoë", "Déjà vu, all over again.");
    (0..8).for_each(|_| _ = step(&mut dialogue, &mut tick, InputFrame::NONE));
    assert_eq!((dialogue.typed(), dialogue.is_typing()), (6, true));
    step(&mut dialogue, &mut tick, Action::CONFIRM);
    assert_eq!((dialogue.typed(), dialogue.is_open()), (24, true));
    step(&mut dialogue, &mut tick, Action::CLICK);
    assert!(!dialogue.is_open());
}

#[test]
fn a_long_line_is_paged_and_no_word_is_lost() {
    let (mut tick, mut dialogue, mut pages) = (Tick::for_tests(Files::default()), Dialogue::new(), Vec::new());
    let text = (0..200).map(|number| format!("wörd{number}")).collect::<Vec<_>>().join(" ");
    dialogue.say(&tick, "", &text);
    while dialogue.is_open() {
        let layout = Layout::of(&dialogue, &tick.assets, tick.screen_size);
        assert!(layout.frame.contains(layout.text + tick.measure(dialogue.page(), layout.text_room.style)));
        pages.push(dialogue.page().to_owned());
        (0..2).for_each(|_| _ = step(&mut dialogue, &mut tick, Action::CONFIRM));
    }
    assert!(pages.len() > 5);
    assert_eq!(pages.join(" "), text);
}

#[test]
fn options_come_after_the_line_and_are_chosen_by_key_or_by_mouse() {
    let (mut tick, mut dialogue) = (Tick::for_tests(Files::default()), Dialogue::new());
    dialogue.say(&tick, "", "Well?");
    dialogue.ask(&tick, [("Yes", 7), ("No", 9)]);
    assert_eq!(step(&mut dialogue, &mut tick, Action::CONFIRM), None);
    let (second_row, mut by_mouse) = (dialogue.shown_options().unwrap().rows().nth(1).unwrap().1, dialogue.clone());
    step(&mut dialogue, &mut tick, Action::DOWN);
    assert_eq!(step(&mut dialogue, &mut tick, Action::CONFIRM), Some(9));
    assert_eq!(step(&mut by_mouse, &mut tick, InputFrame::from(Action::CLICK).point(second_row.center())), Some(9));
    assert!(!dialogue.is_open());
}

fn themed(theme: &str) -> (Tick, Dialogue) {
    let tick = Tick::for_tests(Files::memory([("box.xml", theme.as_bytes().to_vec())]));
    let mut dialogue = Dialogue::themed(&tick.assets, "box.xml").unwrap();
    dialogue.say(&tick, "", "Well?");
    (tick, dialogue)
}

#[test]
fn delayed_options_ignore_tapping_until_it_stops_or_the_cursor_is_moved() {
    let (mut tick, mut dialogue) = themed(r#"<dialogue choiceDelay="0.5"/>"#);
    dialogue.ask(&tick, [("Yes", 7), ("No", 9)]);
    let mut press_after = |dialogue: &mut Dialogue, ticks, action| {
        (0..ticks).for_each(|_| _ = step(dialogue, &mut tick, InputFrame::NONE));
        step(dialogue, &mut tick, action)
    };
    for action in [Action::CONFIRM, Action::CLICK].repeat(5) {
        assert_eq!(press_after(&mut dialogue, 25, action), None);
    }
    assert_eq!(press_after(&mut dialogue.clone(), 30, Action::CONFIRM), Some(7));
    assert_eq!([Action::DOWN, Action::CONFIRM].map(|action| press_after(&mut dialogue, 1, action)), [None, Some(9)]);
}

#[test]
fn a_prompt_names_the_players_own_key() {
    let differs_when_rebound = |theme| {
        let (tick, dialogue) = themed(theme);
        let (mut screen, mut frame) =
            (Screen::new(tick.assets.clone(), tick.screen_size, 60), Bitmap::new(tick.screen_size));
        screen.prompts.bindings.set(0, Action::CONFIRM, &[crate::controls::Key::K]);
        screen.begin(0);
        screen.dialogue(&dialogue);
        screen.finish(&mut frame);
        frame != drawn(&dialogue, &tick)
    };
    assert_eq!([r#"<dialogue prompt="true"/>"#, "<dialogue/>"].map(differs_when_rebound), [true, false]);
}

#[test]
fn many_long_options_stay_on_the_screen() {
    let (tick, mut dialogue, long) = (Tick::for_tests(Files::default()), Dialogue::new(), "on and ".repeat(20));
    dialogue.ask(&tick, (0..40).map(|number| (long.as_str(), number)));
    let region = dialogue.shown_options().unwrap().region();
    assert_eq!(region.intersect(blitpunk_raster::Region::new(0, 0, 320, 180)), region);
}

#[test]
fn a_theme_gives_a_speaker_a_name_a_colour_and_a_portrait() {
    let (red, green, mut portrait) = (Color::rgb(255, 0, 0), Color::rgb(0, 255, 0), Bitmap::new(ivec2(20, 20)));
    portrait.set((0, 0), red);
    let theme = r##"<dialogue top="true" speed="0"><speaker id="ria" name="Ria" portrait="ria.png" color="#00ff00"/></dialogue>"##;
    let mut tick =
        Tick::for_tests(Files::memory([("ui/box.xml", theme.into()), ("ui/ria.png", portrait.to_png().unwrap())]));
    let mut dialogue = Dialogue::themed(&tick.assets, "ui/box.xml").unwrap();
    dialogue.say(&tick, "ria", "Hello");
    step(&mut dialogue, &mut tick, InputFrame::NONE);
    assert_eq!((dialogue.title.as_str(), dialogue.is_typing()), ("Ria", false));
    let frame = drawn(&dialogue, &tick);
    assert_eq!(frame.get((13, 13)), red);
    assert!((13..23).any(|y| frame.get((40, y)) == green));
}

#[test]
fn what_looks_like_markup_is_drawn_as_it_is_written() {
    let (mut tick, mut dialogue, text) =
        (Tick::for_tests(Files::default()), Dialogue::new(), "<b>Tom & \"Zoë\"</b> {0} [red]");
    dialogue.say(&tick, "", text);
    step(&mut dialogue, &mut tick, Action::CONFIRM);
    let layout = Layout::of(&dialogue, &tick.assets, tick.screen_size);
    let (mut screen, mut plain) =
        (Screen::new(tick.assets.clone(), tick.screen_size, 60), Bitmap::new(tick.screen_size));
    screen.begin(0);
    screen.text(text, layout.text.as_vec2());
    screen.finish(&mut plain);
    let letters = |frame: &Bitmap| frame.pixels().iter().map(|&pixel| pixel == u32::MAX).collect::<Vec<_>>();
    assert!(letters(&drawn(&dialogue, &tick)) == letters(&plain));
}
