//! `cutscene`, and `check` on scripts.

use serde_json::{Value, json};

use crate::content::run;

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/cutscenes-1");
const ISLAND: &str = "<levels><level id='0'><row>1151</row></level></levels>";
const SWIM: &str = "<cutscenes><level id='0'><cutscene id='0'><pos unit='ria' x='0' y='0'/>
<c cmd='move' unit='ria' x='3'/><c cmd='play' file='splash.wav' if='never'/>
</cutscene><cutscene id='rest'><pos unit='tam' x='1' y='0'/></cutscene></level></cutscenes>";

fn preview(files: &[(&str, &str)], arguments: &[&str]) -> Value {
    let outcome = run(files, &[&["cutscene", "--headless"], arguments].concat());
    assert_eq!(outcome.status, 0, "{}", outcome.complaints);
    serde_json::from_str(&outcome.printed).unwrap()
}

fn aftermath(outcome: &Value) -> Value {
    json!([outcome["goto"], outcome["units"], outcome["camera"], outcome["flags"]])
}

#[test]
fn a_script_of_version_1_plays_as_it_always_has() {
    let story = format!("{FROZEN}/story.xml");
    let expected = json!({
        "ticks": 144,
        "goto": "sea",
        "units": {
            "gull": { "x": 2, "y": -1, "alpha": 0.5 },
            "hero": { "x": 1, "y": 0, "alpha": 1.0 },
            "ivy": { "x": 4, "y": 1.5, "alpha": 1.0 },
        },
        "camera": { "x": 4, "y": 1.5 },
        "flags": { "aboard": "yes", "sailed": "true" },
        "lines": [
            { "speaker": "ivy", "text": "Fish & \"chips\" <3, Zoë?" },
            { "speaker": "ivy", "text": "Coming?" },
            { "speaker": "", "text": "The tide turns." },
        ],
    });
    assert_eq!(preview(&[], &[&story]), expected);
    assert_eq!(preview(&[], &[&story, "--language", "fr"])["lines"][0]["text"], "Des frites, Zoë ?");
    let skipped = preview(&[], &[&story, "--skip-at", "20"]);
    assert_eq!(aftermath(&skipped), aftermath(&expected));
    assert!(skipped["ticks"].as_u64() < Some(70));
    assert_eq!(run(&[], &["check", FROZEN]).printed, "checked 5 files: 0 faults, 0 warnings\n");
}

#[test]
fn a_script_of_version_2_plays_as_it_always_has() {
    let story = FROZEN.replace("cutscenes-1", "cutscenes-2/story.xml");
    let watched = preview(&[], &[&story]);
    let flags =
        json!({ "bought": "2", "fish": "eel", "gold": "13", "left": "true", "price": "6.5", "thrifty": "true" });
    let lines = json!([
        { "speaker": "ivy", "text": "You have 26 gold and 0 fish. One eel is 6.5." },
        { "speaker": "", "text": "2 eels for supper." },
    ]);
    assert_eq!(json!([watched["goto"], watched["flags"], watched["lines"]]), json!(["supper", flags, lines]));
    assert_eq!(aftermath(&preview(&[], &[&story, "--skip-at", "0"])), aftermath(&watched));
    assert_eq!(run(&[], &["check", &story]).printed, "checked 1 file: 0 faults, 0 warnings\n");
}

