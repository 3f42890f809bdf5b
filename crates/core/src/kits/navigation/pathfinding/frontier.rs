//! The cells that a search has come to, and the queue of those that it has yet to leave.

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use super::walls::within_limits;

/// Estimates that differ by less than this share a bucket. It is less than any step, so a search with no goal takes
/// each cell once. One with a goal may take a cell again, which is far cheaper than keeping a heap in order.
const BUCKET_WIDTH: u32 = 256;
const BUCKETS: u32 = u64::BITS;

/// Room for this many nodes is made at once, so that play on a map of usual size never asks for more.
const MOST_NODES_RESERVED: usize = 1 << 16;

/// How many ways there are of coming to a cell: a jump has one of four ways and one of four sides.
const ARRIVALS: u8 = 16;

pub(super) const NO_NODE: u32 = u32::MAX;

/// One way of getting to a cell. A cheaper way is another node.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Node {
    cell: [u16; 2],
    pub(super) cost: u32,
    /// The cost, and at least what is still to pay.
    pub(super) estimate: u32,
    pub(super) parent: u32,
    next_in_bucket: u32,
    /// How it was come to, in terms that the kind of search chooses.
    pub(super) arrival: u8,
}

impl Node {
    pub(super) fn cell(&self) -> IVec2 {
        ivec2(self.cell[0].into(), self.cell[1].into())
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Frontier {
    size: IVec2,
    nodes: Vec<Node>,
    /// A ring of the first nodes of the buckets from `bucket` on. The last also holds all that lie beyond it.
    heads: Vec<u32>,
    /// A bit for each bucket of the ring that has a node.
    filled: u64,
    bucket: u32,
    #[serde(skip)]
    cheapest: Cheapest,
}

/// The complement of the lowest cost to each cell, so that memory fresh from the system means "never reached".
///
/// It only repeats what the nodes say, so a snapshot leaves it out and [`Frontier::resume`] makes it again.
#[derive(Debug, Default)]
struct Cheapest(Vec<u32>);

impl Clone for Cheapest {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Frontier {
    /// Starts afresh from one cell of a ground of `size`.
    pub(super) fn begin(&mut self, size: IVec2, cell: IVec2, estimate: u32) {
        self.clear();
        self.size = size;
        self.resume();
        self.heads.resize(BUCKETS as usize, NO_NODE);
        self.bucket = estimate / BUCKET_WIDTH;
        self.offer(cell, 0, NO_NODE, 0, || estimate);
    }

    /// Whether it was begun on a ground of this size.
    pub(super) fn covers(&self, size: IVec2) -> bool {
        self.size == size
    }

    /// Whether it has been begun, and has this node.
    pub(super) fn has(&self, id: u32) -> bool {
        !self.heads.is_empty() && (id as usize) < self.nodes.len()
    }

    /// Whether it is as searching could have left it: each index finds something, and no chain of nodes is a loop.
    pub(super) fn is_sound(&self) -> bool {
        let is_sound = |(id, node): (u32, &Node)| {
            node.cell().cmplt(self.size).all()
                && node.arrival < ARRIVALS
                && (node.parent < id || node.parent == NO_NODE)
        };
        self.size == within_limits(self.size)
            && self.bucket <= u32::MAX / BUCKET_WIDTH + BUCKETS
            && (0..).zip(&self.nodes).all(is_sound)
            && [0, BUCKETS as usize].contains(&self.heads.len())
            && self.filled_buckets() == Some(self.filled)
    }

    /// The bits of the buckets that have a node, unless one lists a node that is missing or already listed.
    fn filled_buckets(&self) -> Option<u64> {
        let (mut is_listed, mut filled) = (vec![false; self.nodes.len()], 0);
        for (slot, mut id) in self.heads.iter().copied().enumerate() {
            while id != NO_NODE {
                *is_listed.get_mut(id as usize).filter(|is_listed| !**is_listed)? = true;
                (id, filled) = (self.nodes[id as usize].next_in_bucket, filled | 1 << slot);
            }
        }
        Some(filled)
    }

    /// Makes what a snapshot leaves out.
    pub(super) fn resume(&mut self) {
        let cells = self.size.element_product() as usize;
        if self.cheapest.0.len() < cells {
            self.nodes.reserve(MOST_NODES_RESERVED.min(4 * cells));
            self.cheapest.0 = vec![0; cells];
            for node in &self.nodes {
                self.cheapest.0[index(self.size, node.cell())] = !node.cost;
            }
        }
    }

    /// Forgets everything but keeps the memory, in time that follows the search's size and not the map's.
    pub(super) fn clear(&mut self) {
        for node in self.nodes.drain(..) {
            if let Some(cheapest) = self.cheapest.0.get_mut(index(self.size, node.cell())) {
                *cheapest = 0;
            }
        }
        self.heads.clear();
        self.filled = 0;
    }

    /// Queues `cell` if no way to it that is as cheap is known. `remaining` is the least that is then still to pay.
    #[inline(always)]
    pub(super) fn offer(&mut self, cell: IVec2, cost: u32, parent: u32, arrival: u8, remaining: impl FnOnce() -> u32) {
        let cheapest = &mut self.cheapest.0[index(self.size, cell)];
        if !cost > *cheapest {
            *cheapest = !cost;
            let (cell, estimate) = ([cell.x as u16, cell.y as u16], cost.saturating_add(remaining()));
            let next_in_bucket = self.file(self.nodes.len() as u32, estimate);
            self.nodes.push(Node { cell, cost, estimate, parent, next_in_bucket, arrival });
        }
    }

    /// Whether a way to `cell` that costs less than `cost` is known.
    #[inline]
    pub(super) fn knows_cheaper(&self, cell: IVec2, cost: u32) -> bool {
        self.cheapest.0[index(self.size, cell)] > !cost
    }

    /// Whether every known way to `cell` costs more than `cost`.
    #[inline]
    pub(super) fn would_improve(&self, cell: IVec2, cost: u32) -> bool {
        self.cheapest.0[index(self.size, cell)] < !cost
    }

    /// Puts a node first in its bucket, and returns the one that was.
    #[inline]
    fn file(&mut self, id: u32, estimate: u32) -> u32 {
        let slot = (estimate / BUCKET_WIDTH).min(self.bucket + BUCKETS - 1) % BUCKETS;
        self.filled |= 1 << slot;
        std::mem::replace(&mut self.heads[slot as usize], id)
    }

    /// Takes a node from the lowest bucket, passing over those whose estimate is not below `limit`.
    #[inline]
    pub(super) fn pop(&mut self, limit: u32) -> Option<(u32, Node)> {
        while self.filled != 0 {
            self.bucket += self.filled.rotate_right(self.bucket % BUCKETS).trailing_zeros();
            if self.bucket > limit / BUCKET_WIDTH {
                break;
            }
            let slot = self.bucket % BUCKETS;
            let id = self.heads[slot as usize];
            let node = self.nodes[id as usize];
            self.heads[slot as usize] = node.next_in_bucket;
            self.filled ^= u64::from(node.next_in_bucket == NO_NODE) << slot;
            if node.estimate >= limit || self.cheapest.0[index(self.size, node.cell())] != !node.cost {
                continue;
            }
            if node.estimate / BUCKET_WIDTH <= self.bucket {
                return Some((id, node));
            }
            self.nodes[id as usize].next_in_bucket = self.file(id, node.estimate);
        }
        None
    }

    pub(super) fn cost(&self, id: u32) -> u32 {
        self.nodes[id as usize].cost
    }

    /// The cells from a node back to the start.
    pub(super) fn way_back(&self, id: u32) -> impl Iterator<Item = IVec2> {
        std::iter::successors(self.nodes.get(id as usize), |node| self.nodes.get(node.parent as usize)).map(Node::cell)
    }
}

#[inline]
pub(super) fn index(size: IVec2, cell: IVec2) -> usize {
    (cell.y * size.x + cell.x) as usize
}
