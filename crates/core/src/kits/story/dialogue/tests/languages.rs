use super::*;
use crate::sim::LanguageTable;

const LONG: &str = "eins zwei drei vier fünf sechs sieben acht neun zehn";

fn translated(theme: &str) -> (Tick, Dialogue) {
    let (german, english) = ([LONG; 7].join(" "), ["one two three four five six seven eight nine ten"; 3].join(" "));
    let table = format!(
        "key,en,de,ru\ncount,{english},{german},Раз\nIvy,,Efeu,Айви\nNo,,\"Nein, auf gar keinen Fall\",Нет\n\
         purse,,,\"{{n, plural, one {{# монета}} few {{# монеты}} other {{# монет}}}} у {{who}}\""
    );
    let tick = Tick::for_tests(Files::memory([("text.csv", table), ("box.xml", theme.into())]));
    tick.assets.use_languages(Some(LanguageTable::at("text.csv".into()))).unwrap();
    let dialogue = Dialogue::themed(&tick.assets, "box.xml").unwrap();
    (tick, dialogue)
}

fn in_language(tick: &Tick, language: &str) -> Assets {
    let mut assets = tick.assets.clone();
    assets.language = language.into();
    assets
}

/// As much of the page as has been typed.
fn visible(dialogue: &Dialogue, tick: &Tick, language: &str) -> String {
    let (assets, spread, mut seen) = (in_language(tick, language), dialogue.spread().unwrap(), String::new());
    let room = Layout::of(dialogue, &assets, tick.screen_size).text_room;
    spread.read(&assets, room, dialogue.typed(), &mut |page| {
        let Content::Plain(text) = page.content else { panic!("the theme is not rich") };
        seen = text.chars().take(page.shown as usize).collect();
    });
    seen
}

fn drawn_in(language: &str, dialogue: &Dialogue, tick: &Tick) -> Bitmap {
    let (mut screen, mut frame) =
        (Screen::new(tick.assets.clone(), tick.screen_size, 60), Bitmap::new(tick.screen_size));
    screen.prompts.language = language.into();
    screen.begin(0);
    screen.dialogue(dialogue);
    screen.finish(&mut frame);
    frame
}

#[test]
fn every_language_is_spread_over_the_pages_of_the_longest_and_loses_no_word() {
    let (mut tick, mut dialogue) = translated("<dialogue/>");
    dialogue.say(&tick, "", "count");
    let mut pages = Vec::new();
    while dialogue.is_open() {
        step(&mut dialogue, &mut tick, Action::CONFIRM);
        pages.push(["en", "de", "ru"].map(|language| visible(&dialogue, &tick, language)));
        step(&mut dialogue, &mut tick, Action::CONFIRM);
    }
    let read = |language: usize| pages.iter().map(|page| page[language].as_str()).collect::<Vec<_>>();
    assert_eq!(read(0).join(" "), dialogue.text);
    assert_eq!((pages.len(), read(1).join(" ")), (2, [LONG; 7].join(" ")));
    assert_eq!(read(2), ["Раз"; 2], "one line stays while the others read on");
}

#[test]
fn all_languages_finish_typing_on_the_same_tick() {
    let (mut tick, mut dialogue) = translated("<dialogue/>");
    dialogue.say(&tick, "", "No");
    while dialogue.is_typing() {
        assert!(visible(&dialogue, &tick, "ru") != "Нет" && visible(&dialogue, &tick, "en") != "No");
        step(&mut dialogue, &mut tick, InputFrame::NONE);
    }
    assert_eq!(["en", "ru"].map(|language| visible(&dialogue, &tick, language)), ["No", "Нет"]);
    assert_eq!(dialogue.typed(), 25);
}

#[test]
fn a_line_is_found_by_its_key_and_a_value_in_it_is_not_a_placeholder() {
    let (mut tick, mut dialogue) = translated("<dialogue speed='0'/>");
    let phrase = Phrase::new("{who} has {n}").with("n", 3).with("who", "{n}");
    dialogue.say_line(&tick, "", DialogueLine::new(phrase).key("purse"));
    step(&mut dialogue, &mut tick, InputFrame::NONE);
    assert_eq!(["en", "ru"].map(|language| visible(&dialogue, &tick, language)), ["{n} has 3", "3 монеты у {n}"]);
    assert!(serde_json::to_string(&dialogue).unwrap().is_ascii(), "the state holds no translation");
}

#[test]
fn names_and_options_are_drawn_in_the_players_language_in_rows_that_fit_them_all() {
    let theme = "<dialogue speed='0'><speaker id='ivy' name='Ivy'/></dialogue>";
    let (mut tick, mut dialogue) = translated(theme);
    dialogue.say(&tick, "ivy", "No");
    dialogue.ask(&tick, [("No", 0)]);
    step(&mut dialogue, &mut tick, InputFrame::NONE);

    let (mut german_tick, mut german) = themed("<dialogue speed='0'/>");
    german.say(&german_tick, "Efeu", "Nein, auf gar keinen Fall");
    german.ask(&german_tick, [("Nein, auf gar keinen Fall", 0)]);
    step(&mut german, &mut german_tick, InputFrame::NONE);
    assert!(drawn_in("de", &dialogue, &tick) == drawn(&german, &german_tick));
    assert!(drawn_in("en", &dialogue, &tick) != drawn(&german, &german_tick));
    assert_eq!(dialogue.options().collect::<Vec<_>>(), ["No"]);
}
