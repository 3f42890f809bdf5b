use blitpunk::Reach;
use blitpunk::front_end::FrontEnd;

use super::battle::Phase;
use super::board::{Board, Side};
use super::field::Piece;
use super::*;
use crate::arcade::palette;

type Game = Runner<FrontEnd<Tactics>>;

const ALDO: usize = 0;
const WREN: usize = 1;
const SEFA: usize = 2;
const SNIG: usize = 3;
const GOBLIN: usize = 4;

fn round(game: &Game) -> &Tactics {
    game.game().round().unwrap()
}

fn battle(game: &Game) -> &Battle {
    let Act::Battle(battle) = &round(game).act else { panic!("the story is being told") };
    battle
}

/// The player's first turn in a battle.
fn first_turn(level: &str) -> Game {
    let mut game = Game::start(config(), Launch::seed(1).mode("story").level(level)).unwrap();
    game.tap(SKIP).unwrap();
    game.wait(120).unwrap();
    game
}

/// The ford, with these fighters moved.
fn board(places: &[(usize, [i32; 2])]) -> Board {
    let mut board = battle(&first_turn("ford")).board.clone();
    places.iter().for_each(|&(who, cell)| board.fighters[who].cell = cell.into());
    board
}

fn click(game: &mut Game, x: i32, y: i32) {
    let mouse = InputFrame::NONE.point(scenery::middle(ivec2(x, y)));
    game.hold(mouse.hold(Action::CLICK), 1).unwrap();
    game.hold(mouse, 1).unwrap();
}

#[test]
fn going_uphill_is_dear_and_water_props_and_enemies_bar_the_way() {
    let (board, mut reach) = (board(&[(ALDO, [11, 4]), (WREN, [11, 3])]), Reach::default());
    board.reach(ALDO, &mut reach);
    let costs = [[10, 4], [11, 5], [12, 3], [10, 5], [9, 5], [11, 6], [12, 4]].map(|cell| reach.cost(cell.into()));
    assert_eq!(costs, [Some(1.0), Some(2.0), Some(2.0), Some(2.0), None, None, None]);
    assert!(board.stops(ALDO, &reach).all(|cell| cell != ivec2(11, 3)));
}

#[test]
fn height_and_a_friend_beside_the_target_add_to_a_blow() {
    let blow = |places: &[_], from: [i32; 2]| board(places).outcome(ALDO, from.into(), SNIG).collect::<Vec<_>>();
    assert_eq!(blow(&[], [13, 4]), [(SNIG, -7)]);
    assert_eq!(blow(&[], [11, 4]), [(SNIG, -6)]);
    assert_eq!(blow(&[(WREN, [12, 5])], [13, 4]), [(SNIG, -9)]);
}

#[test]
fn a_bolt_bursts_over_foes_and_an_arrow_carries_further_downhill() {
    let board = board(&[(GOBLIN, [13, 4])]);
    assert_eq!(board.outcome(SEFA, ivec2(12, 6), SNIG).collect::<Vec<_>>(), [(SNIG, -5), (GOBLIN, -2)]);
    assert!(board.in_range(WREN, ivec2(13, 6), ivec2(13, 2)) && !board.in_range(WREN, ivec2(13, 2), ivec2(13, 6)));
    assert_eq!((board.risk(SEFA, ivec2(12, 5), SNIG), board.risk(SEFA, ivec2(12, 6), SNIG)), (Some(3), None));
}

#[test]
fn keys_and_the_mouse_give_the_same_orders_and_a_double_click_is_one() {
    let (mut keys, mut mouse) = (first_turn("ford"), first_turn("ford"));
    for action in [NEXT, Action::CONFIRM, Action::RIGHT, Action::UP, Action::CONFIRM] {
        keys.tap(action).unwrap();
    }
    click(&mut mouse, 5, 3);
    click(&mut mouse, 5, 3);
    click(&mut mouse, 6, 2);
    for game in [&mut keys, &mut mouse] {
        game.wait(30).unwrap();
        let wren = battle(game).board.fighters[WREN];
        assert_eq!((wren.cell, wren.has_acted), (ivec2(6, 2), false));
    }
    keys.wait(20).and_then(|()| keys.tap(Action::CONFIRM)).unwrap();
    mouse.click(hud::WAIT_BUTTON.center()).unwrap();
    assert!([keys, mouse].iter().all(|game| battle(game).board.fighters[WREN].has_acted));
}

#[test]
fn no_second_click_on_a_hero_or_on_the_cell_that_it_walks_to_spends_its_turn() {
    for gap in [0, 12, 25, 90] {
        let mut game = first_turn("ford");
        for [x, y] in [[5, 3], [5, 3], [5, 3], [6, 3], [6, 3], [6, 3]] {
            click(&mut game, x, y);
            game.wait(gap).unwrap();
        }
        game.wait(30).unwrap();
        let wren = battle(&game).board.fighters[WREN];
        assert_eq!((wren.cell, wren.has_acted), (ivec2(6, 3), false), "{gap} ticks apart");
    }
}

#[test]
fn tapping_confirm_on_and_on_spends_no_turn() {
    let mut game = first_turn("ford");
    (0..30).for_each(|_| game.tap(Action::CONFIRM).and_then(|()| game.wait(7)).unwrap());
    assert!(
        battle(&game).selected().is_some() && battle(&game).board.fighters.iter().all(|fighter| !fighter.has_acted)
    );
}

