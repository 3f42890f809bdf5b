//! What can be said and asked of a widget once it is added.

use blitpunk_raster::Color;
use glam::ivec2;

use super::draft::{Added, Draft, Event};
use super::layout::{LARGEST, Wish};
use crate::kits::interface::focus::Use;
use crate::kits::interface::node::{Anchor, Kind, Node};
use crate::sim::{Graphic, Name, Phrase};

/// A widget that has just been added. Change its place and look, and then ask what the player did to it.
pub struct Widget<'a> {
    pub(super) draft: &'a mut Draft,
    pub(super) added: Added,
    pub(super) is_changed: bool,
}

/// Its place and size, in pixels.
impl Widget<'_> {
    /// This wide, in place of as wide as it needs to be.
    pub fn width(self, width: i32) -> Self {
        self.wishing(|wish| wish.size.x = width.clamp(0, LARGEST))
    }

    /// This tall, in place of as tall as it needs to be.
    pub fn height(self, height: i32) -> Self {
        self.wishing(|wish| wish.size.y = height.clamp(0, LARGEST))
    }

    /// With a share of the room that is left over in its row or column.
    pub fn grow(self) -> Self {
        self.wishing(|wish| wish.grows = true)
    }

    /// At this place of the screen or, inside a container, of that. It then takes no room from the others there.
    pub fn anchor(self, anchor: Anchor) -> Self {
        self.wishing(|wish| wish.anchor = Some(anchor))
    }

    /// Moved by so much from where it would be.
    pub fn offset(self, x: i32, y: i32) -> Self {
        self.wishing(|wish| wish.offset = ivec2(x.clamp(-LARGEST, LARGEST), y.clamp(-LARGEST, LARGEST)))
    }

    /// With so much room between the widgets in it.
    pub fn gap(self, gap: i32) -> Self {
        self.wishing(|wish| wish.gap = Some(gap.clamp(0, LARGEST)))
    }

    /// With so much room between its edge and the widgets in it.
    pub fn padding(self, padding: i32) -> Self {
        self.wishing(|wish| wish.padding = Some(padding.clamp(0, LARGEST)))
    }
}

/// Its look.
impl Widget<'_> {
    /// On the theme's panel.
    pub fn panel(self) -> Self {
        self.with(|node| node.has_panel = true)
    }

    /// With its text, or a bar's filling, in this colour.
    pub fn color(self, color: Color) -> Self {
        self.with(|node| node.color = Some(color))
    }

    /// With its text this many times as large.
    pub fn scale(self, scale: u8) -> Self {
        self.with(|node| node.scale = scale)
    }

    /// With a label's lines centred.
    pub fn centered(self) -> Self {
        self.with(|node| node.is_centered = true)
    }

    /// With [markup](crate::Screen::rich_text) read in its text and its tooltip.
    pub fn rich(self) -> Self {
        self.with(|node| node.is_rich = true)
    }

    /// With more text at its right end, such as a price or a slider's value.
    pub fn detail<'p>(self, text: impl Into<Phrase<'p>>) -> Self {
        let detail = self.draft.tree.keep(text.into());
        self.with(|node| node.detail = detail)
    }

    /// With text that shows beside it while it has the focus. Any widget with a tooltip can take the focus.
    pub fn tooltip<'p>(self, text: impl Into<Phrase<'p>>) -> Self {
        let tooltip = self.draft.tree.keep(text.into());
        self.with(|node| node.tooltip = tooltip)
    }

    /// With a name, by which [`Ui::region`](crate::Ui::region) finds it.
    pub fn named(self, name: impl Into<Name>) -> Self {
        let name = name.into();
        self.with(|node| node.name = name)
    }
}

/// What the player can do to it, and has done.
impl Widget<'_> {
    /// Greyed and of no use, with all that is in it, unless the condition holds.
    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        self.added.event = self.added.event.filter(|_| is_enabled);
        self.with(|node| node.is_disabled = !is_enabled)
    }

    /// With the focus when the interface, its page or its modal opens. A field then takes typing at once.
    pub fn first_focus(self) -> Self {
        self.wishing(|wish| wish.wants_first_focus = true)
    }

    /// Taking the focus now, if the condition holds.
    pub fn focus_if(self, condition: bool) -> Self {
        self.wishing(|wish| wish.wants_focus |= condition)
    }

    /// Able to be dragged, or picked up by Confirm or a tap. The widget that it is [dropped](Self::dropped) on is given
    /// this number. It is then [chosen](Self::chosen) by putting it down on itself, as a double click does.
    pub fn draggable(self, number: usize) -> Self {
        self.with(|node| node.cargo = Some(number))
    }

    /// Makes it take drops, and gives the number of the widget that was dropped on it on this tick.
    pub fn dropped(&mut self) -> Option<usize> {
        self.draft.tree.nodes[self.added.index].takes_drops = true;
        if let Some(Use::Drop(number)) = self.used() { Some(number) } else { None }
    }

    /// Whether it was clicked, tapped or confirmed on this tick.
    pub fn chosen(&self) -> bool {
        self.used() == Some(Use::Chosen)
    }

    /// Whether the player changed its value on this tick.
    pub fn changed(&self) -> bool {
        self.is_changed
    }

    /// Whether it has the focus, which also follows the mouse.
    pub fn is_focused(&self) -> bool {
        self.added.is_focused
    }
}

impl Widget<'_> {
    pub(super) fn used(&self) -> Option<Use> {
        if let Some(Event::Used(used)) = self.added.event { Some(used) } else { None }
    }

    pub(super) fn with_picture(self, picture: Option<Graphic>) -> Self {
        let picture = picture.map(|picture| self.draft.tree.keep_picture(picture));
        self.with(|node| node.picture = picture)
    }

    /// Shows a value beside its label, in this much room.
    pub(super) fn control(self, kind: Kind, width: i32, is_changed: bool) -> Self {
        Widget { is_changed, ..self.with(|node| node.kind = kind).wishing(|wish| wish.control = width.min(LARGEST)) }
    }

    fn with(self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.draft.tree.nodes[self.added.index]);
        self
    }

    fn wishing(self, change: impl FnOnce(&mut Wish)) -> Self {
        change(&mut self.draft.wishes[self.added.index]);
        self
    }
}
