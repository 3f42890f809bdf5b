//! Finds cutscenes that lead round to themselves with nothing to watch on the way.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::{Axis, Deed, Expression, Scene, Script, Target};
use crate::Error;
use crate::limits::FAULTS;

/// A cutscene, and which of its exits is taken.
type Hop = (usize, usize);

/// The flags whose values are certain.
type Known<'a> = BTreeMap<&'a str, &'a str>;

/// A depth-first search through the cutscenes that take no time, on a stack of its own.
pub(super) fn timeless(script: &Script) -> Vec<Error> {
    let scenes = &script.scenes;
    let mut done: Vec<bool> = scenes.iter().map(takes_time).collect();
    let (mut depths, mut trail) = (vec![None; scenes.len()], Vec::<Hop>::new());
    let (mut faults, mut loops_tried) = (Vec::new(), 0);
    for start in 0..scenes.len() {
        trail.extend((!done[start]).then_some((start, 0)));
        while let Some(&(scene, taken)) = trail.last() {
            let depth = trail.len() - 1;
            depths[scene] = Some(depth);
            match scenes[scene].exits.get(taken).map(|exit| (exit, &exit.target)) {
                None => {
                    done[scene] = true;
                    trail.pop();
                    continue;
                }
                Some((exit, &Target::Scene { index, .. })) if !done[index] && loops_tried < FAULTS => {
                    let Some(first) = depths[index] else {
                        trail.push((index, 0));
                        continue;
                    };
                    loops_tried += 1;
                    if can_repeat(scenes, &trail[first..]) {
                        let names: Vec<&str> = trail[first..].iter().map(|&(scene, _)| &*scenes[scene].id).collect();
                        let message =
                            format!("this loop of cutscenes takes no time: {} → {}", names.join(" → "), names[0]);
                        faults.push(script.text.error(exit.offset, message).with_help("end it, or put a `wait` in it"));
                    }
                }
                Some(_) => {}
            }
            trail[depth].1 += 1;
        }
    }
    faults
}

fn takes_time(scene: &Scene) -> bool {
    scene.commands.iter().any(|command| match &command.deed {
        Deed::Camera { seconds, .. } | Deed::Fade { seconds, .. } | Deed::Wait(seconds) => *seconds > 0.0,
        Deed::Move(legs) => legs.iter().flat_map(|leg| leg.axes).any(|axis| !matches!(axis, Axis::By(0.0))),
        Deed::Say(_) | Deed::Choose { .. } => true,
        Deed::Play { .. } | Deed::Animate { .. } | Deed::Custom { .. } => command.waits,
        Deed::Set(_) => false,
    })
}

/// Whether the loop can be gone round twice, and is not left by a flag that it sets itself.
fn can_repeat(scenes: &[Scene], hops: &[Hop]) -> bool {
    let mut known = Known::new();
    let has_a_test =
        hops.iter().any(|&(scene, taken)| scenes[scene].exits[..=taken].iter().any(|exit| exit.condition.is_some()));
    hops.iter().chain(hops).all(|&(scene, taken)| {
        let Scene { commands, exits, .. } = &scenes[scene];
        for command in commands {
            match (&command.deed, verdict(command.condition.as_ref(), &known)) {
                (_, Some(false)) => {}
                (Deed::Set(setting), verdict) => match (setting.value.as_text(), verdict) {
                    // It may be counting its rounds, if anything on the way is tested.
                    (None, _) if has_a_test => return false,
                    (Some(value), Some(true)) => drop(known.insert(&setting.flag, value)),
                    _ => drop(known.remove(setting.flag.as_str())),
                },
                _ => {}
            }
        }
        let holds = |exit: usize| verdict(exits[exit].condition.as_ref(), &known);
        holds(taken) != Some(false) && (0..taken).all(|earlier| holds(earlier) != Some(true))
    })
}

/// Whether a condition holds, if that is certain.
fn verdict(condition: Option<&Expression>, known: &Known) -> Option<bool> {
    let is_certain = Cell::new(true);
    let value = |flag: &str| {
        is_certain.set(is_certain.get() && known.contains_key(flag));
        known.get(flag).copied().unwrap_or_default()
    };
    condition.map_or(Some(true), |condition| condition.holds(&value).ok().filter(|_| is_certain.get()))
}
