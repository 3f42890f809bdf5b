use super::*;

#[test]
fn a_prompt_names_the_device_that_was_used_last() {
    let mut game = open(Arguments::default());
    let prompts = [Key::PadLeft, Key::Left].map(|key| {
        tap(&mut game, &[key]);
        prompt(&mut game)
    });
    assert_eq!(prompts, [Some(Key::PadSouth), Some(Key::X)]);
}

#[test]
fn losing_focus_pauses_a_player_and_not_a_bot_or_a_counted_run() {
    let ticks_after = |arguments, focus: &[bool]| {
        let mut game = open(arguments);
        focus.iter().for_each(|&focused| game.handle(Event::Focus(focused)));
        tap(&mut game, &[Key::PadLeft]);
        game.session.run.machine.ticks()
    };
    assert_eq!(ticks_after(Arguments::default(), &[true, false]), 0);
    assert_eq!(ticks_after(Arguments::default(), &[true, false, true]), 2);
    assert_eq!(ticks_after(Arguments::default(), &[false]), 2);
    assert_eq!(ticks_after(Arguments { bot: true, ..Arguments::default() }, &[true, false]), 2);
    assert_eq!(ticks_after(Arguments { ticks: Some(9), ..Arguments::default() }, &[true, false]), 2);
}

#[test]
fn prompts_name_the_touch_buttons_even_after_a_tap_on_the_picture() {
    let mut game = open(Arguments::default());
    game.handle(Event::Touch(true));
    tap(&mut game, &[Key::MouseLeft]);
    assert_eq!(prompt(&mut game), Some(Key::PadSouth));
}
