//! Describing an interface: its containers, and the widgets that only show something.

use super::Widget;
use super::draft::{Added, Draft};
use super::layout::BAR;
use crate::kits::interface::node::{Anchor, Kind, Rows};
use crate::sim::{Graphic, Phrase, Tick};

/// A row of icons is cut off here, which is wider than a screen.
const MOST_ICONS: u32 = 256;

/// What [`Ui::update`](crate::Ui::update) describes the interface with. Each call adds a widget to the container that
/// is being described, or else to the middle of the screen.
///
/// Text is a `&str` or a [`Phrase`], and is translated as it is drawn.
pub struct Widgets<'a> {
    pub(super) tick: &'a mut Tick,
    pub(super) draft: Draft,
}

impl Widgets<'_> {
    /// The tick that is being run, to play a sound or to load content.
    pub fn tick(&mut self) -> &mut Tick {
        self.tick
    }

    /// Whether the player pressed Cancel, and that did not just end their typing or put back what they carried. While
    /// a modal is open, it is true only inside the topmost.
    pub fn cancelled(&self) -> bool {
        self.draft.is_cancelled && self.draft.top_modal == self.draft.modal
    }

    /// Widgets one under another, all as wide as the widest.
    pub fn column(&mut self, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        self.container(Kind::Column, describe)
    }

    /// Widgets side by side, all as tall as the tallest.
    pub fn row(&mut self, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        self.container(Kind::Row, describe)
    }

    /// Widgets in cells of one size, this many to a row.
    pub fn grid(&mut self, columns: u32, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        self.container(Kind::Grid(columns.max(1)), describe)
    }

    /// A column of rows of one height. It shows up to this many, and scrolls to the others.
    pub fn list(&mut self, rows: u32, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        self.container(Kind::List(Rows { shown: rows.max(1), ..Rows::default() }), describe)
    }

    /// A column that is chosen as a whole, like a button.
    pub fn card(&mut self, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        self.container(Kind::Card, describe)
    }

    /// A column on a panel in the middle of the screen. All else is dimmed, and takes no input.
    pub fn modal(&mut self, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        self.modal_about(Phrase::new(""), describe)
    }

    /// One about another topic is another modal, and does not inherit the focus.
    pub(super) fn modal_about(&mut self, topic: Phrase, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        let added = self.draft.add(Kind::Modal, topic);
        let outer = self.draft.modal.replace(self.draft.tree.nodes[added.index].key);
        self.fill(added, describe);
        self.draft.modal = outer;
        self.widget(added).anchor(Anchor::Center).panel()
    }

    fn container(&mut self, kind: Kind, describe: impl FnOnce(&mut Widgets)) -> Widget<'_> {
        let added = self.draft.add(kind, Phrase::new(""));
        self.fill(added, describe);
        self.widget(added)
    }

    fn fill(&mut self, Added { index, .. }: Added, describe: impl FnOnce(&mut Widgets)) {
        let outer = std::mem::replace(&mut self.draft.parent, index);
        describe(self);
        (self.draft.parent, self.draft.tree.nodes[index].end) = (outer, self.draft.tree.nodes.len());
    }

    pub(super) fn widget(&mut self, added: Added) -> Widget<'_> {
        Widget { draft: &mut self.draft, added, is_changed: false }
    }

    pub(super) fn leaf(&mut self, kind: Kind, label: Phrase) -> Widget<'_> {
        let added = self.draft.add(kind, label);
        self.widget(added)
    }

    /// Text. It wraps at its own [width](Widget::width), or at that of a container that has one, or at the screen's.
    pub fn label<'p>(&mut self, text: impl Into<Phrase<'p>>) -> Widget<'_> {
        self.leaf(Kind::Label, text.into())
    }

    /// A picture: a path, or a [`Graphic`] for one frame of a sheet.
    pub fn picture(&mut self, picture: impl Into<Graphic>) -> Widget<'_> {
        self.leaf(Kind::Picture, Phrase::new("")).with_picture(Some(picture.into()))
    }

    /// A bar that is this full, from 0.0 to 1.0.
    pub fn bar(&mut self, fraction: f32) -> Widget<'_> {
        self.leaf(Kind::Bar(if fraction > 0.0 { fraction.min(1.0) } else { 0.0 }), Phrase::new("")).height(BAR.y)
    }

    /// A row of `most` icons, such as hearts, of which the first `count` are the full picture.
    pub fn icons(&mut self, full: impl Into<Graphic>, empty: impl Into<Graphic>, count: u32, most: u32) -> Widget<'_> {
        let (full, empty) = (full.into(), empty.into());
        let icons = (0..most.min(MOST_ICONS)).map(|icon| if icon < count { full } else { empty });
        self.row(|ui| icons.for_each(|icon| _ = ui.picture(icon))).gap(1)
    }

    /// Nothing, which takes the spare room of its row or column. With a size and a name, it is a place to draw in.
    pub fn space(&mut self) -> Widget<'_> {
        self.leaf(Kind::Picture, Phrase::new("")).grow()
    }
}
