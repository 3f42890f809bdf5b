use super::*;
use crate::sim::Effect;

const RED: u32 = 0xffff_5050;

#[test]
fn a_rich_theme_obeys_markup_in_lines_and_options_but_not_in_values() {
    let has_red = |theme, line: Phrase, option: Phrase| {
        let (mut tick, mut dialogue) = themed(theme);
        dialogue.say_line(&tick, "", line);
        dialogue.ask_lines(&tick, [(option, 0)]);
        step(&mut dialogue, &mut tick, Action::CONFIRM);
        (drawn(&dialogue, &tick).pixels().contains(&RED), dialogue.line().unwrap().1.to_owned())
    };
    let (rich, marked, plain) = ("<dialogue rich='true'/>", Phrase::new("[color=red]Hot"), Phrase::new("Cold"));
    let value = Phrase::new("{name}").with("name", "[color=red]Hot");
    assert_eq!(has_red(rich, marked, plain), (true, "Hot".into()));
    assert_eq!(has_red(rich, plain, marked), (true, "Cold".into()));
    assert_eq!(has_red(rich, value, value), (false, "[color=red]Hot".into()));
    assert_eq!(has_red("<dialogue/>", marked, marked), (false, "[color=red]Hot".into()));
}

#[test]
fn a_tag_holds_on_the_next_page() {
    let (mut tick, mut dialogue) = themed("<dialogue rich='true' lines='1'/>");
    dialogue.say(&tick, "", "One [color=red]two\nthree");
    (0..3).for_each(|_| _ = step(&mut dialogue, &mut tick, Action::CONFIRM));
    let frame = drawn(&dialogue, &tick);
    assert!(frame.pixels().contains(&RED) && !frame.pixels().contains(&u32::MAX));
    step(&mut dialogue, &mut tick, Action::CONFIRM);
    assert!(!dialogue.is_open());
}

#[test]
fn typing_waits_in_silence_at_a_pause() {
    let theme = "<dialogue rich='true' speed='60' sound='a.sfx'/>";
    let mut tick = Tick::for_tests(Files::memory([("box.xml", theme), ("a.sfx", "<sound/>")]));
    let mut dialogue = Dialogue::themed(&tick.assets, "box.xml").unwrap();
    dialogue.say(&tick, "", "Wait..[pause=0.5] now");
    let mut after = |ticks| {
        tick.effects.clear();
        (0..ticks).for_each(|_| _ = step(&mut dialogue, &mut tick, InputFrame::NONE));
        (drawn(&dialogue, &tick), tick.effects.iter().filter_map(Effect::cue).count(), dialogue.is_typing())
    };
    let (before, during, then) = (after(6), after(30), after(4));
    assert!(before.0 == during.0 && during.0 != then.0);
    assert_eq!([(before.1, before.2), (during.1, during.2)], [(2, true), (0, true)]);
    assert!(then.1 > 0 && !then.2);
}
