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
    pub(super) had_modal: bool,
    pub(super) parent: usize,
    pub(super) is_in_modal: bool,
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
        let (focused, editing, is_cancelled, had_modal, parent, is_in_modal) = Default::default();
        Draft { tree, wishes, hands, focused, editing, is_cancelled, had_modal, parent, is_in_modal }
    }

    /// A widget is known by its container and its untranslated label, so it keeps the focus as others come and go.
    pub(super) fn add(&mut self, kind: Kind, label: Phrase) -> Added {
        self.add_keyed(kind, label, self.parent, 0)
    }

    /// Gives the container that was being described, and the new one.
    pub(super) fn open(&mut self, kind: Kind) -> (usize, Added) {
        let added = if kind == Kind::Modal {
            self.add_keyed(kind, Phrase::new(""), 0, 0)
        } else {
            self.wishes[self.parent].containers += 1;
            self.add_keyed(kind, Phrase::new(""), self.parent, self.wishes[self.parent].containers)
        };
        (std::mem::replace(&mut self.parent, added.index), added)
    }

    fn add_keyed(&mut self, kind: Kind, label: Phrase, parent: usize, salt: u32) -> Added {
        let seed = u64::from(self.tree.nodes[parent].key) << 32 | u64::from(salt) << 5 | u64::from(kind.number());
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