#[test]
fn a_plain_move_can_be_undone_until_another_hero_is_chosen() {
    let mut game = first_turn("ford");
    let move_wren = |game: &mut Game| {
        click(game, 5, 3);
        click(game, 6, 2);
        game.wait(40).unwrap();
    };
    move_wren(&mut game);
    game.click(hud::UNDO_BUTTON.center()).unwrap();
    assert_eq!(battle(&game).board.fighters[WREN].cell, ivec2(5, 3));
    move_wren(&mut game);
    click(&mut game, 6, 4);
    assert_eq!((battle(&game).board.fighters[WREN].has_acted, battle(&game).selected()), (true, Some(ALDO)));
}

#[test]
fn the_numbers_over_a_fighter_on_the_top_row_are_in_sight() {
    let numbers = |row| {
        let mut game = first_turn("ford");
        let Act::Battle(battle) = &mut game.game_mut().round_mut().unwrap().act else { panic!("no battle") };
        (battle.board.fighters[ALDO].cell, battle.board.fighters[SNIG].cell) = (ivec2(5, row), ivec2(6, row));
        (battle.phase, battle.cursor) = (Phase::Aiming(ALDO, ivec2(5, row)), ivec2(6, row));
        battle.board.fighters[WREN].change = (8, 20);
        battle.board.fighters[WREN].cell = ivec2(2, row);
        let frame = game.frame().unwrap();
        let count =
            |x, width, color| Region::new(x, 14, width, 60).cells().filter(|&pixel| frame.get(pixel) == color).count();
        [count(122, 20, palette::PEACH), count(48, 24, palette::LIME)]
    };
    let ([forecast, popup], lower) = (numbers(0), numbers(2));
    assert!(
        forecast >= lower[0] && popup >= lower[1] && lower[0] > 0 && lower[1] > 0,
        "{forecast}, {popup}: {lower:?}"
    );
}

#[test]
fn a_move_can_be_undone_until_the_blow_is_struck() {
    let mut game = first_turn("ford");
    click(&mut game, 6, 4);
    click(&mut game, 11, 4);
    game.wait(60).unwrap();
    assert!(matches!(battle(&game).phase, Phase::Aiming(ALDO, _)));
    game.tap(InputFrame::from(Action::CANCEL).hold(Action::PAUSE)).unwrap();
    assert_eq!(battle(&game).board.fighters[ALDO].cell, ivec2(6, 4));
    click(&mut game, 12, 4);
    game.wait(130).unwrap();
    assert_eq!([ALDO, SNIG].map(|who| battle(&game).board.fighters[who].wounds()), [2, 6]);
}

#[test]
fn heroes_who_do_nothing_lose_and_can_try_the_same_battle_again() {
    let mut game = first_turn("pass");
    while game.game().outcome() == Some(Outcome::Playing) {
        assert!(game.ticks() < 30_000);
        game.tap(END_TURN).unwrap();
    }
    assert_eq!(game.game().outcome(), Some(Outcome::Lost));
    game.autopilot(200).unwrap();
    assert_eq!((round(&game).field.level.as_str(), battle(&game).board.ready(Side::Heroes).count()), ("pass", 4));
}

#[test]
fn either_answer_to_each_choice_can_be_won_and_nobody_walks_through_a_tree() {
    for refuses in [false, true] {
        let (mut game, mut allies) = (Game::start(config(), Launch::seed(1).mode("story")).unwrap(), 0);
        while game.game().outcome() == Some(Outcome::Playing) {
            assert!(game.ticks() < 30_000);
            let Tactics { field, act, .. } = round(&game);
            let cells = |piece| {
                field
                    .world
                    .iter()
                    .filter(move |entity| *entity.2 == piece)
                    .map(|(_, body, _)| field.map.cell_at(body.position))
            };
            assert!(cells(Piece::Figure).all(|figure| cells(Piece::Prop).all(|prop| prop != figure)));
            match act {
                Act::Story(cutscene) if refuses && cutscene.dialogue().is_asking() => {
                    game.wait(90).unwrap();
                    game.tap(Action::DOWN).and_then(|()| game.tap(Action::CONFIRM)).unwrap();
                }
                Act::Story(_) => game.autopilot(1).unwrap(),
                Act::Battle(battle) => {
                    allies = battle.board.fighters.iter().filter(|fighter| fighter.side == Side::Heroes).count();
                    game.autopilot(20).unwrap();
                }
            }
        }
        assert_eq!((game.game().outcome(), allies), (Some(Outcome::Won), if refuses { 4 } else { 5 }));
        assert_eq!(round(&game).field.flags.get("keeper"), if refuses { "village" } else { "morwen" });
    }
}

#[test]
fn a_reload_keeps_a_battle_that_was_just_won_and_then_the_choice_that_followed_it() {
    let mut game = Game::start(config(), Launch::seed(1).mode("story")).unwrap();
    while !matches!(&round(&game).act, Act::Battle(battle) if matches!(battle.phase, Phase::Over { won: true })) {
        game.autopilot(10).unwrap();
    }
    game.wait(1).unwrap();
    let score = round(&game).score();
    game = Game::start(config(), game.relaunch()).unwrap();
    assert!(matches!(&round(&game).act, Act::Story(scene) if scene.current() == ("ford".into(), "won".into())));
    while matches!(round(&game).act, Act::Story(_)) {
        game.autopilot(10).unwrap();
    }
    game = Game::start(config(), game.relaunch()).unwrap();
    let Tactics { field, checkpoint, .. } = round(&game);
    assert_eq!((field.level.as_str(), checkpoint.battles_won, round(&game).score()), ("pass", 1, score));
    assert!(field.flags.is_on("mercy") && battle(&game).board.ready(Side::Heroes).count() == 5);
}
