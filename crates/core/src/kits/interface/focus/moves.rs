//! Directions move the focus by where the widgets are, and not by their order.

use blitpunk_raster::Region;
use glam::{IVec2, ivec2};

use super::Focus;
use super::scroll::{reveal, shift};
use crate::kits::interface::node::{Node, Nodes};

/// A pixel off to the side counts as this many straight ahead.
const SIDEWAYS_COST: i64 = 3;

impl Focus {
    /// The focus cannot stand on disabled rows at an end of a list, so the list is scrolled to show them before it leaves.
    pub(super) fn move_vertically(&mut self, nodes: &mut [Node], way: i32) {
        if let Some(list) = self.list_ending(nodes, way)
            && nodes[list].rows().is_some_and(|rows| rows.hidden()[usize::from(way > 0)])
        {
            return self.scroll(nodes, list, way);
        }
        self.step(nodes, ivec2(0, way));
        let ending = [way, -way].into_iter().find_map(|end| Some((self.list_ending(nodes, end)?, end)));
        if let (Some((list, end)), Some(on)) = (ending, self.on)
            && list != on
        {
            shift(nodes, list, i64::from(end) << 32);
            reveal(nodes, on);
        }
    }

    /// To the nearest widget that way or, with none, round to the far side.
    pub(super) fn step(&mut self, nodes: &mut [Node], way: IVec2) {
        let Some(on) = self.on else { return };
        // Left and right are a slider's own, so up and down have to lead out of a column of them.
        let aside = (way.y != 0 && nodes[on].kind.takes_sideways()).then_some(ivec2(way.y, 0));
        let nearest = |wraps| [Some(way), aside].into_iter().flatten().find_map(|way| neighbour(nodes, on, way, wraps));
        let next = nearest(false).or_else(|| nearest(true));
        if let Some(next) = next.or(Some(on).filter(|&on| way.y != 0 && nodes[on].takes_focus)) {
            self.on = Some(next);
            reveal(nodes, next);
        }
    }

    /// The list that the focus is in, if that has no further widget this way.
    fn list_ending(&self, nodes: &[Node], way: i32) -> Option<usize> {
        let (from, list) = (nodes[self.on?].region, nodes.list_of(self.on?)?);
        let mut rows = nodes[list + 1..nodes[list].end].iter();
        (!rows.any(|node| node.takes_focus && is_beyond(node.region, from, ivec2(0, way)))).then_some(list)
    }
}

fn neighbour(nodes: &[Node], on: usize, way: IVec2, wraps: bool) -> Option<usize> {
    let (list, across) = (nodes.list_of(on), way.perp().abs());
    let scored = nodes.active().filter(|&index| index != on && nodes[index].takes_focus).filter_map(|index| {
        let is_in_same_list = nodes.list_of(index) == list;
        let place = |index: usize| if is_in_same_list { nodes[index].region } else { nodes.nearest_shown(index) };
        let (from, to) = (place(on), place(index));
        let ([from_near, from_far], [near, far]) = (extent(from, across), extent(to, across));
        let aside = ((near - from_far).max(from_near - far) + 1).max(0);
        let is_candidate = is_beyond(to, from, if wraps { -way } else { way })
            && (way.y != 0 || nodes.is_shown(index) && (!wraps || aside == 0));
        let ahead = extent(if wraps { nodes.nearest_shown(index) } else { to }, way)[0];
        let leaves_list = !wraps && way.y != 0 && list.is_some() && !is_in_same_list;
        let off_center = (near + far - from_near - from_far).abs();
        let score = (leaves_list, ahead + SIDEWAYS_COST * aside, off_center, extent(nodes[index].region, way)[0]);
        is_candidate.then_some((score, index))
    });
    scored.min().map(|(_, index)| index)
}

/// Where a region starts and ends, going this way.
fn extent(region: Region, way: IVec2) -> [i64; 2] {
    let [one, other] = [region.position(), region.position() + region.size()].map(|corner| i64::from(corner.dot(way)));
    [one.min(other), one.max(other)]
}

/// Whether it starts past the middle of `from`.
fn is_beyond(region: Region, from: Region, way: IVec2) -> bool {
    2 * extent(region, way)[0] > extent(from, way).iter().sum()
}
