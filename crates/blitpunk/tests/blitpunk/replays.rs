use blitpunk::Files;
use blitpunk::prelude::*;

use crate::walker::{self, JUMP, Walker};

/// Never to be changed. It is from before the first release, so its input is held to and not its hashes.
const FORMAT_1: &str = include_str!("fixtures/format-1.replay");

fn record(play: impl FnOnce(&mut Runner<Walker>) -> Result) -> (String, Walker) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut runner = Runner::start(walker::config(), Launch::seed(7)).unwrap().recording(file.path()).unwrap();
    _ = play(&mut runner);
    let game = runner.game().clone();
    drop(runner);
    (std::fs::read_to_string(file.path()).unwrap(), game)
}

fn every_kind_of_input(runner: &mut Runner<Walker>) -> Result {
    runner.hold(Action::RIGHT, 70)?;
    runner.tap(JUMP)?;
    runner.hold(InputFrame::NONE.typing("é\"]🙂".chars()), 1)?;
    runner.step(&[InputFrame::NONE.stick(vec2(0.0, 1.0)), InputFrame::from(JUMP).aim(vec2(-1.0, 0.0))])?;
    runner.hold(InputFrame::NONE.point(vec2(-5.0, 300.0)).scroll(2), 60)
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Replay> {
    Files::memory([("run.replay", bytes)]).load("run.replay")
}

fn play(config: Config, text: &str) -> Result<Walker> {
    Runner::<Walker>::replay(config, read(text)?).map(|runner| runner.game().clone())
}

#[test]
fn a_replay_brings_back_every_kind_of_input() {
    let (text, played) = record(every_kind_of_input);
    assert_eq!(play(walker::config(), &text).unwrap(), played);
}

#[test]
fn the_pointer_is_off_the_screen_until_it_is_seen_and_then_stays_where_it_was_put() {
    assert_eq!(record(|runner| runner.wait(1)).1.pointer, ivec2(-1, -1));
    for at in [ivec2(7, 9), ivec2(0, 0)] {
        let (text, played) = record(|runner| runner.click(at.as_vec2() + 0.5).and(runner.wait(3)));
        assert_eq!([played.pointer, play(walker::config(), &text).unwrap().pointer], [at; 2]);
    }
}

#[test]
fn a_replay_of_format_1_still_plays_the_same() {
    let expected =
        Walker { position: vec2(69.0, 1.0), jumps: 2, luck: 6979, pointer: ivec2(-3, 302), said: "é\"]🙂".into() };
    assert_eq!(play(walker::config(), FORMAT_1).unwrap(), expected);
}

#[test]
fn a_replay_cut_at_any_byte_plays_as_far_as_it_goes_or_says_that_it_is_cut() {
    let (text, _) = record(every_kind_of_input);
    let (header_end, mut furthest) = (text.match_indices('\n').nth(1).unwrap().0, 0);
    for length in 0..text.len() - 1 {
        match read(&text[..length]) {
            Ok(replay) => {
                assert!(replay.is_cut_short() && replay.ticks() >= furthest && length >= header_end, "{length}");
                furthest = Runner::<Walker>::replay(walker::config(), replay).unwrap().ticks();
            }
            Err(error) => {
                assert!(length < header_end, "{error}");
                assert!(["cut short", "not a replay"].iter().any(|cause| error.message().contains(cause)), "{error}");
            }
        }
    }
    assert_eq!(furthest, 134);
}

#[test]
fn a_replay_saved_by_a_windows_editor_plays_the_same() {
    let (text, played) = record(every_kind_of_input);
    assert_eq!(play(walker::config(), &format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"))).unwrap(), played);
}

#[test]
fn a_failed_tick_is_in_the_replay() {
    let (text, _) = record(|runner| runner.wait(5).and_then(|()| runner.tap(InputFrame::NONE.typing(['!']))));
    assert_eq!(play(walker::config(), &text).unwrap_err().message(), "too loud");
}

#[test]
fn a_replay_of_another_game_is_refused() {
    let error = play(Config::new("Swimmer", 64, 64), FORMAT_1).unwrap_err();
    assert_eq!(error.message(), "this is a replay of `walker`, not of `swimmer`");
}

#[test]
fn a_replay_that_diverges_says_when_and_whether_the_content_changed() {
    let tampered = record(every_kind_of_input).0.replace("\"stick\":[0,127]", "\"stick\":[0,-127]");
    let error = play(walker::config(), &tampered).unwrap_err();
    assert_eq!(error.message(), "the replay diverged at tick 120, after agreeing at tick 60");
    assert!(error.help().unwrap().contains("the content is the same"));
    let error = play(walker::config().assets(walker::content(Color::BLACK)), &tampered).unwrap_err();
    assert!(error.help().unwrap().contains("the content has changed"));
    assert_eq!(play(walker::config().version("2"), &tampered).unwrap().position, vec2(69.0, -1.0));
}

#[test]
fn an_action_that_was_renumbered_is_found_by_its_name() {
    let (text, played) = record(every_kind_of_input);
    let earlier = text.replace("\"Jump\":16", "\"Jump\":20").replace("65536", "1048576");
    assert_ne!(earlier, text);
    assert_eq!(play(walker::config(), &earlier).unwrap(), played);
}

#[test]
fn a_damaged_replay_is_refused_with_its_line() {
    let faults = [
        ("replay 1", "replay 9", 1, "format 9"),
        ("\"Jump\":16", "\"Jump\":64", 2, "bit 64"),
        ("[{\"held\":2}]", "[{\"held\":-2}]", 3, "bad input"),
        ("[{\"held\":2}]", "[{},{},{},{},{}]", 3, "5 players"),
        ("hash 60", "hash 61", 4, "has 60 ticks"),
        ("hash 60", "hush 60", 4, "expected a line"),
    ];
    for (good, bad, line, cause) in faults {
        let error = read(FORMAT_1.replacen(good, bad, 1)).unwrap_err();
        assert!(error.line() == Some(line) && error.message().contains(cause), "{error}");
    }
}

fn verification(config: Config, text: &str) -> Result {
    Runner::<Walker>::replay(config, read(text)?)?.verified().map(drop)
}

#[test]
fn a_replay_is_verified_under_another_release_of_the_engine() {
    let (text, _) = record(every_kind_of_input);
    let foreign = text.replace(concat!("\"engine\":\"", env!("CARGO_PKG_VERSION")), "\"engine\":\"7.0.0");
    assert_ne!(foreign, text);
    verification(walker::config(), &foreign).unwrap();
    let error = play(walker::config(), &foreign.replace("\"stick\":[0,127]", "\"stick\":[0,-127]")).unwrap_err();
    assert!(error.message().contains("diverged") && error.help().unwrap().contains("blitpunk 7.0.0"), "{error}");
}

#[test]
fn a_replay_that_cannot_be_verified_still_plays_and_says_why() {
    let (text, played) = record(every_kind_of_input);
    let cases = [
        (walker::config().version("2"), text.clone(), "from version 1 of the game, and this is 2"),
        (walker::config(), text.replace("\"hash_version\":2", "\"hash_version\":99"), "does not know"),
    ];
    for (config, text, reason) in cases {
        assert_eq!(play(config.clone(), &text).unwrap(), played);
        assert!(verification(config, &text).unwrap_err().message().contains(reason), "{reason}");
    }
    let unhashed = &text[..text.find("\nhash").unwrap()];
    assert!(verification(walker::config(), unhashed).unwrap_err().message().contains("before its first state hash"));
}

#[test]
fn a_replay_that_a_power_cut_has_left_with_a_tail_of_zeros_plays_as_far_as_it_goes() {
    let (text, _) = record(every_kind_of_input);
    let written = &text.as_bytes()[..text.find("hash 120").unwrap() + 6];
    let replay = read([written, &[0; 3000]].concat()).unwrap();
    assert!(replay.is_cut_short());
    assert_eq!(Runner::<Walker>::replay(walker::config(), replay).unwrap().verified().unwrap().ticks(), 120);
}

#[test]
fn a_replay_saved_as_utf_16_is_whole() {
    let (text, _) = record(every_kind_of_input);
    let bytes: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(!read(bytes).unwrap().is_cut_short());
}
