//! What each command of a script does.

use std::collections::btree_map::Entry;

use blitpunk_content::cutscene::{Aim, Command, Deed, Leg, Scene, Word};
use blitpunk_content::{Result, Script, Sound};
use glam::Vec2;

use super::ground::Ground;
use super::performer::Performer;
use super::shot::Subject;
use super::{Awaited, Cutscene, Stage, StageCommand};
use crate::kits::motion::Ease;
use crate::sim::{Name, Tick};

impl Cutscene {
    pub(super) fn place_units(&mut self, scene: &Scene, tick: &mut Tick, stage: &mut impl Stage) -> Result {
        let foothold = self.foothold;
        for place in &scene.places {
            self.unit(&place.unit, tick, stage)?.place(place, stage.world(), foothold);
        }
        Ok(())
    }

    /// Starts commands until one has to wait.
    pub(super) fn run(&mut self, scene: &Scene, tick: &mut Tick, stage: &mut impl Stage) -> Result {
        let script = self.script.clone();
        if self.skipping {
            self.hurry(tick, stage);
        }
        while let Some(command) = scene.commands.get(self.next_command).filter(|command| self.can_start(command)) {
            if stage.flags().allow(&command.condition, &script)? {
                if matches!(command.deed, Deed::Say(_) | Deed::Choose { .. }) && self.dialogue.is_open() {
                    break;
                }
                let lasts = self.start(command, scene, &script, tick, stage);
                let lasts = lasts.map_err(|error| script.locate(error, command.offset))?;
                self.awaited = if command.waits && !self.skipping { lasts } else { Awaited::Ticks(0) };
            }
            self.next_command += 1;
        }
        Ok(())
    }

    pub(super) fn is_waiting(&self) -> bool {
        match self.awaited {
            Awaited::Ticks(ticks) => ticks > 0,
            Awaited::Walkers => self.units.values().any(Performer::is_awaited),
            Awaited::Dialogue => self.dialogue.is_open(),
        }
    }

    fn can_start(&self, command: &Command) -> bool {
        // However long a player takes over a choice that nothing waits for, the flags must come out the same.
        let uses_flags = command.condition.is_some() || matches!(command.deed, Deed::Set(_) | Deed::Custom { .. });
        !(self.is_waiting() || self.dialogue.is_asking() && (uses_flags || self.skipping))
    }

    /// Says what there is to wait for.
    fn start(
        &mut self,
        command: &Command,
        scene: &Scene,
        script: &Script,
        tick: &mut Tick,
        stage: &mut impl Stage,
    ) -> Result<Awaited> {
        let ticks = match &command.deed {
            Deed::Move(legs) => {
                legs.iter().try_for_each(|leg| self.walk(leg, scene.climb, command.waits, tick, stage))?;
                return Ok(Awaited::Walkers);
            }
            Deed::Say(speech) => {
                if !self.skipping {
                    self.say(speech, script, tick, stage.flags());
                }
                return Ok(Awaited::Dialogue);
            }
            Deed::Choose { prompt, options } => {
                self.ask(prompt.as_ref(), options, script, tick, stage.flags())?;
                return Ok(Awaited::Dialogue);
            }
            Deed::Camera { aim, seconds, ease } => {
                let ease = ease.as_ref().map_or(Ok(Ease::SineInOut), |ease| parse_ease(ease, script))?;
                let subject = self.subject(aim, tick, stage)?;
                self.lens.aim(&self.units, stage);
                self.lens.turn_to(subject, stage.camera(), tick.seconds(*seconds), ease);
                tick.seconds(*seconds)
            }
            Deed::Fade { units, to, seconds } => {
                let ticks = tick.seconds(*seconds);
                for unit in units {
                    self.unit(unit, tick, stage)?.fade(*to, ticks, stage.world());
                }
                if units.is_empty() {
                    self.lens.fade(*to, stage.camera(), ticks);
                }
                ticks
            }
            Deed::Animate { units, name, faces_left } => {
                let (foothold, mut longest) = (self.foothold, 0);
                for unit in units {
                    let unit = self.unit(unit, tick, stage)?;
                    faces_left.inspect(|&left| unit.face(left, tick, stage.world(), foothold));
                    if let Some(name) = name {
                        longest = longest.max(unit.animate(name, script, tick, stage.world())?);
                    }
                }
                longest
            }
            Deed::Play { file, volume, looping } => {
                self.play(file.text.as_str().into(), *volume, *looping, command, tick)?
            }
            Deed::Wait(seconds) => self.keep_busy(tick.seconds(*seconds)),
            Deed::Set(setting) => {
                stage.flags().apply(setting, script)?;
                0
            }
            Deed::Custom { name, attributes } => {
                if self.skipping {
                    self.hurry(tick, stage);
                }
                let custom = StageCommand { cutscene: self, name, attributes };
                let ticks = stage.command(&custom, tick)?;
                self.keep_busy(ticks)
            }
        };
        Ok(Awaited::Ticks(ticks))
    }

