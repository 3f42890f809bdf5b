//! Takes a story from one place to the next.
//!
//! The runtime is kept only because it is slow to build. It is reset and given the place before every step, so nothing
//! that it fails to save can make a game that was loaded or rewound differ from one that was not.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use bladeink::story::Story;
use bladeink::story::error::StoryError;
use bladeink::value_type::ValueType;
use blitpunk::Flags;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::limits::{STEPS, THREADS};
use crate::place::{FLOW, Place, damaged, last_path};
use crate::program::{Program, natives};
use crate::{marks, variables};

pub(crate) const ENDLESS: &str = "the story loops for ever, and never comes to a line or a choice";
pub(crate) const LOOSE_END: &str = "the story runs out in this part, with nowhere to go";

#[derive(Default)]
pub(crate) struct Runtime(Cell<Option<Box<Story>>>);

/// Where a step starts.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Seed(i32),
    Place(&'a Place),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Step {
    Continue,
    Choose(usize),
    GoTo(String),
}

/// A line, and the options that follow it. The texts are [marked](crate::marks).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Passage {
    pub(crate) text: String,
    pub(crate) tags: Vec<String>,
    pub(crate) options: Vec<Offer>,
    /// Whether there is more with no choice to make.
    pub(crate) goes_on: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub(crate) index: usize,
    pub(crate) text: String,
    pub(crate) tags: Vec<String>,
}

impl Runtime {
    /// Builds it now, to find what it refuses.
    pub(crate) fn new(program: &Program) -> Result<Runtime, Fault> {
        build(program).map(|story| Runtime(Cell::new(Some(story))))
    }

    pub(crate) fn step(
        &self,
        program: &Program,
        start: Start,
        step: &Step,
        flags: &mut Flags,
    ) -> Result<(Place, Passage), Fault> {
        let mut story = self.0.take().map_or_else(|| build(program), Ok)?;
        match guarded(|| run(&mut story, program, start, step, flags)) {
            Ok(outcome) => {
                self.0.set(Some(story));
                Ok(outcome)
            }
            Err(fault) if fault.knot.is_some() => Err(fault),
            Err(fault) => {
                let path = guarded(|| Ok(story.get_current_path().unwrap_or(last_path(&saved(&story)?).to_owned())));
                Err(fault.in_knot(program.knot_of(&path.unwrap_or_default())))
            }
        }
    }
}

fn guarded<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| Err(Fault::of_panic("runtime", &*payload)))
}

fn build(program: &Program) -> Result<Box<Story>, Fault> {
    guarded(|| {
        let mut story = Story::new_with_seed(&program.json, 0)?;
        natives::bind(&mut story)?;
        story.set_allow_external_function_fallbacks(true);
        // It looks at its clock once an instruction, so this makes a limit of time one of instructions.
        let looks = Cell::new(0);
        story.set_time_source(move || Duration::from_millis(looks.replace(looks.get() + 1)));
        Ok(Box::new(story))
    })
}

fn run(
    story: &mut Story,
    program: &Program,
    start: Start,
    step: &Step,
    flags: &mut Flags,
) -> Result<(Place, Passage), Fault> {
    story.reset_state()?;
    match start {
        Start::Seed(seed) => story.set_variable(natives::SEED, &ValueType::Int(seed))?,
        Start::Place(place) => story.load_state(place.state()).map_err(damaged)?,
    }
    variables::take_from(flags, story, program)?;
    match step {
        Step::Choose(index) => story.choose_choice_index(*index)?,
        Step::GoTo(knot) => story.choose_path_string(knot, true, None)?,
        // Only fallback choices are left. Once it has loaded one, the runtime no longer takes it by itself.
        Step::Continue if !story.can_continue() => story.choose_choice_index(0)?,
        Step::Continue => {}
    }
    story.continue_async(STEPS as f32)?;
    if story.is_async_continue_active() {
        return Err(Fault::new(ENDLESS).helped(format_args!("it was stopped after {STEPS} instructions")));
    }
    variables::give_to(flags, story, program);

    let mut state = saved(story)?;
    variables::keep_origins(story, program, &mut state);
    let flow = state.pointer_mut(FLOW).ok_or_else(|| damaged("it has no flow"))?;
    flow["outputStream"] = json!([]);
    let mut options: Vec<Offer> = serde_json::from_value(flow["currentChoices"].clone()).map_err(damaged)?;
    if options.len().max(flow["callstack"]["threads"].as_array().map_or(0, Vec::len)) > THREADS {
        let fault = Fault::new(format_args!("more than {THREADS} threads or choices are open at once"));
        return Err(fault.helped("a thread that `<-` starts may be leading back to itself"));
    }
    let has_choices = !options.is_empty();
    options.retain(|option| !story.can_continue() && !marks::is_blank(&option.text));
    let goes_on = story.can_continue() || has_choices && options.is_empty();
    let passage = Passage { text: story.get_current_text()?, tags: story.get_current_tags()?, options, goes_on };
    Ok((Place::new(state, program), passage))
}

fn saved(story: &Story) -> Result<Value, Fault> {
    serde_json::from_str(&story.save_state()?).map_err(damaged)
}

impl From<StoryError> for Fault {
    fn from(error: StoryError) -> Self {
        match error {
            StoryError::InvalidStoryState(message) if message.contains("ran out of content") => {
                Fault::new(LOOSE_END).helped("end it with `-> END` or a divert, or add a choice that is always there")
            }
            StoryError::InvalidStoryState(message) | StoryError::BadArgument(message) => {
                Fault::new(marks::plain(&message))
            }
            StoryError::BadJson(message) => {
                Fault::new(format_args!("the Ink runtime cannot read this story: {message}"))
            }
            StoryError::ExternalFunctionFailed { error, .. } => Fault::new(error),
            other => Fault::new(other),
        }
    }
}
