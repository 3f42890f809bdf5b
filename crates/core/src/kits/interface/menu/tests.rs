use blitpunk_content::Files;

use super::*;
use crate::math::Vec2;
use crate::sim::{Action, Effect, InputFrame};

const NONE: InputFrame = InputFrame::NONE;

struct Hands(Tick);

impl Hands {
    fn new() -> Self {
        Hands(Tick::for_tests(Files::default()))
    }

    fn give(&mut self, frame: impl Into<InputFrame>) -> &mut Tick {
        (self.0.timeline.before, self.0.frames[0]) = (self.0.frames, frame.into());
        &mut self.0
    }

    fn tap(&mut self, frame: impl Into<InputFrame>) -> &mut Tick {
        self.give(NONE);
        self.give(frame)
    }
}

/// Rows are 10 high from y = 0, and span x = 0 to 116, so a slider's track is x = 58 to 108.
fn menu(letters: &str) -> Menu<char> {
    let item = |letter: char| MenuItem::new(letter, letter).enabled_if(letter.is_lowercase());
    letters.chars().map(item).fold(Menu::at(ivec2(58, 0)).row_size(116, 10), Menu::with)
}

fn cursor(menu: &Menu<char>) -> char {
    menu.selected().unwrap().value
}

/// The rows that show, with a star for the cursor.
fn seen(menu: &Menu<char>) -> String {
    menu.rows().map(|(item, _, selected)| if selected { '*' } else { item.value }).collect()
}

#[test]
fn the_cursor_skips_disabled_items_and_goes_round_the_ends() {
    let (mut menu, mut hands) = (menu("AbCde"), Hands::new());
    let visited = [Action::DOWN, Action::DOWN, Action::DOWN, Action::UP].map(|action| {
        assert_eq!(menu.update(hands.tap(action)), None);
        cursor(&menu)
    });
    assert_eq!(visited, ['d', 'e', 'b', 'e']);
    assert_eq!(menu.update(hands.tap(Action::CONFIRM)), Some('e'));
    assert_eq!(hands.0.effects.iter().filter_map(Effect::cue).next_back().unwrap().sound, "stock:choose.sfx");
    hands.0.assets.take_fault().unwrap();
}

#[test]
fn a_menu_with_nothing_to_choose_chooses_nothing() {
    for mut menu in [menu(""), menu("AB")] {
        let everything =
            NONE.hold(Action::DOWN).hold(Action::CONFIRM).hold(Action::CLICK).point(Vec2::new(5.0, 5.0)).scroll(-1);
        assert_eq!(menu.update(Hands::new().give(everything)), None);
        assert!(menu.selected().is_none());
    }
}

#[test]
fn a_held_direction_repeats_after_a_wait_unless_it_was_held_before_the_menu_opened() {
    let (mut repeat, mut hands) = (Repeat::default(), Hands::new());
    let mut steps = |repeat: &mut Repeat| {
        (0..35).filter(|_| repeat.update(hands.give(Action::DOWN)) == IVec2::Y).collect::<Vec<u32>>()
    };
    assert_eq!(steps(&mut repeat), [0, 21, 26, 31]);
    assert_eq!(steps(&mut Repeat::default()), [0_u32; 0]);
}

#[test]
fn a_second_players_pad_works_the_menu_too() {
    let (mut menu, mut hands) = (menu("ab"), Hands::new());
    hands.0.frames[1] = NONE.hold(Action::DOWN).hold(Action::CONFIRM);
    assert_eq!(menu.update(&mut hands.0), Some('b'));
}

#[test]
fn the_mouse_selects_when_it_moves_and_chooses_only_what_it_is_on() {
    let (mut menu, mut hands, on_b) = (menu("abCd"), Hands::new(), NONE.point(Vec2::new(30.0, 15.0)));
    menu.update(hands.give(NONE.point(Vec2::new(31.0, 15.0))));
    assert_eq!(cursor(&menu), 'a', "the mouse was only found where it lay");
    menu.update(hands.give(on_b));
    assert_eq!(cursor(&menu), 'b');
    menu.update(hands.give(on_b.hold(Action::DOWN)));
    menu.update(hands.give(on_b));
    assert_eq!(cursor(&menu), 'd');
    let clicks = [ivec2(30, 15), ivec2(30, 25), ivec2(116, 15)];
    assert_eq!(
        clicks.map(|at| menu.update(hands.tap(NONE.point(at.as_vec2()).hold(Action::CLICK)))),
        [Some('b'), None, None]
    );
}

