//! Plays a script to its end with no window, and says what it left.

use std::collections::BTreeMap;

use blitpunk::prelude::*;
use serde_json::Number;

use super::preview::Preview;

/// A cutscene that has begun this often with the same flags will go on doing so.
const MOST_VISITS: usize = 3;

#[derive(Serialize)]
struct Outcome<'a> {
    ticks: u32,
    goto: Option<Name>,
    units: BTreeMap<Name, Unit>,
    camera: Tiles,
    flags: &'a Flags,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Unit {
    #[serde(flatten)]
    place: Tiles,
    alpha: f32,
}

#[derive(Serialize)]
struct Tiles {
    x: Option<Number>,
    y: Option<Number>,
}

#[derive(Serialize)]
struct Line {
    speaker: Name,
    text: String,
}

impl From<Vec2> for Tiles {
    /// To a thousandth, and with no point if it is whole.
    fn from(tiles: Vec2) -> Self {
        let [x, y] = tiles.to_array().map(|axis| match (f64::from(axis) * 1000.0).round() / 1000.0 {
            whole if whole.fract() == 0.0 => Some(Number::from(whole as i64)),
            other => Number::from_f64(other),
        });
        Tiles { x, y }
    }
}

pub(super) fn play(config: Config) -> Result<String> {
    let mut runner = Runner::<Preview>::start(config, Launch::seed(0))?;
    let (mut lines, mut visits, mut begun) = (Vec::new(), BTreeMap::new(), 0);
    let finale = loop {
        // A direction ends a theme's `choiceDelay`, and Right leaves the cursor on the first option.
        let is_down = runner.ticks() % 2 == 1;
        runner.step(&[InputFrame::NONE.hold_if(Action::CONFIRM, is_down).hold_if(Action::RIGHT, is_down)])?;
        let Preview { cutscene, set, finale, .. } = runner.game();
        if let Some((speaker, text)) = cutscene.dialogue().line().filter(|_| cutscene.dialogue().age() == 0) {
            lines.push(Line { speaker, text: text.to_owned() });
        }
        if let Some(finale) = finale {
            break finale;
        }
        if std::mem::replace(&mut begun, cutscene.count()) != cutscene.count() {
            // A first visit keeps no flags, so that a long story which never comes back costs nothing here.
            let earlier =
                visits.entry(cutscene.current()).and_modify(|seen: &mut Vec<Flags>| seen.push(set.flags.clone()));
            if earlier.or_default().iter().filter(|&flags| *flags == set.flags).count() > MOST_VISITS {
                let error = Error::new(format_args!(
                    "the story never ends: it keeps coming back to `{}`",
                    cutscene.current().1
                ));
                return Err(error.with_help("with `--headless` the first option of each choice is taken"));
            }
        }
    };
    let Preview { cutscene, set, .. } = runner.game();
    let tiles = |position| Tiles::from(cutscene.tiles(&set.world, position));
    let units = cutscene.units().filter_map(|(name, entity)| {
        let body = set.world.body(entity)?;
        Some((name, Unit { place: tiles(body.position), alpha: body.graphic.style.alpha }))
    });
    let (ticks, goto, camera) = (runner.ticks(), finale.goto, tiles(set.camera.center()));
    serde_json::to_string(&Outcome { ticks, goto, units: units.collect(), camera, flags: &set.flags, lines })
        .map_err(Error::new)
}
