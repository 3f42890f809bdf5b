//! The frozen save, damaged. It is refused, or it plays, or it stops with an error. It never panics or hangs.
//!
//! With `MUTATIONS=100000`, every kind of damage is done to every kind of field.

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use blitpunk::prelude::*;
use serde_json::{Value, json};

use super::thing::Thing;
use super::{Quarry, SAVE, config, from_save, round};

/// The most that a game itself may ask for, as a rotation cache.
const MOST_BYTES: u64 = 256 << 20;

/// The save with the value at this JSON pointer replaced.
fn damaged(save: &Value, place: &str, value: &Value) -> String {
    let mut save = save.clone();
    *save["data"].pointer_mut(place).unwrap_or_else(|| panic!("the save has no {place}")) = value.clone();
    save.to_string()
}

/// Gives the reason if the save is refused. Otherwise it is played, so that all that it holds is used.
fn open_and_play(text: &str) -> Result<Option<String>> {
    let mut runner = from_save(text)?;
    if let Some(refusal) = &runner.game().refusal {
        return Ok(Some(refusal.clone()));
    }
    runner.frame()?;
    let pointing = InputFrame::from(Action::CLICK).point(vec2(175.0, 20.0));
    for input in
        [Action::DOWN.into(), InputFrame::NONE.scroll(-1), pointing, Action::RIGHT.into(), Action::CONFIRM.into()]
    {
        runner.hold(input, 1)?;
    }
    runner.frame()?;

    let game = runner.game_mut();
    game.cutscene.iter_mut().for_each(Cutscene::skip);
    game.props.hurry();
    for _ in 0..2 {
        game.world.spawn(Body::at(Vec2::ZERO), Thing::Extra);
    }
    runner.wait(2)?;
    runner.frame()?;
    runner.game_mut().world.retain(|_, _| false);
    runner.wait(1).map(|()| None)
}

/// Gathers the pointer of every value, under its kind: the pointer with no indices.
fn gather(value: &Value, pointer: String, kind: String, kinds: &mut BTreeMap<String, Vec<String>>) {
    for (key, member) in value.as_object().into_iter().flatten() {
        gather(member, format!("{pointer}/{key}"), format!("{kind}/{key}"), kinds);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        gather(item, format!("{pointer}/{index}"), format!("{kind}/#"), kinds);
    }
    kinds.entry(kind).or_default().push(pointer);
}

/// What a value can become. Most are still of its type, so that serde alone would let them in.
fn mutations(value: &Value) -> Vec<Value> {
    match value {
        Value::Null => vec![json!(0), json!({ "min": [0.0, 0.0], "max": [0.0, 1e39] })],
        Value::Bool(truth) => vec![json!(!truth)],
        Value::Number(number) if number.is_f64() => {
            [0.0, -1.0, 1e-30, 3e9, -3e9, 3e38, 1e39, -1e39].map(Value::from).into()
        }
        Value::Number(number) => {
            let next = number.as_i64().map_or(1, |number| number.wrapping_add(1));
            let signed = [0, -1, next, 255, 65_535, i32::MAX.into(), i32::MIN.into(), u32::MAX.into()];
            signed.map(Value::from).into_iter().chain([json!(u64::MAX)]).collect()
        }
        Value::String(_) => ["", "é", "tiles.png", "Jumping", "Done"].map(Value::from).into(),
        Value::Array(items) => {
            let reversed = items.iter().rev().cloned().collect();
            vec![json!([]), json!(items.get(1..)), json!([&items[..], items].concat()), reversed]
        }
        Value::Object(_) => vec![Value::Null],
    }
}

