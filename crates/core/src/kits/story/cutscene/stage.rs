//! The game's side of a cutscene.

use blitpunk_content::cutscene::Word;
use blitpunk_content::{Error, FromText, Result};

use super::{Cutscene, Flags};
use crate::sim::{Actor, Camera, Handle, Name, Tick, World};

/// What a [`Cutscene`] is played on.
///
/// The tuple `(&mut world, &mut camera, &mut flags)` is one. Implement it to let a script bring on units that the game
/// has not [cast](Cutscene::cast), or to add commands.
#[allow(unused_variables, reason = "the default bodies only refuse")]
pub trait Stage {
    /// The actors of its world.
    type Actor: Actor;

    /// The entities, and the map that they walk on.
    fn world(&mut self) -> &mut World<Self::Actor>;

    /// The camera that the script moves and fades.
    fn camera(&mut self) -> &mut Camera;

    /// The flags that the script sets and tests.
    fn flags(&mut self) -> &mut Flags;

    /// Spawns a unit that the script names and the game has not cast. A `<next>` without `same="true"` despawns it.
    fn enter(&mut self, unit: Name, tick: &mut Tick) -> Result<Handle> {
        Err(Error::new(format_args!("the game has no unit `{unit}`"))
            .with_help("cast it, or spawn it in `Stage::enter`"))
    }

    /// Carries out a command of the game's own, and says how many ticks it lasts.
    ///
    /// It is called once, whether the command is watched or [skipped](StageCommand::is_skipped). Make what lasts
    /// happen either way, and leave out of a skip what is only for show.
    fn command(&mut self, command: &StageCommand, tick: &mut Tick) -> Result<u32> {
        Err(command.unknown())
    }
}

impl<A: Actor> Stage for (&mut World<A>, &mut Camera, &mut Flags) {
    type Actor = A;

    fn world(&mut self) -> &mut World<A> {
        self.0
    }

    fn camera(&mut self) -> &mut Camera {
        self.1
    }

    fn flags(&mut self) -> &mut Flags {
        self.2
    }
}

/// A command that a script declares with `<command name="…"/>`, as it reaches [`Stage::command`].
#[derive(Debug)]
pub struct StageCommand<'a> {
    pub(super) cutscene: &'a Cutscene,
    pub(super) name: &'a str,
    pub(super) attributes: &'a [(Word, String)],
}

impl StageCommand<'_> {
    /// Its `cmd`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// Whether a skip is passing over it.
    pub fn is_skipped(&self) -> bool {
        self.cutscene.skipping
    }

    /// An attribute as a number, a truth value or a string, or `default` if it is missing.
    pub fn get_or<T: FromText>(&self, attribute: &str, default: T) -> Result<T> {
        if self.find(attribute).is_ok() { self.get(attribute) } else { Ok(default) }
    }

    /// An attribute that must be there, as a number, a truth value or a string.
    pub fn get<T: FromText>(&self, attribute: &str) -> Result<T> {
        let (place, value) = self.find(attribute)?;
        let mismatch = || Error::new(format_args!("`{attribute}` is {value:?}, which is not {}", T::EXPECTED));
        T::from_text(value).ok_or_else(|| self.cutscene.script.locate(mismatch(), place.offset))
    }

    /// The entity of the unit that an attribute names.
    pub fn unit(&self, attribute: &str) -> Result<Handle> {
        let (place, name) = self.find(attribute)?;
        self.cutscene.units.get(&name.trim().into()).map(|unit| unit.entity).ok_or_else(|| {
            let error = Error::new(format_args!("there is no unit `{name}` in this cutscene"));
            let known = self.cutscene.units().map(|(name, _)| name.as_str());
            self.cutscene.script.locate(error.suggesting(name, known), place.offset)
        })
    }

    /// The error for a command that the game does not know.
    pub fn unknown(&self) -> Error {
        Error::new(format_args!("the game has no command `{}`", self.name))
            .with_help("carry it out in `Stage::command`")
    }

    fn find(&self, attribute: &str) -> Result<&(Word, String)> {
        let found = self.attributes.iter().find(|(name, _)| name.text == attribute);
        found.ok_or_else(|| Error::new(format_args!("the command `{}` needs `{attribute}`", self.name)))
    }
}
