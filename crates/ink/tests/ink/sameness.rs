use std::collections::BTreeSet;

use blitpunk::prelude::*;

use crate::example::{self, Ferry};
use crate::support::*;

#[test]
fn the_example_passes_the_self_check_and_goes_on_the_same_from_a_save_of_any_tick() {
    let mut runner = Runner::<Ferry>::start(example::config(), Launch::seed(3)).unwrap().self_checking();
    let mut saved = Runner::<Ferry>::start(example::config(), Launch::seed(3)).unwrap();
    let mut knots = BTreeSet::new();
    for _ in 0..300 {
        runner.autopilot(7).unwrap();
        saved.autopilot(7).unwrap();
        saved.restore(&saved.through_bytes(&saved.snapshot()).unwrap()).unwrap();
        assert_eq!(saved.summary().unwrap(), runner.summary().unwrap());
        knots.insert(runner.game().story.knot().to_owned());
    }
    assert!(knots.contains("dice") && knots.contains("crossing"), "{knots:?}");
}

/// The runtime keeps lists, temporaries and counts in hash maps, which have another order each time.
#[test]
fn items_of_the_same_value_and_the_saved_state_come_out_the_same_every_time() {
    let story = "LIST A = (a), (aa)\nLIST B = (b), (bb)\nLIST C = (c), (cc)\nVAR all = ()\n~ all = A + B + C
        ~ temp x = 1\n~ temp y = 2\n~ temp z = 3\n{LIST_MIN(all)} {LIST_MAX(all)} {LIST_RANDOM(all)} {all}
        ~ all = ()\n{~p|q|r} {RANDOM(1, 1000)}\n* One\n* Two";
    let outcomes = (0..20).map(|_| {
        let mut runner = start(story);
        format!("{:?} {:?}", read(&mut runner, &[]).unwrap(), runner.summary().unwrap())
    });
    assert_eq!(outcomes.collect::<BTreeSet<_>>().len(), 1);
    assert!(lines(story, &[])[0].starts_with("a cc "));
}

#[test]
fn random_numbers_follow_the_games_seed_or_the_storys_own() {
    let rolls =
        |story, seed| read(&mut Runner::start(config(&[("a.ink", story)]), Launch::seed(seed)).unwrap(), &[]).unwrap();
    let (free, seeded) = ("{RANDOM(1, 99999)}", "~ SEED_RANDOM(7)\n{RANDOM(1, 99)} {RANDOM(1, 99)}\n{RANDOM(1, 99)}");
    assert_ne!(rolls(free, 1), rolls(free, 2));
    assert_eq!(rolls(seeded, 1), rolls(seeded, 2));
    assert_eq!(rolls(seeded, 1), ["64 56", "74"], "old replays depend on these");
}

#[test]
fn a_shuffle_deals_each_of_its_parts_once_a_round() {
    let mut dealt = lines("- (top) {~a|b|c|d|e}\n{top < 10: -> top}", &[]);
    assert_ne!(dealt[..5], dealt[5..]);
    dealt.chunks_mut(5).for_each(<[String]>::sort);
    assert_eq!(dealt.concat(), "abcdeabcde");
}

#[test]
fn whole_numbers_wrap_round_in_every_build() {
    let story = "VAR most = 2147483647\n~ temp least = most + 1\n{least} {least - 1} {most * 2} {-least} {least / -1}";
    assert_eq!(lines(story, &[]), ["-2147483648 2147483647 -2 -2147483648 -2147483648"]);
}
