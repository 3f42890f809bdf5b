use std::fmt::Write;

use super::*;
use crate::sim::Random;

fn any<'a>(random: &mut Random, words: &[&'a str]) -> &'a str {
    random.pick(words).unwrap()
}

fn leg(random: &mut Random) -> String {
    let unit = any(random, &["ria", "tam", "hero", "ria, tam"]);
    let x = any(random, &["", "x='1'", "x='5'", "x='2.5'", "byX='1'", "byX='-1'"]);
    let y = any(random, &["", "y='0'", "y='3'", "byY='1'", "byY='-0.25'"]);
    format!("unit='{unit}' {x} {y} speed='{}' {}", random.range(20..90), any(random, &["", "", "path='straight'"]))
}

/// The kinds of command that [`command`] can write.
const KINDS: usize = 17;

fn command(kind: usize, version: u64, random: &mut Random) -> String {
    let (unit, dur) = (any(random, &["ria", "tam", "hero"]), any(random, &["0", "0.05", "0.12", "0.3"]));
    let (flag, value, way) = (any(random, &["a", "b"]), any(random, &["no", "yes", "2"]), any(random, &["in", "out"]));
    let (x, y) = (random.range(0..7), random.range(0..4));
    let (head, inside) = match kind {
        0 => (format!("cam' type='set' x='{x}' y='{y}'"), String::new()),
        1 => (format!("cam' type='pan' x='{x}' y='{y}' dur='{dur}' ease='back-out'"), String::new()),
        2 => (format!("cam' type='follow' unit='{unit}' dur='{dur}'"), String::new()),
        3 => (format!("cam' type='pan' unit='{unit}' dur='{dur}'"), String::new()),
        4 => (format!("fade' type='{way}' dur='{dur}'"), String::new()),
        5 => (format!("fade' type='{way}' unit='{unit}' dur='{dur}'"), String::new()),
        6 => (format!("move' {}", leg(random)), String::new()),
        7 => ("move'".into(), format!("<m {}/><m {}/><m {}/>", leg(random), leg(random), leg(random))),
        8 => (format!("dia' speaker='{unit}'"), "Hello there.".into()),
        9 => {
            (format!("play' file='{}' loop='true' volume='{dur}'", any(random, &["a.sfx", "b.sfx", ""])), String::new())
        }
        10 => ("play' file='a.sfx'".into(), String::new()),
        11 => (format!("anim' unit='{unit}' name='{}'", any(random, &["idle", "walk", "wave", "fall"])), String::new()),
        12 => (format!("anim' unit='{unit}' face='{}'", any(random, &["left", "right"])), String::new()),
        13 => (format!("wait' dur='{dur}'"), String::new()),
        14 if version == 2 => {
            let sum = any(random, &["add='1'", "to='a * 2 - b'", "add='b / 4'", "value='2'"]);
            (format!("set' flag='{flag}' {sum}"), String::new())
        }
        15 if version == 2 => (
            "choice'".into(),
            format!("<option text='A {{a}}' flag='{flag}' add='a + 1' if='2 > b'/><option text='B' flag='a' to='b'/>"),
        ),
        14 => (format!("set' flag='{flag}' value='{value}'"), String::new()),
        15 => (
            "choice'".into(),
            format!("<option text='A' flag='{flag}' value='{value}' if='!b'/><option text='B' flag='a'/>"),
        ),
        _ => (format!("pay' gold='{x}' ticks='{y}'"), String::new()),
    };
    let condition = any(random, &["", "", "", "", "if='a'", "if='!b'", "if='a=2'"]);
    format!("<c cmd='{head} {condition} {}>{inside}</c>", any(random, &["", "", "wait='true'", "wait='false'"]))
}

/// Three cutscenes that lead on to one another. The first has every kind of command.
fn random_script(seed: u64, version: u64) -> String {
    let (random, mut script) =
        (&mut Random::new(seed), format!("<cutscenes version='{version}'><cast units='hero'/><command name='pay'/>"));
    for (id, level) in [(0, 0), (1, 0), (2, 1)] {
        let mut kinds: Vec<usize> = (0..KINDS).chain([6, 11, 14]).collect();
        random.shuffle(&mut kinds);
        write!(script, "<level id='{level}'><cutscene id='{id}'><pos unit='ria,tam' x='{id}' y='2' alpha='0.5'/>")
            .unwrap();
        script.extend(
            kinds.iter().take(if id == 0 { usize::MAX } else { 5 }).map(|&kind| command(kind, version, random)),
        );
        let same = random.chance(0.7);
        script += &match id {
            0 => format!("<next id='1' same='{same}' if='a'/><next id='2' level='1' same='{same}' if='b'/>"),
            1 => format!("<next id='2' level='1' same='{same}' if='!b'/>"),
            _ => String::new(),
        };
        script += "<next goto='one' if='a=2'/><next goto='other'/></cutscene></level>";
    }
    script += "</cutscenes>";
    if version == 1 { script } else { script.replace("'!b'", "'not b or a > 1'").replace("'a=2'", "'a >= 2'") }
}

