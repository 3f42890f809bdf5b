//! `check`, `info` and `cutscene` on Ink stories.

use serde_json::{Value, json};

use crate::content::run;

const CRATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ink");
const STORY: &str = "VAR n = 0\nWhich? # speaker: ivy\n- (top)\n+ [A] Ay.\n+ [B] Bee. # cmd: move unit=ivy x=2
- ~ n++\n{n < 3: -> top}\n-> end\n== end\nBye {n}.\n-> END";

fn preview(files: &[(&str, &str)], arguments: &[&str]) -> Value {
    let outcome = run(files, &[&["cutscene", "--headless"], arguments].concat());
    assert_eq!(outcome.status, 0, "{}", outcome.complaints);
    serde_json::from_str(outcome.printed.lines().last().unwrap()).unwrap()
}

#[test]
fn the_preview_takes_the_options_that_are_named_and_then_the_first() {
    let outcome = preview(&[("a.ink", STORY)], &["a.ink", "--choose", "1,2"]);
    assert_eq!(outcome["lines"], json!(["Which?", "Ay.", "Bee.", "Ay.", "Bye 3."]));
    assert_eq!(
        json!([outcome["speakers"][0], outcome["flags"], outcome["units"]["ivy"]["x"]]),
        json!(["ivy", { "n": "3" }, 2])
    );
    assert_eq!(preview(&[("a.ink", STORY)], &["a.ink", "--id", "end"])["lines"], json!(["Bye 0."]));
}

#[test]
fn the_preview_takes_the_options_of_a_cutscene_too() {
    let story = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/cutscenes-2/story.xml");
    assert_eq!(preview(&[], &[story, "--choose", "1,2"])["lines"][1]["text"], "One eel for supper.");
}

#[test]
fn an_option_that_is_not_there_and_a_story_with_no_end_are_errors() {
    let files = [("a.ink", STORY), ("hub.ink", "-> hub\n== hub\n+ [Stay] -> hub\n+ [Go] -> END")];
    let cases = [
        (&["a.ink", "--choose", "1,3"][..], 1, "choice 2 has no option 3"),
        (&["a.ink", "--choose", "0"], 2, "--choose"),
        (&["hub.ink"], 1, "keeps coming back to `hub`"),
    ];
    for (arguments, status, complaint) in cases {
        let outcome = run(&files, &[&["cutscene", "--headless"], arguments].concat());
        assert!(outcome.status == status && outcome.complaints.contains(complaint), "{}", outcome.complaints);
    }
}

#[test]
fn an_included_file_is_checked_as_a_part_of_its_story() {
    let mut files = [("a.ink", "INCLUDE part.ink\nVAR n = 1\n-> k\n== end\n-> END"), ("part.ink", "== k\n{n}\n-> end")];
    assert_eq!(run(&files, &["check", "."]).printed, "checked 2 files: 0 faults, 0 warnings\n");
    assert_eq!(run(&files, &["check", "part.ink"]).printed, "checked 1 file: 0 faults, 0 warnings\n");
    files[1].1 = "== k\n{n}\n-> ned";
    let outcome = run(&files, &["check", "."]);
    assert_eq!((outcome.status, &*outcome.printed), (1, "checked 2 files: 1 fault, 0 warnings\n"));
    assert!(outcome.complaints.contains("part.ink:3:4"), "{}", outcome.complaints);
}

#[test]
fn markup_is_checked_under_a_rich_theme() {
    let files = [
        ("a.ink", "# theme: box.xml\n[wave]Fine.\n[colour=red]Hot.\n* [pause]"),
        ("box.xml", "<dialogue rich='true'/>"),
    ];
    let outcome = run(&files, &["check", "a.ink"]);
    assert_eq!(outcome.printed, "checked 1 file: 1 fault, 0 warnings\n");
    assert!(outcome.complaints.contains("a.ink:3:1"), "{}", outcome.complaints);
}

#[test]
fn source_and_json_pass_the_check_and_are_described_alike() {
    let [example, fixtures] = ["examples/assets", "tests/ink/fixtures"].map(|folder| format!("{CRATE}/{folder}"));
    assert_eq!(run(&[], &["check", &example, &fixtures]).printed, "checked 9 files: 0 faults, 0 warnings\n");
    for file in ["toll.ink", "toll.json"] {
        let printed = run(&[], &["info", &format!("{fixtures}/{file}")]).printed;
        assert_eq!(printed, "an Ink story\n  3 knots: gate, weigh, toll\n  3 variables: goods, name, purse\n");
    }
}
