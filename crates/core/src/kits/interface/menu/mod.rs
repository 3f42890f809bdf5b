//! Menus and text fields: state that keys, a pad or the mouse change. The view has a stock look for them.

mod field;
mod item;
mod repeat;
#[cfg(test)]
mod tests;

use blitpunk_raster::Region;
use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

pub use self::field::TextField;
pub use self::item::MenuItem;
pub use self::repeat::Repeat;
use crate::sim::{Action, Input, Tick};

/// A column of items, each with a value of the game's own type. Any player's directions move through it, and so does
/// the mouse. [`Screen::menu`](crate::Screen::menu) draws it.
///
/// ```
/// # use blitpunk::prelude::*;
/// #[derive(Clone, Serialize, Deserialize)]
/// enum Choice { Play, Quit }
///
/// let mut menu = Menu::at(ivec2(160, 90)).item("Play", Choice::Play).item("Quit", Choice::Quit);
/// let mut update = |tick: &mut Tick| {
///     if let Some(Choice::Quit) = menu.update(tick) {
///         tick.quit();
///     }
/// };
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Menu<T> {
    items: Vec<MenuItem<T>>,
    top_center: IVec2,
    row_size: IVec2,
    most_rows: u32,
    selected: u32,
    first_shown: u32,
    repeat: Repeat,
    /// Whether the mouse button went down on the selected slider, and is still down.
    dragging: bool,
}

impl<T> Menu<T> {
    /// An empty menu with the middle of its top edge on this back-buffer pixel.
    pub fn at(top_center: IVec2) -> Self {
        Menu {
            items: Vec::new(),
            top_center,
            row_size: ivec2(120, 14),
            most_rows: u32::MAX,
            selected: 0,
            first_shown: 0,
            repeat: Repeat::default(),
            dragging: false,
        }
    }

    /// With rows of this size, in place of 120×14.
    #[must_use]
    pub fn row_size(mut self, width: i32, height: i32) -> Self {
        self.row_size = ivec2(width, height).max(IVec2::ONE);
        self
    }

    /// Showing no more than this many rows, and scrolling to the others.
    #[must_use]
    pub fn scrolling(mut self, rows: u32) -> Self {
        self.most_rows = rows.max(1);
        self.scroll_to_selection();
        self
    }

    /// With one more item, which is a plain button.
    #[must_use]
    pub fn item(self, label: impl Into<String>, value: T) -> Self {
        self.with(MenuItem::new(label, value))
    }

    /// With one more item of any kind.
    #[must_use]
    pub fn with(mut self, item: MenuItem<T>) -> Self {
        self.items.push(item);
        if !self.items[self.selected as usize].enabled {
            self.step(1);
        }
        self
    }

    /// Every item, from the top.
    pub fn items(&self) -> &[MenuItem<T>] {
        &self.items
    }

    /// Every item, to change its label, its detail or its level.
    pub fn items_mut(&mut self) -> &mut [MenuItem<T>] {
        &mut self.items
    }

    /// The item that the cursor is on. A menu with no enabled item has none.
    pub fn selected(&self) -> Option<&MenuItem<T>> {
        self.items.get(self.selected as usize).filter(|item| item.enabled)
    }

    /// Puts the cursor on the enabled item with this value, if there is one.
    pub fn select(&mut self, value: &T)
    where
        T: PartialEq,
    {
        if let Some(index) = self.items.iter().position(|item| item.enabled && item.value == *value) {
            self.selected = index as u32;
            self.scroll_to_selection();
        }
    }

    /// The pixels that the rows cover.
    pub fn region(&self) -> Region {
        let size = self.row_size * ivec2(1, self.shown() as i32);
        Region::at(self.top_center - ivec2(size.x / 2, 0), size)
    }

    /// Each item that shows, with its pixels and whether it is selected: for a game that draws the menu itself.
    pub fn rows(&self) -> impl Iterator<Item = (&MenuItem<T>, Region, bool)> {
        let shown = self.first_shown..self.first_shown + self.shown();
        shown.filter_map(|index| {
            let item = self.items.get(index as usize)?;
            Some((item, self.row(index), item.enabled && index == self.selected))
        })
    }