/// All that a skip must leave as watching does.
fn aftermath(show: &Show, tick: &Tick) -> String {
    let units = show.cutscene.units().map(|(name, _)| {
        let Body { position, graphic, .. } = show.body(name.as_str());
        (name, *position, graphic.style, graphic.animation(), graphic.has_ended(tick))
    });
    let music = tick.timeline.soundscape.lasting().map(|(_, cue)| (cue.sound, cue.volume));
    let Boards { world, camera, flags, gold, .. } = &show.boards;
    let level = &world.map().unwrap().level().name;
    format!(
        "{:?}",
        (units.collect::<Vec<_>>(), music.collect::<Vec<_>>(), camera, flags, gold, level, world.len(), show.finale)
    )
}

#[test]
fn skipping_at_each_tick_in_turn_leaves_what_watching_does() {
    for seed in 0..40 {
        let script = random_script(seed, 1 + seed % 2);
        let (watched, mut tick, ticks) = played(&script);
        let expected = aftermath(&watched, &tick);
        tick = Tick::new(1, tick.assets.clone(), tick.screen_size, tick.rate);
        let mut show = Show::start(&mut tick);
        for skip_at in 0..ticks {
            let (mut skipped, timeline) = (show.clone(), tick.timeline.clone());
            skipped.cutscene.skip();
            skipped.watch(&mut tick);
            let has_left = skipped.finale.is_some() || skipped.cutscene.count() > show.cutscene.count();
            assert!(has_left || skipped.cutscene.dialogue().is_asking(), "seed {seed}, tick {skip_at}");
            skipped.watch_to_the_end(&mut tick);
            assert_eq!(aftermath(&skipped, &tick), expected, "seed {seed}, tick {skip_at}: {script}");
            tick.timeline = timeline;
            tick.effects.clear();
            show.watch(&mut tick);
        }
    }
}

#[test]
fn a_skip_stops_at_a_choice_goes_on_after_it_and_drops_what_is_for_show() {
    let mut tick = tick_with(&scene(
        "<c cmd='dia' text='One'/><c cmd='play' file='a.sfx'/><c cmd='shake'/><c cmd='move' unit='ria' x='2' wait='false'/>
         <c cmd='choice'><option text='A' flag='a' value='first'/><option text='B' flag='a' value='second'/></c>
         <c cmd='dia' text='Two'/><c cmd='wait' dur='9'/><c cmd='pay' gold='3' if='a=second'/>",
    ));
    let mut show = Show::start(&mut tick);
    show.cutscene.skip();
    (0..100).for_each(|_| show.step(&mut tick, InputFrame::NONE).unwrap());
    assert_eq!((show.place("ria"), show.cutscene.dialogue().is_asking()), (vec2(2.0, 0.0), true));
    show.step(&mut tick, Action::DOWN.into()).unwrap();
    show.step(&mut tick, Action::CONFIRM.into()).unwrap();
    assert_eq!((show.finale.is_some(), show.boards.gold, show.boards.shakes, sounds_played(&tick)), (true, 3, 0, 0));
}

/// Work that grew faster than the script would take hours here, and recursion would overflow this stack.
#[test]
fn a_script_of_a_hundred_thousand_commands_loads_and_skips_on_a_small_stack() {
    let round = "<c cmd='move' unit='ria' byX='1' path='straight' wait='false'/><c cmd='dia' text='On.'/>
                 <c cmd='pay' gold='1'/><c cmd='set' flag='a'/><c cmd='fade' type='out' unit='ria' if='a'/>\n";
    let run = move || {
        let mut tick = tick_with(&scene(&round.repeat(20_000)));
        let mut show = Show::start(&mut tick);
        show.cutscene.skip();
        assert_eq!(show.watch_to_the_end(&mut tick), 1);
        assert_eq!((show.place("ria").x, show.boards.gold), (20_000.0, 20_000));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}

#[test]
fn a_chain_of_ten_thousand_cutscenes_is_checked_and_played_without_recursion() {
    let link = |id| {
        format!("<cutscene id='{id}'><c cmd='move' unit='ria' byX='0'/><next id='{}' same='true'/></cutscene>", id + 1)
    };
    let chain: String = (1..10_000).map(link).collect();
    let script = scene(&format!("<next id='1' same='true'/></cutscene>{chain}<cutscene id='10000'>"));
    let run = move || {
        let (show, ..) = played(&script);
        Cutscene::check(&show.cutscene.script, show.boards.world.map()).unwrap();
        assert_eq!(show.cutscene.count(), 10_001);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}
