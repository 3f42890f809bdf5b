use serde::{Deserialize, Serialize};

/// A row of a [`Menu`](crate::Menu): a button, or a slider.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MenuItem<T> {
    /// What it says.
    pub label: String,
    /// What it says at its right end, such as a price or "On". With none, the label is centred.
    pub detail: String,
    /// What [`Menu::update`](crate::Menu::update) gives when it is used.
    pub value: T,
    /// One that is not is greyed, and the cursor skips it.
    pub enabled: bool,
    /// Where a slider stands, from 0 to its number of [steps](Self::steps).
    pub level: u32,
    pub(super) steps: u32,
}

impl<T> MenuItem<T> {
    /// A button.
    pub fn new(label: impl Into<String>, value: T) -> Self {
        MenuItem { label: label.into(), detail: String::new(), value, enabled: true, level: 0, steps: 0 }
    }

    /// With this text at its right end.
    #[must_use]
    pub fn detail(self, detail: impl Into<String>) -> Self {
        MenuItem { detail: detail.into(), ..self }
    }

    /// Greyed and skipped unless the condition holds.
    #[must_use]
    pub fn enabled_if(self, enabled: bool) -> Self {
        MenuItem { enabled, ..self }
    }

    /// A slider that stands at `level` of `steps`. Left, right and the mouse move it.
    #[must_use]
    pub fn slider(self, level: u32, steps: u32) -> Self {
        MenuItem { level: level.min(steps), steps, ..self }
    }

    /// A slider's highest level. A button has 0.
    pub fn steps(&self) -> u32 {
        self.steps
    }
}
