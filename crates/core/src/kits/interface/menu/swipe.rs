//! Tells a tap on a menu from a swipe, which is only known once the finger moves or lifts.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::sim::{Action, Input};

/// The press that is under way, if it began on the menu.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Swipe(Option<Grip>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Grip {
    start: IVec2,
    /// How many rows it has dragged the list up. `None` while it may still be a tap.
    rows: Option<i32>,
}

pub(super) enum Gesture {
    /// Drags the list up by so many more rows.
    Scroll(i32),
    /// Moves sideways from this pixel.
    Slide(IVec2),
    /// Lifts, having come down on this pixel and scrolled nothing.
    Tap(IVec2),
}

impl Swipe {
    pub(super) fn begin(&mut self, start: IVec2) {
        self.0 = Some(Grip { start, rows: None });
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    /// Whether a pointer, whose pixels are 16-bit numbers, could have made it.
    pub(super) fn is_possible(self) -> bool {
        let is_short = |number: i32| number.unsigned_abs() <= 1 << 17;
        self.0.is_none_or(|Grip { start, rows }| [start.x, start.y, rows.unwrap_or(0)].into_iter().all(is_short))
    }

    /// Half a row of movement makes a press something other than a tap.
    pub(super) fn update(&mut self, mouse: Input, row_height: i32, scrolls: bool) -> Option<Gesture> {
        let (grip, is_held) = (self.0.as_mut()?, mouse.held(Action::CLICK));
        let (moved, half) = (grip.start - mouse.now.pointed_pixel(), row_height / 2);
        let rows = if scrolls { (moved.y + half * moved.y.signum()) / row_height } else { 0 };
        let gesture = if rows != 0 || grip.rows.is_some() {
            Some(Gesture::Scroll(rows - grip.rows.replace(rows).unwrap_or(0)))
        } else if is_held {
            (moved.x.abs() > half).then_some(Gesture::Slide(grip.start))
        } else {
            Some(Gesture::Tap(grip.start))
        };
        self.0.take_if(|_| !is_held);
        gesture
    }
}
