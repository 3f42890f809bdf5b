//! Keeps a press that was meant for one screen from counting on the next.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::page::PageKind;
use crate::sim::{Action, Tick};

/// Nobody reads a new screen and answers it sooner than this.
const REACTION_SECONDS: f32 = 0.2;
const DOUBLE_CLICK_SECONDS: f32 = 0.5;
/// How many pixels apart the two halves of a double click or a double tap can be.
const DOUBLE_CLICK_REACH: i32 = 8;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Guard {
    /// The ticks left in which Confirm and every click are ignored.
    reaction: u32,
    /// The ticks left in which a click near `pointer` is ignored. With no pointer, any click is.
    double_click: u32,
    pointer: Option<IVec2>,
}

impl Guard {
    /// For a screen that appears on this tick.
    pub(super) fn new(tick: &Tick) -> Self {
        let frame = tick.player(0).now;
        let pointer = frame.pointer.map(|_| frame.pointed_pixel());
        Guard { reaction: tick.seconds(REACTION_SECONDS), pointer, ..Guard::after_other_screen(tick) }
    }

    /// For when the game comes back from a screen that it does not see, such as the options or the menu of games.
    pub(super) fn after_other_screen(tick: &Tick) -> Self {
        Guard { reaction: 0, double_click: tick.seconds(DOUBLE_CLICK_SECONDS), pointer: None }
    }

    /// Hides this tick's stray presses, by making them look as if they began earlier.
    pub(super) fn update(&mut self, page: Option<PageKind>, tick: &mut Tick) {
        // Up is the usual key for a save point, and a second press would take its list round to the last row.
        let is_opened_by_up = page == Some(PageKind::Save);
        if tick.pressed(Action::DOWN) || tick.pressed(Action::UP) && !is_opened_by_up {
            self.reaction = 0;
        }
        let pointer = tick.player(0).now.pointed_pixel();
        let is_near = self.pointer.is_none_or(|first| (first - pointer).abs().max_element() <= DOUBLE_CLICK_REACH);
        let hidden = match *self {
            Guard { reaction: 1.., .. } if is_opened_by_up => {
                Action::CONFIRM.mask() | Action::CLICK.mask() | Action::UP.mask()
            }
            Guard { reaction: 1.., .. } => Action::CONFIRM.mask() | Action::CLICK.mask(),
            Guard { double_click: 1.., .. } if is_near => Action::CLICK.mask(),
            _ => 0,
        };
        // However long someone clicks on in one place, that is no answer to a question.
        if matches!(page, Some(PageKind::Question(_)))
            && is_near
            && self.double_click > 0
            && tick.pressed(Action::CLICK)
        {
            self.double_click = tick.seconds(DOUBLE_CLICK_SECONDS);
        }
        for (before, now) in tick.timeline.before.iter_mut().zip(&tick.frames) {
            before.held |= now.held & hidden;
        }
        (self.reaction, self.double_click) = (self.reaction.saturating_sub(1), self.double_click.saturating_sub(1));
    }
}