#[test]
fn a_slider_moves_by_keys_and_by_a_drag_that_may_leave_its_row() {
    let (mut menu, mut hands) = (menu("").with(MenuItem::new("s", 's').slider(9, 10)).item("b", 'b'), Hands::new());
    let keys = [Action::RIGHT, Action::RIGHT, Action::CONFIRM].map(|action| menu.update(hands.tap(action)));
    assert_eq!((keys, menu.items()[0].level), ([Some('s'), None, None], 10));
    let levels = [ivec2(83, 5), ivec2(68, 15), ivec2(-500, 90)].map(|at| {
        menu.update(hands.give(NONE.point(at.as_vec2()).hold(Action::CLICK)));
        menu.items()[0].level
    });
    assert_eq!((levels, cursor(&menu)), ([5, 2, 0], 's'));
}

#[test]
fn a_long_menu_scrolls_with_the_cursor_and_the_wheel() {
    let (mut menu, mut hands) = (menu("abcde").scrolling(2), Hands::new());
    let shown = [Action::UP.into(), NONE.scroll(1), NONE.scroll(100), NONE.scroll(-128)].map(|frame| {
        menu.update(hands.tap(frame.point(Vec2::new(-1.0, -1.0))));
        seen(&menu)
    });
    assert_eq!(shown, ["d*", "c*", "a*", "*e"]);
}

#[test]
fn disabled_items_at_the_ends_of_a_long_menu_are_reached_by_keys_and_by_the_wheel() {
    let shown = |frames: &[InputFrame]| {
        let (mut menu, mut hands) = (menu("AbcDEF").scrolling(2), Hands::new());
        frames.iter().map(|&frame| (menu.update(hands.tap(frame)), seen(&menu)).1).collect::<Vec<_>>()
    };
    assert_eq!(shown(&[Action::DOWN.into(); 4]), ["*D", "DE", "EF", "A*"]);
    assert_eq!(shown(&[NONE.scroll(-2), NONE.scroll(-9), NONE, NONE.scroll(9)]), ["*D", "EF", "EF", "A*"]);
}

/// Presses on the first pixel, moves through the others and lifts. Gives what each tick chose.
fn stroke(menu: &mut Menu<char>, hands: &mut Hands, pixels: &[[i32; 2]]) -> String {
    let frames: Vec<_> = pixels.iter().map(|&pixel| NONE.point(IVec2::from(pixel).as_vec2())).collect();
    let stroke = frames.iter().map(|frame| frame.hold(Action::CLICK)).chain(frames.last().copied());
    stroke.map(|frame| menu.update(hands.give(frame)).unwrap_or('.')).collect()
}

#[test]
fn a_swipe_scrolls_without_choosing_and_a_tap_chooses_when_it_lifts() {
    let (mut menu, mut hands) = (menu("abcdef").scrolling(3).swipeable(), Hands::new());
    assert_eq!(
        (stroke(&mut menu, &mut hands, &[[30, 25], [30, 15], [30, 4]]), seen(&menu)),
        ("....".into(), "*de".into())
    );
    assert_eq!(stroke(&mut menu, &mut hands, &[[30, 15], [30, 25], [30, 15]]), "....");
    assert_eq!(stroke(&mut menu, &mut hands, &[[30, 15], [32, 17]]), "..d");
}

#[test]
fn a_swipeable_menu_chooses_nothing_by_a_press_that_began_elsewhere_or_slid_off() {
    let (mut menu, mut hands) = (menu("ab").swipeable(), Hands::new());
    assert_eq!(stroke(&mut menu, &mut hands, &[[30, 5], [30, 15]]), "...");
    hands.give(NONE.point(Vec2::new(30.0, 5.0)).hold(Action::CLICK));
    assert_eq!(stroke(&mut menu, &mut hands, &[[30, 5]]), "..");
}

