//! An interface while it is being described.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::layout::Wish;
use super::tree::{Identity, Tree};
use crate::kits::interface::focus::{Hands, Use};
use crate::kits::interface::line_edit::LineEdit;
use crate::kits::interface::node::{Kind, Node};
use crate::sim::Phrase;

/// The tree that is being described.
pub(super) struct Draft {
    pub(super) tree: Tree,
    /// One for each node.
    pub(super) wishes: Vec<Wish>,
    pub(super) hands: Hands,
    /// The focused widget and what was done to it, until it is described.
    pub(super) focused: Option<(Identity, Option<Event>)>,
    pub(super) editing: Option<LineEdit>,
    pub(super) is_cancelled: bool,
    pub(super) is_reopened: bool,
    /// The key of the modal that took the input.
    pub(super) top_modal: Option<u32>,
    pub(super) parent: usize,
    /// The key of the modal that is being described.
    pub(super) modal: Option<u32>,
    modals: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Used(Use),
    /// A field is being typed in. A click has how far into the field it was, and the field's width.
    Typing {
        click: Option<[i32; 2]>,
    },
}

/// A node that has just been added, and what the player is doing to it.
#[derive(Clone, Copy)]
pub(super) struct Added {
    pub(super) index: usize,
    pub(super) is_focused: bool,
    pub(super) event: Option<Event>,
}

impl Draft {
    pub(super) fn new(mut tree: Tree, mut wishes: Vec<Wish>, hands: Hands) -> Self {
        tree.nodes.push(Node::default());
        wishes.push(Wish::default());
        let (focused, editing, is_cancelled, is_reopened, top_modal, parent, modal, modals) = Default::default();
        Draft { tree, wishes, hands, focused, editing, is_cancelled, is_reopened, top_modal, parent, modal, modals }
    }

    /// A widget is known by its modal, its kind and its untranslated label, so it keeps the focus as others come and go.
    pub(super) fn add(&mut self, kind: Kind, label: Phrase) -> Added {
        let (parent, modal) =
            if kind == Kind::Modal { (0, self.modals) } else { (self.parent, self.modal.unwrap_or(0)) };
        self.modals += u32::from(kind == Kind::Modal);
        let seed = u64::from(modal) << 8 | u64::from(kind.number());
        let (index, key) = (self.tree.nodes.len(), xxh3_64_with_seed(label.key.as_bytes(), seed) as u32);
        let label = self.tree.keep(label);
        self.tree.nodes.push(Node { kind, key, parent, end: index + 1, label, ..Node::default() });
        self.wishes.push(Wish::default());
        let focused = self.focused.take_if(|(identity, _)| {
            let is_it = (identity.key, identity.twins_before) == (key, 0);
            identity.twins_before -= usize::from(identity.key == key && !is_it);
            is_it
        });
        Added { index, is_focused: focused.is_some(), event: focused.and_then(|(_, event)| event) }
    }
}