#[test]
fn no_damage_to_a_save_panics_or_takes_much_memory() {
    let (save, mut kinds) = (serde_json::from_str::<Value>(SAVE).unwrap(), BTreeMap::new());
    gather(&save["data"], String::new(), String::new(), &mut kinds);
    let mut random = Random::new(std::env::var("MUTATION_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let mut trials = Vec::new();
    for places in kinds.values() {
        let place = random.pick(places).unwrap().as_str();
        trials.extend(mutations(save["data"].pointer(place).unwrap()).into_iter().map(|value| (place, value)));
    }
    random.shuffle(&mut trials);
    trials.truncate(std::env::var("MUTATIONS").map_or(120, |count| count.parse().unwrap()));

    let (mut refused, mut played, mut faults) = (0, 0, Vec::new());
    for (place, value) in trials {
        let text = damaged(&save, place, &value);
        let memory = allocation_counter::measure(|| match catch_unwind(|| open_and_play(&text)) {
            Ok(Ok(Some(_))) => refused += 1,
            Ok(Ok(None)) => played += 1,
            Ok(Err(_)) => {}
            Err(_) => faults.push(format!("{place} = {value} panics")),
        });
        if memory.bytes_max > MOST_BYTES {
            faults.push(format!("{place} = {value} takes {} bytes", memory.bytes_max));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(refused > 0 && played > 0, "{refused} were refused and {played} played");
}

#[test]
fn a_save_whose_parts_do_not_agree_is_refused_with_the_reason() {
    let save = serde_json::from_str::<Value>(SAVE).unwrap();
    assert_eq!(open_and_play(SAVE).unwrap(), None);
    let cases = [
        ("/world/space/serials", json!([1]), "world"),
        ("/world/space/serials/15", json!(40), "world"),
        ("/world/space/free/0", json!(99), "world"),
        ("/world/space/free/0", json!(0), "world"),
        ("/world/space/free", json!([15, 15]), "world"),
        ("/world/space/order/1/slot", json!(99), "world"),
        ("/world/space/order/1", json!({ "serial": 1, "slot": 0 }), "world"),
        ("/world/space/alive", json!(0), "world"),
        ("/world/space/spawned", json!(3), "world"),
        ("/world/space/spawned", json!(u64::MAX), "world"),
        ("/world/space/tick_rate", json!(0), "tick rate"),
        ("/world/space/wrap", json!({ "min": [0.0, 0.0], "max": [0.0, 0.0] }), "wraps"),
        ("/world/actors", json!([]), "actor"),
        ("/rooms/leader", json!({ "serial": 0, "slot": 15 }), "handle"),
        ("/shared/random/increment", json!(0), "random"),
        ("/shared/sparks/total", json!(u32::MAX), "particles"),
        ("/shared/sparks/kinds/0/users", json!(u16::MAX), "particles"),
        ("/shared/sparks/bursts/0/kind", json!(9), "particles"),
        ("/shared/flow/steps", json!([]), "flow field"),
        ("/shared/flow/area/width", json!(i32::MAX), "flow field"),
        ("/props/searches/0/frontier/heads", json!([]), "search"),
        ("/props/searches/0/frontier/filled", json!(u64::MAX), "search"),
        ("/props/searches/0/frontier/bucket", json!(u32::MAX), "search"),
        ("/props/searches/0/frontier/size/0", json!(i32::MAX), "search"),
        ("/props/searches/0/frontier/nodes/1/cell/1", json!(8), "search"),
        ("/props/searches/0/frontier/nodes/1/arrival", json!(16), "search"),
        ("/props/searches/0/frontier/nodes/0/parent", json!(0), "search"),
        ("/props/searches/0/frontier/nodes/2/next_in_bucket", json!(2), "search"),
        ("/props/searches/1/nearest/0", json!(999), "search"),
        ("/props/trail/corners/0/1", json!(i32::MIN), "trail"),
        ("/props/reach/places/0/arrival", json!(8), "reach"),
        // Each of two cells is then reached from the other.
        ("/props/reach/places/1/arrival", json!(0), "reach"),
        ("/world/actors/4/Bat/route/run", json!(u32::MAX), "route"),
        ("/props/endless/way", json!([0, 0]), "endless"),
        ("/props/endless/grids/0", json!("None"), "endless"),
        ("/props/menu/selected", json!(3), "menu"),
        ("/props/menu/first_shown", json!(u32::MAX), "menu"),
        ("/props/menu/most_rows", json!(0), "menu"),
        ("/cutscene/dialogue/options/row_size/1", json!(i32::MAX), "menu"),
        ("/cutscene/dialogue/options/top_center/0", json!(i32::MIN), "menu"),
    ];
    for (place, value, reason) in cases {
        let refusal = open_and_play(&damaged(&save, place, &value)).unwrap();
        assert!(refusal.as_ref().is_some_and(|refusal| refusal.contains(reason)), "{place}: {refusal:?}");
    }
}

#[test]
fn a_sound_that_the_mixer_could_not_play_is_refused() {
    let silent = serde_json::to_value(blitpunk::Cue::default()).unwrap();
    let opens = |field: &str, value: f32| {
        let mut cue = silent.clone();
        cue[field] = value.into();
        serde_json::from_value::<blitpunk::Cue>(cue).is_ok()
    };
    assert!(opens("pitch", 0.0) && opens("pitch", 8.0) && opens("volume", 4.0) && opens("pan", -1.0));
    assert!(!opens("pitch", 1e30) && !opens("pitch", -1.0) && !opens("volume", 5.0) && !opens("pan", 2.0));
}

#[test]
fn a_swipe_that_no_pointer_could_have_made_is_refused() {
    let mut menu = serde_json::to_value(Menu::at(IVec2::ZERO).item("Dig", 0).swipeable()).unwrap();
    let opens = [(9, 2), (i32::MIN, 2), (9, i32::MIN)].map(|(y, rows)| {
        menu["swipe"] = json!({ "grip": { "start": [0, y], "rows": rows } });
        serde_json::from_value::<Menu<u8>>(menu.clone()).is_ok()
    });
    assert_eq!(opens, [true, false, false]);
}

#[test]
fn no_state_that_play_leads_to_is_taken_for_damage() -> Result {
    let mut runner = Runner::<Quarry>::start(config(), Launch::seed(round::SEED))?;
    while runner.ticks() < round::TICKS {
        runner.step(&[round::input(runner.ticks())])?;
        if runner.ticks().is_multiple_of(7) {
            assert_eq!(runner.through_bytes(&runner.snapshot()).err().map(|error| error.to_string()), None);
        }
    }
    Ok(())
}
