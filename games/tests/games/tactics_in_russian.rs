//! `tactics` in its second language.

use blitpunk::front_end::{FrontEnd, Outcome, PageKind};
use blitpunk::prelude::*;
use blitpunk::{Bitmap, Files, Replay};
use blitpunk_games::tactics::{END_TURN, SKIP, Tactics, config};

type Game = Runner<FrontEnd<Tactics>>;

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

/// The game with a font in front of every other, which draws each small Latin letter as a block of this colour. Two
/// such games draw the same frames only where there is no English. Keys that bear English words are given others.
fn marking_latin(color: Color, launch: Launch) -> Game {
    let folder = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tactics/assets"));
    let table = folder.text("strings.csv").unwrap().as_str().to_owned() + "language.font,latin.fnt,latin.fnt\n";
    let table = ["Enter", "Esc", "Tab", "Start", "Select"]
        .iter()
        .fold(table, |table, key| table.replace(&format!("key.{key},,"), &format!("key.{key},,Кн")));
    let glyphs =
        LATIN.bytes().map(|id| format!("char id={id} x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5\n"));
    let font = format!("common lineHeight=8 base=7 pages=1\npage id=0 file=latin.png\n{}", String::from_iter(glyphs));
    let mut page = Bitmap::new(ivec2(4, 4));
    page.reset(ivec2(4, 4), color);
    let own = folder.list("").into_iter().map(|path| (path.clone(), folder.read(&path).unwrap().into_owned()));
    let added = [("strings.csv", table.into()), ("latin.fnt", font.into()), ("latin.png", page.to_png().unwrap())];
    let files = Files::memory(own.chain(added.map(|(path, bytes)| (path.to_owned(), bytes))));
    Game::start(config().assets(files), launch).unwrap()
}

struct Pair([Game; 2]);

impl Pair {
    fn start(launch: Launch) -> Self {
        Pair([Color::rgb(255, 0, 0), Color::rgb(0, 255, 0)].map(|color| marking_latin(color, launch.clone())))
    }

    fn shows_english(&mut self) -> bool {
        let [one, other] = &mut self.0;
        one.frame().unwrap() != other.frame().unwrap()
    }

    fn play(&mut self, step: impl Fn(&mut Game) -> Result) {
        self.0.iter_mut().try_for_each(step).unwrap();
        assert!(!self.shows_english(), "there is English after tick {}", self.0[0].ticks());
    }

    /// Gives the page that the presses lead to.
    fn press(&mut self, actions: &[Action]) -> Option<PageKind> {
        actions.iter().for_each(|&action| self.play(|game| game.tap(action).and_then(|()| game.wait(60))));
        self.0[0].game().page().map(|page| page.kind())
    }

    fn is_playing(&self) -> bool {
        self.0[0].game().outcome() == Some(Outcome::Playing)
    }
}

#[test]
fn english_is_seen_where_there_is_some() {
    let mut pair = Pair::start(Launch::seed(1));
    assert!(pair.shows_english());
}

#[test]
fn no_english_is_left_in_the_story_the_battles_or_the_menus_after_them() {
    let mut pair = Pair::start(Launch::seed(1).mode("story").language("ru"));
    while pair.is_playing() {
        pair.play(|game| game.autopilot(29));
    }
    pair.play(|game| game.wait(60));
    assert_eq!(pair.press(&[Action::CANCEL, Action::CONFIRM]), Some(PageKind::Title));
    assert!(matches!(pair.press(&[Action::DOWN, Action::CONFIRM]), Some(PageKind::Question(_))));
    assert_eq!(pair.press(&[Action::CANCEL, Action::DOWN, Action::CONFIRM]), Some(PageKind::Scores));
}

#[test]
fn no_english_is_left_in_a_pause_or_a_defeat() {
    let mut pair = Pair::start(Launch::seed(1).mode("story").level("pass").language("ru-RU"));
    assert_eq!(pair.press(&[SKIP, Action::PAUSE]), Some(PageKind::Pause));
    assert!(matches!(pair.press(&[Action::DOWN, Action::CONFIRM]), Some(PageKind::Question(_))));
    assert_eq!(pair.press(&[Action::CANCEL, Action::CANCEL]), None);
    while pair.is_playing() {
        pair.press(&[END_TURN]);
    }
    assert_eq!(pair.press(&[Action::DOWN]), Some(PageKind::Lost));
}

#[test]
fn a_round_that_is_played_in_russian_replays_in_english() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut russian = Game::start(config(), Launch::seed(1).language("ru")).unwrap().recording(file.path()).unwrap();
    for _ in 0..30 {
        russian.autopilot(100).and_then(|()| russian.frame().map(drop)).unwrap();
    }
    let in_russian = russian.summary().unwrap();
    drop(russian);
    let replay = Replay::open(file.path().to_str().unwrap()).unwrap();
    let mut english = Game::replay(config(), replay).unwrap().verified().unwrap();
    let in_english = english.summary().unwrap();
    assert!(in_english.state == in_russian.state && in_english.frame != in_russian.frame);
    english.set_language("ru");
    assert_eq!(english.summary().unwrap().frame, in_russian.frame);
}
