//! A snapshot holds only the story's path, so one that is read back beside an edited file is what a reload gives.

use crate::support::*;

const STORY: &str = "VAR n = 0\nTop.\n-> road(3) ->\nHome.\n-> END
    == road(miles)\n~ n++\nOne of {miles}.\nTwo.\nThree.\n* Left\n* Right\n- Walked {n}.\n->->
    == other\nElsewhere.\n-> END";

/// What is read after so many lines, once `old` has become `new`.
fn after_edit(lines: usize, old: &str, new: &str) -> Vec<String> {
    let (mut before, mut after) = (start(STORY), start(&STORY.replace(old, new)));
    (0..lines).for_each(|_| _ = next_line(&mut before).unwrap());
    before.wait(1).unwrap();
    after.restore(&after.through_bytes(&before.snapshot()).unwrap()).unwrap();
    after.wait(1).unwrap();
    let dialogue = after.game().story.dialogue();
    let shown = dialogue.line().map(|(_, text)| text.to_owned());
    shown.into_iter().chain(read(&mut after, &[2]).unwrap()).collect()
}

#[test]
fn a_story_goes_on_from_the_same_place_if_only_words_or_other_parts_have_changed() {
    let rest = ["[Left|Right]", "Right", "Walked 1.", "Home."];
    assert_eq!(after_edit(3, "Three.", "Drei.\nVier."), [&["Two.", "Drei.", "Vier."][..], &rest].concat());
    assert_eq!(after_edit(3, "One of", "The first of"), [&["Two.", "Three."][..], &rest].concat());
    assert_eq!(after_edit(4, "Elsewhere.", "* A\n* B\n- C"), [&["Three."][..], &rest].concat());
}

#[test]
fn a_story_whose_place_is_gone_starts_its_knot_again_with_its_arguments_and_its_way_back() {
    let again = ["Zero.", "One of 3.", "Two.", "Three.", "[Left|Right]", "Right", "Walked 2.", "Home."];
    assert_eq!(after_edit(3, "~ n++", "Zero.\n~ n++"), again);
    assert_eq!(after_edit(4, "* Left", "* Back\n* Left")[..4], ["One of 3.", "Two.", "Three.", "[Back|Left|Right]"]);
}

#[test]
fn a_story_whose_knot_is_gone_starts_from_its_top_and_keeps_its_variables() {
    let read = after_edit(3, "road", "lane");
    assert_eq!([&read[0], &read[read.len() - 2]], ["Top.", "Walked 2."]);
}
