//! What a script is made of.

use glam::Vec2;

use super::Expression;

/// One `<cutscene>`.
#[derive(Debug, Default)]
pub struct Scene {
    pub level: String,
    pub id: String,
    /// The most that a step climbs or drops in a map of digits.
    pub climb: u32,
    pub places: Vec<Place>,
    pub commands: Vec<Command>,
    pub exits: Vec<Exit>,
    pub offset: usize,
}

/// A name, and the byte offset at which it is written.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub offset: usize,
}

/// A `<pos>` of one unit.
#[derive(Debug)]
pub struct Place {
    pub unit: Word,
    pub position: Vec2,
    pub alpha: f32,
    pub faces_left: Option<bool>,
}

/// A `<next>`.
#[derive(Debug)]
pub struct Exit {
    pub condition: Option<Expression>,
    pub target: Target,
    pub offset: usize,
}

#[derive(Debug)]
pub enum Target {
    Scene { index: usize, same: bool },
    State(String),
}

/// A `<c>`.
#[derive(Debug)]
pub struct Command {
    pub deed: Deed,
    pub condition: Option<Expression>,
    pub waits: bool,
    pub offset: usize,
}

/// What a command does. Times are in seconds and positions in tiles.
#[derive(Debug)]
pub enum Deed {
    Camera {
        aim: Aim,
        seconds: f32,
        ease: Option<Word>,
    },
    /// With no units, the screen.
    Fade {
        units: Vec<Word>,
        to: f32,
        seconds: f32,
    },
    Move(Vec<Leg>),
    Say(Speech),
    Choose {
        prompt: Option<Speech>,
        options: Vec<Choice>,
    },
    Play {
        file: Word,
        volume: f32,
        looping: bool,
    },
    Animate {
        units: Vec<Word>,
        name: Option<Word>,
        faces_left: Option<bool>,
    },
    Wait(f32),
    Set(Setting),
    Custom {
        name: String,
        attributes: Vec<(Word, String)>,
    },
}

#[derive(Debug)]
pub enum Aim {
    Point(Vec2),
    /// Midway between the ends of the units' last queued walks.
    GoalOf(Vec<Word>),
    Follow(Vec<Word>),
}

/// One walk of one unit.
#[derive(Debug)]
pub struct Leg {
    pub unit: Word,
    pub axes: [Axis; 2],
    pub speed: f32,
    pub straight: bool,
    pub offset: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Axis {
    To(f32),
    By(f32),
}

impl Scene {
    /// The cutscenes that it keeps its units for.
    pub fn heirs(&self) -> impl Iterator<Item = usize> {
        self.exits.iter().filter_map(|exit| match exit.target {
            Target::Scene { index, same: true } => Some(index),
            _ => None,
        })
    }
}

impl Leg {
    /// Where it ends, if the unit's last walk ended here.
    pub fn goal(&self, last: Vec2) -> Vec2 {
        Vec2::from([0, 1].map(|axis| match self.axes[axis] {
            Axis::To(place) => place,
            Axis::By(distance) => last[axis] + distance,
        }))
    }
}

#[derive(Debug)]
pub struct Speech {
    pub speaker: Word,
    pub words: Words,
}

/// Something to show. It has a key, a text or both.
#[derive(Debug)]
pub struct Words {
    pub(super) key: Option<String>,
    pub(super) text: Option<String>,
    pub(super) offset: usize,
}

impl Words {
    pub(super) fn key(&self) -> &str {
        self.key.as_deref().or(self.text.as_deref()).unwrap_or_default().trim()
    }
}

/// An `<option>`.
#[derive(Debug)]
pub struct Choice {
    pub words: Words,
    pub condition: Option<Expression>,
    pub setting: Option<Setting>,
}

#[derive(Debug)]
pub struct Setting {
    pub flag: String,
    pub value: Expression,
}

impl Deed {
    /// The units that it moves, fades, animates or looks at.
    pub(super) fn units(&self) -> impl Iterator<Item = &Word> {
        let (units, legs): (&[Word], &[Leg]) = match self {
            Deed::Camera { aim: Aim::GoalOf(units) | Aim::Follow(units), .. } => (units, &[]),
            Deed::Fade { units, .. } | Deed::Animate { units, .. } => (units, &[]),
            Deed::Move(legs) => (&[], legs),
            _ => (&[], &[]),
        };
        units.iter().chain(legs.iter().map(|leg| &leg.unit))
    }

    pub(super) fn speech(&self) -> Option<&Speech> {
        match self {
            Deed::Say(speech) => Some(speech),
            Deed::Choose { prompt, .. } => prompt.as_ref(),
            _ => None,
        }
    }
}
