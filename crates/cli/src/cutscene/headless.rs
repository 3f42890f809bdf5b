//! Plays a script to its end with no window, and says what it left.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use blitpunk::prelude::*;
use serde_json::Number;

use super::play::Play;
use super::preview::Preview;

/// A cutscene that has begun this often with the same flags will go on doing so.
const MOST_VISITS: usize = 3;
/// One that counts never has the same flags again, so it is stopped after this many visits.
const MOST_ROUNDS: usize = 1000;
/// An Ink story is stopped after an hour of play at the most speed.
const MOST_TICKS: u32 = 60 * 60 * 60;
/// Or after this many lines, or choices.
const MOST_LINES: usize = 5000;

#[derive(Serialize)]
struct Outcome<'a> {
    ticks: u32,
    goto: Option<Name>,
    units: BTreeMap<Name, Unit>,
    camera: Tiles,
    flags: &'a Flags,
    #[serde(flatten)]
    said: Said,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Said {
    Script { lines: Vec<Line> },
    Ink { lines: Vec<String>, speakers: Vec<Name> },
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

/// Presses on at once, and takes the options that it is told to.
struct Hand<'a> {
    choices: &'a [NonZeroUsize],
    made: usize,
    /// How far down the open choice its cursor is.
    cursor: usize,
}

impl Hand<'_> {
    fn press(&mut self, dialogue: &Dialogue) -> Result<InputFrame> {
        let (count, wanted) =
            (dialogue.options().count(), self.choices.get(self.made).map_or(1, |option| option.get()));
        if (1..wanted).contains(&count) {
            let error = Error::new(format_args!("choice {} has no option {wanted}", self.made + 1));
            return Err(error.suggesting("", dialogue.options()));
        }
        if count > 0 && self.cursor + 1 < wanted {
            self.cursor += 1;
            return Ok(Action::DOWN.into());
        }
        (self.made, self.cursor) = (self.made + usize::from(count > 0), 0);
        // A direction ends a theme's `choiceDelay`, and Right leaves the cursor where it is.
        Ok(InputFrame::from(Action::CONFIRM).hold_if(Action::RIGHT, true))
    }
}

fn never_ends(place: &str) -> Error {
    let error = Error::new(format_args!("the story never ends: it keeps coming back to `{place}`"));
    error.with_help("with `--headless` the first option of each choice is taken, after those of `--choose`")
}

pub(super) fn play(config: Config, choices: &[NonZeroUsize]) -> Result<String> {
    let (mut runner, mut hand) =
        (Runner::<Preview>::start(config, Launch::seed(0))?, Hand { choices, made: 0, cursor: 0 });
    let (mut lines, mut visits, mut begun, mut made_before) = (Vec::new(), BTreeMap::new(), 0, 0);
    let finale = loop {
        let is_down = runner.ticks() % 2 == 1;
        runner.step(&[if is_down { hand.press(runner.game().play.dialogue())? } else { InputFrame::NONE }])?;
        let Preview { play, set, finale, .. } = runner.game();
        if let Some((speaker, text)) = play.dialogue().line().filter(|_| play.dialogue().age() == 0) {
            lines.push(Line { speaker, text: text.to_owned() });
        }
        if let Some(finale) = finale {
            break finale;
        }
        match play {
            Play::Ink(story) if lines.len().max(hand.made) > MOST_LINES || runner.ticks() > MOST_TICKS => {
                return Err(never_ends(story.knot()));
            }
            Play::Script(cutscene) if std::mem::replace(&mut begun, cutscene.count()) != cutscene.count() => {
                // A choice that it was told to make may have led out of a loop.
                if (1..=choices.len()).contains(&hand.made)
                    && std::mem::replace(&mut made_before, hand.made) != hand.made
                {
                    visits.clear();
                }
                // A first visit keeps no flags, so that a long story which never comes back costs nothing here.
                let earlier = visits
                    .entry(cutscene.current())
                    .and_modify(|seen: &mut Vec<Flags>| seen.push(set.flags.clone()))
                    .or_default();
                if earlier.len() > MOST_ROUNDS
                    || earlier.iter().filter(|&flags| *flags == set.flags).count() > MOST_VISITS
                {
                    return Err(never_ends(cutscene.current().1.as_str()));
                }
            }
            _ => {}
        }
    };
    let Preview { play, set, .. } = runner.game();
    let cutscene = play.cutscene();
    let said = match play {
        Play::Script(_) => Said::Script { lines },
        Play::Ink(_) => {
            let (lines, speakers) = lines.into_iter().map(|line| (line.text, line.speaker)).unzip();
            Said::Ink { lines, speakers }
        }
    };
    let tiles = |position| Tiles::from(cutscene.tiles(&set.world, position));
    let units = cutscene.units().filter_map(|(name, entity)| {
        let body = set.world.body(entity)?;
        Some((name, Unit { place: tiles(body.position), alpha: body.graphic.style.alpha }))
    });
    let (ticks, goto, camera) = (runner.ticks(), finale.goto, tiles(set.camera.center()));
    serde_json::to_string(&Outcome { ticks, goto, units: units.collect(), camera, flags: &set.flags, said })
        .map_err(Error::new)
}
