//! Lists scroll by whole rows.

use glam::ivec2;

use super::Focus;
use crate::kits::interface::node::{Kind, Node, Nodes};

impl Focus {
    /// A focus in the list keeps to the nearest widget that shows. While none does, it stays where it was.
    pub(super) fn scroll(&mut self, nodes: &mut [Node], list: usize, rows: i32) {
        shift(nodes, list, rows.into());
        let within = list + 1..nodes[list].end;
        let Some(from) = self.on.filter(|on| within.contains(on)).map(|on| nodes[on].region) else { return };
        let shown = within.filter(|&index| nodes[index].takes_focus && nodes.is_shown(index));
        let distance =
            |&index: &usize| (nodes[index].region.y.abs_diff(from.y), nodes[index].region.x.abs_diff(from.x));
        self.on = shown.min_by_key(distance).or(self.on);
    }
}

/// Scrolls a list down by so many rows, or as far as it goes.
pub(in crate::kits::interface) fn shift(nodes: &mut [Node], list: usize, by: i64) {
    let end = nodes[list].end;
    let Kind::List(rows) = &mut nodes[list].kind else { return };
    let first = (i64::from(rows.first) + by).clamp(0, (rows.count - rows.shown).into()) as u32;
    let offset = ivec2(0, (std::mem::replace(&mut rows.first, first) as i32 - first as i32) * rows.height);
    let mut index = list + 1;
    while index < end {
        // A modal that a row has opened stays in the middle of the screen.
        if nodes[index].kind == Kind::Modal {
            index = nodes[index].end;
        } else {
            nodes[index].region = nodes[index].region.moved(offset);
            index += 1;
        }
    }
}

/// Scrolls the lists that a node is in, no further than it takes to show it.
pub(in crate::kits::interface) fn reveal(nodes: &mut [Node], index: usize) {
    let mut inner = index;
    while let Some(list) = nodes.list_of(nodes[inner].parent).filter(|&list| list < inner) {
        let rows = nodes[list].rows().unwrap_or_default();
        let row = i64::from((nodes[index].region.y - nodes[list].region.y).div_euclid(rows.height));
        let by = row.min((row + 1 - i64::from(rows.shown)).max(0));
        if by != 0 {
            shift(nodes, list, by);
        }
        inner = list;
    }
}
