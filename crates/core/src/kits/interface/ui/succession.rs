//! Hands the focus, a drag and the lists' scrolling on from one tick's widgets to the next's.

use super::Ui;
use super::layout::Wish;
use super::tree::Tree;
use crate::kits::interface::focus::{Carry, reveal, shift};
use crate::kits::interface::line_edit::LineEdit;
use crate::kits::interface::node::{Kind, Nodes};

impl Ui {
    /// Says whether the focus has had to go to another widget.
    pub(super) fn succeed(&mut self, old: &Tree, wishes: &[Wish], is_reopened: bool, tooltip_ticks: u32) -> bool {
        for (list, rows) in old.nodes.iter().enumerate().filter_map(|(list, node)| Some((list, node.rows()?))) {
            if let Some(list) = (rows.first > 0).then(|| self.tree.find(old.identity(list))).flatten() {
                shift(&mut self.tree.nodes, list, rows.first.into());
            }
        }
        let (nodes, active) = (&self.tree.nodes, self.tree.nodes.active());
        let successor = |index: usize| self.tree.find(old.identity(index));
        let is_open = |index: &usize| active.contains(index) && nodes[*index].takes_focus;
        self.focus.carry = self.focus.carry.and_then(|carry| {
            let from = successor(carry.from).filter(is_open)?;
            (nodes[from].cargo == old.nodes[carry.from].cargo).then_some(Carry { from, ..carry })
        });

        let open = || active.clone().filter(is_open);
        let is_new = |index: usize| is_reopened || old.find(self.tree.identity(index)).is_none();
        let starts_over = open().any(|index| wishes[index].wants_first_focus && is_new(index));
        let was_on = self.focus.on.filter(|_| !starts_over);
        let kept = was_on.and_then(successor).filter(is_open);
        self.beneath.retain_mut(|index| successor(*index).map(|now| *index = now).is_some());
        self.beneath.extend(self.focus.on.and_then(successor).filter(|index| !active.contains(index)));
        let uncovered = self.beneath.iter().copied().rfind(|index| is_open(index) && !starts_over);
        self.beneath.retain(|index| !active.contains(index));
        // A widget that has gone hands on to the nearest, unless those around it have gone too: that is another page.
        let nearest = || {
            let (was_on, from) = (was_on?, old.nodes[was_on?].region);
            let takes_focus = |index: &usize| old.nodes[*index].takes_focus;
            let around = [(0..was_on).rfind(takes_focus), (was_on + 1..old.nodes.len()).find(takes_focus)];
            around.into_iter().flatten().filter_map(successor).find(is_open)?;
            open().min_by_key(|&index| nodes[index].region.position().manhattan_distance(from.position()))
        };
        let asked = open().rfind(|&index| wishes[index].wants_focus);
        let first = || open().find(|&index| wishes[index].wants_first_focus).or_else(|| open().next());
        let on = asked.or(kept).or(uncovered).or_else(nearest).or_else(first);

        self.editing = self.editing.filter(|_| on == kept && on.is_some_and(|on| nodes[on].kind == Kind::Field));
        if on.is_some_and(|on| {
            (Some(on) != kept || asked.is_some()) && nodes[on].kind == Kind::Field && wishes[on].wants_first_focus
        }) {
            self.editing.get_or_insert(LineEdit::at_end());
        }
        self.focus.on = on;
        if let Some(on) = on.filter(|_| on != kept) {
            self.focus.is_sliding = false;
            self.tooltip_wait = (!self.hands.ignores_keys).then_some(tooltip_ticks);
            reveal(&mut self.tree.nodes, on);
        }
        on != kept
    }
}