#[test]
fn the_arrows_of_a_swipeable_menu_turn_its_pages() {
    let (mut menu, mut hands) = (menu("abcdef").scrolling(3).swipeable(), Hands::new());
    let shown = [33, 33, -4].map(|y| stroke(&mut menu, &mut hands, &[[58, y]]) + &seen(&menu));
    assert_eq!(shown, ["..*de", "..*ef", "..bc*"]);
}

#[test]
fn a_swipe_that_starts_on_a_slider_leaves_it_alone_and_a_slide_or_a_tap_moves_it() {
    let slider = menu("a").with(MenuItem::new("s", 's').slider(9, 10)).item("b", 'b').scrolling(2).swipeable();
    let levels = [&[[83, 15], [83, 2]][..], &[[83, 15], [73, 15], [68, 40]], &[[83, 15]]].map(|pixels| {
        let mut menu = slider.clone();
        stroke(&mut menu, &mut Hands::new(), pixels);
        (menu.items()[1].level, menu.first_shown)
    });
    assert_eq!(levels, [(9, 1), (2, 0), (5, 0)]);
}

#[test]
fn a_field_takes_letters_that_are_also_bound_to_actions_up_to_its_length() {
    let (mut field, mut hands) = (TextField::new(4), Hands::new());
    assert!(!field.update(hands.give(NONE.typing("Zoë ".chars()).hold(Action::CONFIRM).hold(Action::LEFT))));
    assert!(!field.update(hands.tap(NONE.hold(Action::CONFIRM).hold(Action::LEFT))));
    assert!(!field.update(hands.give(NONE.typing("x\u{8}\u{8}e".chars()))));
    assert!(field.update(hands.give(NONE.typing("\ry".chars()))));
    assert_eq!(field.text(), "Zoe");
}

#[test]
fn a_pad_dials_a_name() {
    let (mut field, mut hands) = (TextField::new(3).holding("é"), Hands::new());
    for action in [Action::LEFT, Action::DOWN, Action::DOWN, Action::RIGHT, Action::UP, Action::UP] {
        assert!(!field.update(hands.tap(action)));
    }
    assert!(field.update(hands.tap(Action::CONFIRM)));
    assert_eq!(field.text(), "B9");
}

/// Menus are in stored replays, so no change to the focus may change how they answer any input.
#[test]
fn random_input_gives_the_states_that_it_always_has() {
    let (mut random, mut hasher) = (crate::sim::Random::new(1), xxhash_rust::xxh3::Xxh3::new());
    for _ in 0..400 {
        let mut menu = Menu::at(ivec2(58, 10)).row_size(random.range(100..120), random.range(1..14));
        for value in 0..random.range(0..7) {
            let steps = if random.chance(0.3) { 5 } else { 0 };
            menu = menu.with(MenuItem::new("", value).enabled_if(random.chance(0.6)).slider(2, steps));
        }
        let menu = if random.chance(0.5) { menu.swipeable() } else { menu };
        let (mut menu, mut hands, mut frame) = (menu.scrolling(random.range(1..7)), Hands::new(), NONE);
        for _ in 0..100 {
            frame.held ^= (0..8).map(|bit| u64::from(random.chance(0.15)) << bit).sum::<u64>();
            frame.wheel = if random.chance(0.1) { random.range(-3..4) as i8 } else { 0 };
            if random.chance(0.3) {
                frame = frame.point(ivec2(random.range(-10..130), random.range(0..60)).as_vec2());
            }
            if let Some(item) = menu.items_mut().get_mut(random.range(0..60) as usize) {
                item.enabled ^= true;
            }
            let chosen: Option<i32> = menu.update(hands.give(frame));
            hands.0.settle_sounds();
            let (chosen, sounds) = (chosen.map_or(0, |value| value as u32 + 1), hands.0.effects.len() as u32);
            let levels = menu.items.iter().map(|item| item.level);
            let state =
                [chosen, sounds, menu.selected, menu.first_shown, menu.dragging.into()].into_iter().chain(levels);
            state.for_each(|number| hasher.update(&number.to_le_bytes()));
        }
    }
    assert_eq!(hasher.digest(), 15580265328289909602);
}