    fn keep_busy(&mut self, ticks: u32) -> u32 {
        self.busy = self.busy.max(ticks);
        ticks
    }

    /// A unit that is not on stage yet is asked of the game.
    fn unit(&mut self, unit: &Word, tick: &mut Tick, stage: &mut impl Stage) -> Result<&mut Performer> {
        match self.units.entry(Name::from(&unit.text)) {
            Entry::Occupied(known) => Ok(known.into_mut()),
            Entry::Vacant(new) => {
                let entity = stage.enter(*new.key(), tick).map_err(|error| self.script.locate(error, unit.offset))?;
                let performer = new.insert(Performer::new(entity, false));
                performer.take_bearings(stage.world(), self.foothold);
                Ok(performer)
            }
        }
    }

    fn walk(&mut self, leg: &Leg, climb: u32, awaited: bool, tick: &mut Tick, stage: &mut impl Stage) -> Result {
        let (foothold, script) = (self.foothold, self.script.path());
        let unit = self.unit(&leg.unit, tick, stage)?;
        if !unit.walk(leg, climb, awaited, tick, stage.world(), foothold) {
            let (name, goal) = (&leg.unit.text, unit.goal());
            tick.warn(format_args!("{script}: `{name}` cannot reach {},{} and is put there", goal.x, goal.y));
        }
        Ok(())
    }

    fn subject(&mut self, aim: &Aim, tick: &mut Tick, stage: &mut impl Stage) -> Result<Subject> {
        let units = match aim {
            Aim::Point(point) => return Ok(Subject::Point(Ground::of(stage.world(), Vec2::ZERO).pixels(*point))),
            Aim::GoalOf(units) | Aim::Follow(units) => units,
        };
        let goals = units.iter().map(|unit| Ok(self.unit(unit, tick, stage)?.goal())).sum::<Result<Vec2>>()?;
        Ok(match aim {
            Aim::Follow(_) => Subject::Units(units.iter().map(|unit| Name::from(&unit.text)).collect()),
            _ => Subject::Point(Ground::of(stage.world(), self.foothold).pixels(goals / units.len() as f32)),
        })
    }

    /// Says how long it lasts, if that is wanted.
    fn play(&self, file: Name, volume: f32, looping: bool, command: &Command, tick: &mut Tick) -> Result<u32> {
        if self.muted || self.skipping && !looping {
            return Ok(0);
        }
        // Loaded here, so that a lost file is reported where the script names it.
        let sound = (file != Name::EMPTY).then(|| tick.load::<Sound>(file)).transpose()?;
        if looping { tick.music(file) } else { tick.play(file) }.volume(volume);
        let heard = sound.filter(|_| command.waits && !looping);
        Ok(heard.map_or(0, |sound| tick.seconds(sound.frames(false).count() as f32 / sound.rate() as f32)))
    }
}

pub(super) fn parse_ease(name: &Word, script: &Script) -> Result<Ease> {
    name.text.parse().map_err(|error| script.locate(error, name.offset))
}
