//! Tells a tap from a swipe, which is only known once the finger moves or lifts.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::sim::{Action, Input};

/// The press that is under way, if it began on a widget.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::kits::interface) struct Swipe {
    // Named, or a save could not tell a swipe at rest from none.
    grip: Option<Grip>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Grip {
    start: IVec2,
    /// How many rows it has dragged the list up. `None` while it may still be a tap.
    rows: Option<i32>,
}

pub(super) enum Gesture {
    /// Drags the list up by so many more rows.
    Scroll(i32),
    /// Moves sideways.
    Slide,
    /// Lifts, having scrolled nothing.
    Tap,
}

impl Swipe {
    pub(super) fn begin(&mut self, start: IVec2) {
        self.grip = Some(Grip { start, rows: None });
    }

    /// Where the press that is under way began.
    pub(super) fn start(self) -> Option<IVec2> {
        self.grip.map(|grip| grip.start)
    }

    pub(super) fn is_scrolling(self) -> bool {
        self.grip.is_some_and(|grip| grip.rows.is_some())
    }

    /// Whether a pointer, whose pixels are 16-bit numbers, could have made it.
    pub(in crate::kits::interface) fn is_possible(self) -> bool {
        let is_short = |number: i32| number.unsigned_abs() <= 1 << 17;
        self.grip.is_none_or(|Grip { start, rows }| [start.x, start.y, rows.unwrap_or(0)].into_iter().all(is_short))
    }

    /// Half a row of movement makes a press something other than a tap.
    pub(super) fn update(&mut self, mouse: Input, row_height: i32, scrolls: bool) -> Option<Gesture> {
        let (grip, is_held) = (self.grip.as_mut()?, mouse.held(Action::CLICK));
        let (moved, half) = (grip.start - mouse.now.pointed_pixel(), row_height / 2);
        let rows = if scrolls { (moved.y + half * moved.y.signum()) / row_height } else { 0 };
        let gesture = if rows != 0 || grip.rows.is_some() {
            Some(Gesture::Scroll(rows - grip.rows.replace(rows).unwrap_or(0)))
        } else if is_held {
            (moved.x.abs() > half).then_some(Gesture::Slide)
        } else {
            Some(Gesture::Tap)
        };
        self.grip.take_if(|_| !is_held);
        gesture
    }
}
