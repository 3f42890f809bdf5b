use blitpunk_content::Result;
use serde::{Deserialize, Serialize};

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
}

/// What follows a scene's update.
#[derive(Debug)]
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
}

impl<S> Scenes<S> {
    /// A stack of one.
    pub fn new(first: S) -> Self {
        Scenes { covered: Vec::new(), top: first }
    }

    /// Updates the top scene, and then does what it answers.
    pub fn update(&mut self, update: impl FnOnce(&mut S) -> Result<Next<S>>) -> Result {
        let next = update(&mut self.top)?;
        self.go(next);
        Ok(())
    }

    /// Changes the stack at once.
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
}
