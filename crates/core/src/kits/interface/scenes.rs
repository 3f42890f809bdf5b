use blitpunk_content::Result;
use serde::{Deserialize, Serialize};

use crate::kits::interface::Transition;

/// A stack of scenes, which are values of the game's own enum. It is never empty, and only the top one updates.
///
/// ```
/// use blitpunk::{Next, Scenes};
///
/// #[derive(Debug, PartialEq)]
/// enum Scene { Playing, Paused }
///
/// let mut scenes = Scenes::new(Scene::Playing);
/// scenes.update(|scene| Ok(match scene {
///     Scene::Playing => Next::Push(Scene::Paused),
///     Scene::Paused => Next::Pop,
/// }))?;
/// assert!(scenes.iter().eq(&[Scene::Playing, Scene::Paused]));
/// # Ok::<(), blitpunk::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenes<S> {
    covered: Vec<S>,
    top: S,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    change: Option<Change<S>>,
}

/// A transition that is under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Change<S> {
    transition: Transition,
    age: u32,
    /// What happens once the screen is covered, until it has.
    next: Option<Box<Next<S>>>,
}

/// What follows a scene's update.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Next<S> {
    /// This scene goes on.
    Stay,
    /// Another takes this one's place.
    Switch(S),
    /// Another covers this one, which waits as it is.
    Push(S),
    /// This one ends and the one under it goes on. The last scene stays.
    Pop,
    /// Another takes the place of the whole stack.
    Reset(S),
    /// The same behind a transition, as [`through`](Self::through) makes.
    #[doc(hidden)]
    Through(Transition, Box<Next<S>>),
}

impl<S> Next<S> {
    /// The same, done once the transition has covered the screen. Until then no scene updates.
    /// [`Screen::scenes`](crate::Screen::scenes) draws it.
    #[must_use]
    pub fn through(self, transition: Transition) -> Self {
        Next::Through(transition, Box::new(self))
    }
}

impl<S> Scenes<S> {
    /// A stack of one.
    pub fn new(first: S) -> Self {
        Scenes { covered: Vec::new(), top: first, change: None }
    }

    /// Updates the top scene, and then does what it answers.
    pub fn update(&mut self, update: impl FnOnce(&mut S) -> Result<Next<S>>) -> Result {
        if let Some(change) = &mut self.change {
            change.age = change.age.saturating_add(1);
            if let Some(next) = change.next.take_if(|_| change.age >= change.transition.ticks) {
                self.go(*next);
                return Ok(());
            } else if change.next.is_some() {
                return Ok(());
            }
        }
        self.change.take_if(|change| change.age / 2 >= change.transition.ticks);
        let next = update(&mut self.top)?;
        self.go(next);
        Ok(())
    }

    /// The transition that is under way, and its progress from 0.0 to 1.0.
    pub fn transition(&self) -> Option<(Transition, f32)> {
        let Change { transition, age, .. } = self.change.as_ref()?;
        Some((*transition, *age as f32 / transition.ticks as f32 / 2.0))
    }

    /// Changes the stack now, or begins the transition to that.
    pub fn go(&mut self, next: Next<S>) {
        match next {
            Next::Stay => {}
            Next::Switch(scene) => self.top = scene,
            Next::Push(scene) => self.covered.push(std::mem::replace(&mut self.top, scene)),
            Next::Pop => {
                if let Some(uncovered) = self.covered.pop() {
                    self.top = uncovered;
                }
            }
            Next::Reset(scene) => {
                self.covered.clear();
                self.top = scene;
            }
            Next::Through(transition, next) if transition.ticks == 0 => self.go(*next),
            Next::Through(transition, next) => self.change = Some(Change { transition, age: 0, next: Some(next) }),
        }
    }

    /// The scene that updates.
    pub fn top(&self) -> &S {
        &self.top
    }

    /// The scene that updates, to change.
    pub fn top_mut(&mut self) -> &mut S {
        &mut self.top
    }

    /// Every scene from the bottom up, which is the order to draw them in.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &S> {
        self.covered.iter().chain([&self.top])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scenes_switch_push_pop_and_reset_and_the_last_one_stays() {
        let mut scenes = Scenes::new('t');
        let steps = [Next::Switch('g'), Next::Push('p'), Next::Push('o'), Next::Pop, Next::Reset('t'), Next::Pop];
        let stacks = steps.map(|next| {
            scenes.go(next);
            scenes.iter().collect::<String>()
        });
        assert_eq!(stacks, ["g", "gp", "gpo", "gp", "t", "t"]);
    }

    #[test]
    fn a_transition_holds_the_old_scene_still_and_swaps_it_when_the_screen_is_covered() {
        let mut scenes = Scenes::new(0);
        scenes.go(Next::Switch(10).through(Transition::fade().ticks(2)));
        let seen = [(); 4].map(|()| {
            scenes.update(|count| Ok(Next::Switch(*count + 1))).unwrap();
            (*scenes.top(), scenes.transition().map(|(_, progress)| progress))
        });
        assert_eq!(seen, [(0, Some(0.25)), (10, Some(0.5)), (11, Some(0.75)), (12, None)]);
        scenes.go(Next::Switch(20).through(Transition::fade().ticks(0)));
        assert_eq!((*scenes.top(), scenes.transition()), (20, None));
    }
}