    /// Moves the cursor by this tick's input. Gives the value of an item that was chosen, or of a slider that moved.
    pub fn update(&mut self, tick: &mut Tick) -> Option<T>
    where
        T: Clone,
    {
        let (before, mouse, step) = (self.selected, tick.player(0), self.repeat.update(tick));
        self.dragging &= mouse.held(Action::CLICK);
        let hovered = self.follow_mouse(mouse);
        if step.y != 0 || !self.items.get(self.selected as usize)?.enabled {
            self.step(if step.y < 0 { -1 } else { 1 });
        }
        if self.selected != before {
            tick.play(tick.theme.move_sound);
        }
        let clicked = hovered && mouse.pressed(Action::CLICK);
        let track = slider_track(self.row(self.selected));
        let item = self.items.get_mut(self.selected as usize).filter(|item| item.enabled)?;
        let (used, sound) = match item.steps {
            0 => (clicked || tick.pressed(Action::CONFIRM), tick.theme.choose_sound),
            steps => {
                self.dragging |= clicked && mouse.now.pointed_pixel().x >= track.x - self.row_size.y / 2;
                let pointed =
                    i64::from(mouse.now.pointed_pixel().x - track.x) * i64::from(steps) + i64::from(track.width / 2);
                let level = match self.dragging {
                    true => pointed / i64::from(track.width.max(1)),
                    false => i64::from(item.level) + i64::from(step.x),
                };
                let level = level.clamp(0, steps.into()) as u32;
                (std::mem::replace(&mut item.level, level) != level, tick.theme.move_sound)
            }
        };
        used.then(|| {
            tick.play(sound);
            item.value.clone()
        })
    }

    /// Whether items are hidden above, and below.
    pub(crate) fn hidden(&self) -> [bool; 2] {
        [self.first_shown > 0, self.first_shown + self.shown() < self.items.len() as u32]
    }

    fn shown(&self) -> u32 {
        self.most_rows.min(self.items.len() as u32)
    }

    fn row(&self, index: u32) -> Region {
        let down = (index as i32 - self.first_shown as i32) * self.row_size.y;
        Region::at(self.region().position() + ivec2(0, down), self.row_size)
    }

    /// Says whether the pointer is on an item. One that lies still does not fight the keys for the cursor.
    fn follow_mouse(&mut self, mouse: Input) -> bool {
        if self.dragging {
            return false;
        }
        if mouse.wheel() != 0 {
            let last = self.items.len() as u32 - self.shown();
            self.first_shown = self.first_shown.saturating_add_signed(-mouse.wheel()).min(last);
            self.selected =
                self.selected.min((self.first_shown + self.shown()).saturating_sub(1)).max(self.first_shown);
        }
        let row = self.rows().position(|(item, row, _)| item.enabled && row.contains(mouse.now.pointed_pixel()));
        if let Some(row) = row.filter(|_| mouse.pointer_moved() || mouse.pressed(Action::CLICK)) {
            self.selected = self.first_shown + row as u32;
        }
        row.is_some()
    }

    /// To the next enabled item that way, round the ends.
    fn step(&mut self, way: i32) {
        let count = self.items.len() as i32;
        let mut others = (1..=count).map(|distance| (self.selected as i32 + way * distance).rem_euclid(count));
        if let Some(index) = others.find(|&index| self.items[index as usize].enabled) {
            self.selected = index as u32;
            self.scroll_to_selection();
        }
    }

    fn scroll_to_selection(&mut self) {
        self.first_shown = self.first_shown.max((self.selected + 1).saturating_sub(self.most_rows)).min(self.selected);
    }
}

/// Where in its row a slider's knob travels.
pub(crate) fn slider_track(row: Region) -> Region {
    Region::new(row.x + row.width / 2, row.y + row.height / 2 - 2, row.width / 2 - 8, 4)
}
