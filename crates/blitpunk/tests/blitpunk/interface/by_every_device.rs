use blitpunk::Bitmap;

use super::*;
use crate::gallery::cards::{self, Cards};
use crate::gallery::inventory::{self, Inventory};
use crate::gallery::widgets::{self, Showcase};

fn at_the_inventory(device: Device) -> Player<Inventory> {
    Player::new(inventory::config(), device, |game| &game.ui)
}

fn slot(player: &Player<Inventory>, place: i32) -> Vec2 {
    (player.region("bag").position() + 16 + ivec2(place % 5, place / 5) * 22).as_vec2()
}

fn bag(player: &Player<Inventory>) -> String {
    player.game().bag.iter().map(|item| item.map_or('.', |item| b"SPKD"[item].into())).collect()
}

#[test]
fn an_item_moves_to_an_empty_slot_and_swaps_with_another() {
    for device in Device::ALL {
        let mut player = at_the_inventory(device);
        for (from, to, keys) in [(1, 12, "R!DDR!"), (3, 0, "UUR!LLL!")] {
            if device.points() { player.drag(slot(&player, from), slot(&player, to)) } else { player.press(keys) }
        }
        assert_eq!(bag(&player), "D.KS........P..", "{device:?}");
    }
}

#[test]
fn an_item_that_is_let_go_outside_or_cancelled_stays_where_it_was() {
    for device in Device::ALL {
        let mut player = at_the_inventory(device);
        if device.points() {
            player.drag(slot(&player, 0), vec2(5.0, 5.0));
            player.click(slot(&player, 7));
        } else {
            player.press("!DxD!");
        }
        assert_eq!(bag(&player), "SPKD...........", "{device:?}");
    }
}

#[test]
fn a_tap_picks_an_item_up_and_another_puts_it_down() {
    let mut player = at_the_inventory(Device::Touch);
    [2, 9].into_iter().for_each(|place| player.click(slot(&player, place)));
    assert_eq!(bag(&player), "SP.D.....K.....");
}

#[test]
fn the_tooltip_of_the_focused_item_shows_above_it() {
    let above_the_bag = |player: &mut Player<Inventory>| -> Vec<Color> {
        player.runner.wait(30).unwrap();
        let strip = Region::new(0, 0, 320, player.region("bag").y - 2);
        let frame: &Bitmap = player.runner.frame().unwrap();
        strip.cells().map(|pixel| frame.get(pixel)).collect()
    };
    let mut seen = Vec::new();
    for device in Device::ALL {
        let mut player = at_the_inventory(device);
        let mut visit = |place, keys| {
            match device {
                Device::Mouse => player.move_to(slot(&player, place)),
                Device::Touch => player.put_down(slot(&player, place)),
                _ => player.press(keys),
            }
            let pixels = above_the_bag(&mut player);
            player.lift();
            pixels
        };
        let (empty, potion) = (visit(4, "L"), visit(1, "LLL"));
        assert!(empty.iter().all(|&color| color == empty[0]) && potion != empty, "{device:?}");
        seen.push(potion);
    }
    assert!(seen.iter().all(|pixels| *pixels == seen[0]));
}

#[test]
fn each_of_three_cards_can_be_taken() {
    for device in Device::ALL {
        let mut player = Player::new(cards::config(), device, |game: &Cards| &game.ui);
        for (name, keys) in [("Bulwark", "L!"), ("Deep draught", "L!"), ("Keen edge", "RR!")] {
            player.reach(name, 0.5, keys);
        }
        assert_eq!(player.game().taken, [2, 1, 0], "{device:?}");
    }
}

fn at_the_widgets(device: Device) -> Player<Showcase> {
    Player::new(widgets::config(), device, |game| &game.ui)
}

#[test]
fn a_choice_a_slider_and_a_toggle_change() {
    for device in Device::ALL {
        let mut player = at_the_widgets(device);
        player.reach("class", 0.52, "DDL");
        player.reach("courage", 0.73, "DLL");
        player.reach("skin", 0.1, "D!");
        let hero = &player.game().hero;
        assert_eq!((hero.class, hero.courage, hero.is_wooden), (2, 5, false), "{device:?}");
    }
}

#[test]
fn a_name_is_edited_at_its_cursor() {
    for device in Device::ALL {
        let mut player = at_the_widgets(device);
        player.reach("name", 0.9, "D!");
        assert!(player.game().ui.is_typing());
        if device.points() {
            let field = player.region("name");
            // A finger needs two taps: a first that lands from afar leaves the cursor at the end, for a phone's own box.
            (0..2).for_each(|_| player.click(vec2((field.x + field.width / 2 + 10) as f32, field.center().y)));
        } else {
            player.press("LL");
        }
        if device == Device::Gamepad {
            player.press("RRURD!");
            assert_eq!(player.game().hero.name, "Ad B");
        } else {
            player.send(&[Event::Text("mx\u{8}ën\r")]);
            assert_eq!(player.game().hero.name, "Amënda", "{device:?}");
        }
        player.runner.wait(10).unwrap();
        assert!(!player.game().ui.is_typing());
    }
}

#[test]
fn a_tab_opens_a_list_scrolls_and_a_question_is_answered() {
    for device in Device::ALL {
        let mut player = at_the_widgets(device);
        player.reach("tabs", 0.3, "R!");
        assert_eq!(player.game().ui.region("Boots"), None);
        let list = player.region("wares").center();
        match device {
            Device::Mouse => player.send(&[Event::Pointer(list.as_ivec2()), Event::Wheel(-1.0)]),
            Device::Touch => player.drag(list, list - vec2(0.0, 16.0)),
            _ => {}
        }
        player.reach("Boots", 0.5, "DDDDD!");
        assert_eq!(player.game().hero.buying, Some(4), "{device:?}");
        if device.points() {
            player.click(vec2(135.0, 99.0))
        } else {
            player.press("L!")
        }
        assert_eq!((player.game().hero.gold, player.game().hero.buying), (5, None), "{device:?}");
    }
}

#[test]
fn a_drag_goes_on_after_a_rewind_to_its_middle() {
    let mut player = at_the_inventory(Device::Mouse);
    player.put_down(slot(&player, 0));
    player.move_to(slot(&player, 6));
    let (middle, picture) = (player.runner.snapshot(), player.runner.frame().unwrap().clone());
    player.lift();
    player.runner.restore(&middle).unwrap();
    assert_eq!((bag(&player).as_str(), player.runner.frame().unwrap()), ("SPKD...........", &picture));
    player.runner.wait(1).unwrap();
    assert_eq!(bag(&player), ".PKD..S........");
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut runner = Runner::<Showcase>::start(widgets::config(), Launch::seed(1)).unwrap();
    let mut wander = || (0..12).for_each(|_| runner.tap(Action::DOWN).unwrap());
    wander();
    assert_eq!(allocation_counter::measure(wander).count_total, 0);
}
