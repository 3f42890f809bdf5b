//! What the data files hold. Each file explains its own attributes.

use blitpunk::prelude::*;

pub(super) const MAPS: &str = "maps.xml";
pub(super) const UNITS: &str = "units.xml";
pub(super) const BATTLES: &str = "battles.xml";
pub(super) const STORY: &str = "story.xml";
pub(super) const EFFECTS: &str = "effects.xml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Units {
    pub(super) rules: Rules,
    #[serde(rename = "unit")]
    all: Vec<Unit>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    pub(super) uphill: f32,
    pub(super) height_bonus: u8,
    pub(super) flank_bonus: u8,
    pub(super) health_a_level: u8,
    pub(super) attack_a_level: u8,
    pub(super) survivor_points: u16,
    pub(super) turn_points: u16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Unit {
    id: Name,
    pub(super) name: Name,
    pub(super) about: Name,
    pub(super) sheet: Name,
    pub(super) health: u16,
    pub(super) attack: u16,
    pub(super) defence: u16,
    pub(super) moves: u8,
    pub(super) range: [u8; 2],
    pub(super) weapon: Weapon,
    #[serde(default)]
    pub(super) points: u16,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Weapon {
    Blade,
    Arrow,
    Bolt,
    Curse,
    Salve,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Battles {
    pub(super) skirmish: Name,
    #[serde(rename = "battle")]
    pub(super) all: Vec<Lineup>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lineup {
    pub(super) id: Name,
    pub(super) title: Name,
    pub(super) goal: Name,
    pub(super) par: u8,
    pub(super) light: Color,
    pub(super) props: Vec<Props>,
    #[serde(rename = "hero")]
    pub(super) heroes: Vec<Posting>,
    #[serde(rename = "foe")]
    pub(super) foes: Vec<Posting>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Props {
    kind: Name,
    cells: Vec<IVec2>,
}

/// Who stands where.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Posting {
    pub(super) unit: Name,
    pub(super) at: IVec2,
    pub(super) level: u8,
    #[serde(default)]
    pub(super) wakes: u8,
    #[serde(default)]
    pub(super) leader: bool,
    #[serde(rename = "if")]
    when: Option<Name>,
    unless: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Effects {
    pub(super) dust: Emitter,
    pub(super) hit: Emitter,
    pub(super) sparks: Emitter,
    pub(super) heal: Emitter,
    pub(super) bolt: Emitter,
    pub(super) curse: Emitter,
    pub(super) fire: Emitter,
}

impl Units {
    pub(super) fn find(&self, id: &str) -> Result<&Unit> {
        self.all.iter().find(|unit| unit.id == id).ok_or_else(|| {
            let error = Error::new(format_args!("there is no unit `{id}` in `{UNITS}`"));
            error.suggesting(id, self.all.iter().map(|unit| unit.id.as_str()))
        })
    }
}

impl Battles {
    pub(super) fn find(&self, id: Name) -> Result<&Lineup> {
        self.all.iter().find(|lineup| lineup.id == id).ok_or_else(|| {
            let error = Error::new(format_args!("there is no battle `{id}`")).in_file(BATTLES);
            error.suggesting(id.as_str(), self.all.iter().map(|lineup| lineup.id.as_str()))
        })
    }
}

impl Lineup {
    /// The cell and the look of each tree, rock and tent.
    pub(super) fn props(&self) -> impl Iterator<Item = (IVec2, Graphic)> {
        self.props.iter().flat_map(|props| {
            let graphic = Graphic::new("sprites/props.png").playing(props.kind);
            props.cells.iter().map(move |&cell| (cell, graphic))
        })
    }
}

impl Posting {
    pub(super) fn turns_up(&self, flags: &Flags) -> bool {
        self.when.is_none_or(|flag| flags.is_on(flag)) && !self.unless.is_some_and(|flag| flags.is_on(flag))
    }
}