#[test]
fn the_preview_warns_of_a_goal_out_of_reach_and_loads_no_sound() {
    let files = [("story.xml", &*SWIM.replace(" if='never'", "")), ("maps.xml", ISLAND)];
    let outcome = run(&files, &["cutscene", "story.xml", "--map", "maps.xml", "--headless"]);
    assert_eq!(outcome.complaints, "warning: story.xml: `ria` cannot reach 3,0 and is put there\n");
    assert!(outcome.printed.starts_with(r#"{"ticks":1,"goto":null,"units":{"ria":{"x":3,"y":0,"alpha":1.0}},"#));
    assert_eq!(preview(&files, &["story.xml"])["ticks"], 46, "on open ground it walks");
    assert_eq!(preview(&files, &["story.xml", "--level", "0", "--id", "rest"])["units"]["tam"]["x"], 1);
}

#[test]
fn check_tries_a_script_on_the_map_that_is_checked_with_it() {
    let files = [("story.xml", SWIM), ("maps.xml", ISLAND)];
    for arguments in [&["check", "."][..], &["check", "story.xml", "maps.xml"]] {
        let outcome = run(&files, arguments);
        assert_eq!((outcome.status, &*outcome.printed), (1, "checked 2 files: 2 faults, 0 warnings\n"));
        assert!(outcome.complaints.contains("error: `ria` cannot reach 3,0 from 0,0\n --> story.xml:2:1"));
    }
    assert_eq!(run(&files, &["check", "story.xml"]).printed, "checked 1 file: 1 fault, 1 warning\n");
}

#[test]
fn check_reads_markup_only_under_a_rich_theme_and_finds_keys_in_the_table_of_languages() {
    let story = "<cutscenes version='2' theme='box.xml'><cutscene id='a'>
<c cmd='dia'>[colour=red]Hot</c>\n<c cmd='dia' key='late'/>\n<c cmd='set' flag='a' if='gold >'/></cutscene></cutscenes>";
    let lines = |others: &[(&str, &str)]| {
        let complaints = run(&[&[("story.xml", story)], others].concat(), &["check", "story.xml"]).complaints;
        [2, 3, 4].map(|line| complaints.contains(&format!("story.xml:{line}:")))
    };
    assert_eq!(lines(&[("box.xml", "<dialogue/>")]), [false, true, true]);
    let table = ("text.csv", "key,en,fr\nlate,Late.,Tard.");
    assert_eq!(lines(&[("box.xml", "<dialogue rich='true'/>"), table]), [true, false, true]);
}

#[test]
fn a_story_that_cannot_start_or_never_ends_is_an_error() {
    let endless = "<cutscenes><cutscene id='hub'><c cmd='dia' text='Again'/><next id='hub'/></cutscene></cutscenes>";
    let files = [("story.xml", SWIM), ("endless.xml", endless)];
    let cases = [
        (&["endless.xml"][..], "never ends"),
        (&["story.xml", "--id", "rets"], "did you mean `rest`?"),
        (&["story.xml", "--level", "7"], "no cutscenes for level `7`"),
        (&["story.xml", "--language", "fr"], "no string table for `fr`"),
    ];
    for (arguments, complaint) in cases {
        let outcome = run(&files, &[&["cutscene", "--headless"], arguments].concat());
        assert!(outcome.status == 1 && outcome.complaints.contains(complaint), "{}", outcome.complaints);
    }
}

#[test]
#[ignore = "needs the cutscenes in ../shared"]
fn the_example_ends_in_battle_with_both_across_the_ford_whenever_it_is_skipped() {
    let [story, maps] =
        ["example", "maps"].map(|name| format!("{}/../../../shared/cutscenes/{name}.xml", env!("CARGO_MANIFEST_DIR")));
    let watched = preview(&[], &[&story, "--map", &maps]);
    let units = json!({ "ria": { "x": 6, "y": 1, "alpha": 1.0 }, "tam": { "x": 5, "y": 1, "alpha": 1.0 }, "wolf": { "x": 7, "y": 3, "alpha": 1.0 } });
    assert_eq!(aftermath(&watched), json!(["battle", units, { "x": 3, "y": 2 }, { "brave": "yes" }]));
    // At 15 ticks a tile: 2 side by side, 10 for ria and 8 for tam, which is by the ford. Two lines and a choice take 10.
    assert_eq!(watched["ticks"], (2 + 10 + 8) * 15 + 10);
    for tick in (0..310).step_by(7) {
        assert_eq!(
            aftermath(&preview(&[], &[&story, "--map", &maps, "--skip-at", &tick.to_string()])),
            aftermath(&watched)
        );
    }
}
