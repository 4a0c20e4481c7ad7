//! Dijkstra's search over the tiles, a tile at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::Route;
use crate::geom::{Cell, Direction, Grid};
use crate::level::Links;
use crate::sim::Terrain;

/// What it costs to enter a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Toll {
    pub price: u16,
    /// Nothing stands on it, so a tank may cross it, or pass its corner, on the diagonal.
    pub is_open: bool,
    /// The way that a belt on it runs.
    pub drift: Option<Direction>,
}

impl Toll {
    pub const fn open(price: u16) -> Self {
        Self { price, is_open: true, drift: None }
    }

    pub const fn obstructed(price: u16) -> Self {
        Self { price, is_open: false, drift: None }
    }
}

/// The lengths of a straight and a diagonal step, in whole numbers: 7 / 5 is nearly √2.
const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;
const THROUGH: u32 = 1;
/// How many times as much a step against a belt costs.
const UPSTREAM: u32 = 6;

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
struct Node {
    /// The search that wrote this node. A new search clears nothing, so a short one is cheap.
    stamp: u32,
    cost: u32,
    toll: Option<Toll>,
    /// The step toward the origin. It is no step at all where that is through a teleporter.
    back: (i8, i8),
    origin: u16,
}

#[derive(Clone, serde::Serialize)]
pub(crate) struct Search {
    nodes: Grid<Node>,
    #[serde(skip)]
    links: Arc<Links>,
    /// Whether tanks will drive toward its origins, and not away from them.
    is_inward: bool,
    stamp: u32,
    #[serde(serialize_with = "in_order")]
    frontier: BinaryHeap<Reverse<(u32, Cell)>>,
    effort: usize,
}

/// How a heap is laid out is the standard library's business, and must not change a hash.
fn in_order<S: serde::Serializer>(
    heap: &BinaryHeap<Reverse<(u32, Cell)>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(heap.clone().into_sorted_vec())
}

impl Search {
    pub fn over(terrain: &Terrain) -> Self {
        Self {
            nodes: terrain.tiles().map(|_| Node::default()),
            links: Arc::clone(terrain.links()),
            is_inward: false,
            stamp: 1,
            frontier: BinaryHeap::new(),
            effort: 0,
        }
    }

    pub fn inward(self) -> Self {
        Self { is_inward: true, ..self }
    }

    /// Starts again. Each origin has a label, which the tiles nearest to it inherit.
    pub fn restart(&mut self, origins: impl IntoIterator<Item = (u16, Cell)>) {
        self.stamp += 1;
        self.frontier.clear();
        let toll = Some(Toll::open(0));
        for (origin, cell) in origins {
            if let Some(node) = self.nodes.get_mut(cell) {
                *node = Node { stamp: self.stamp, cost: 0, toll, back: (0, 0), origin };
                self.frontier.push(Reverse((0, cell)));
            }
        }
    }

    /// Settles the cheapest tile that is left. `toll` is `None` where there is no way through.
    pub fn settle(&mut self, toll: &impl Fn(Cell) -> Option<Toll>) -> Option<Cell> {
        let cell = loop {
            let Reverse((cost, cell)) = self.frontier.pop()?;
            if cost == self.nodes[cell].cost {
                break cell;
            }
        };
        self.effort = self.effort.wrapping_add(1);
        let is_open = |toll: Option<Toll>| toll.is_some_and(|toll| toll.is_open);
        let sides = cell.sides().map(|side| (side, self.toll_of(side, toll)));
        for (index, &(side, side_toll)) in sides.iter().enumerate() {
            self.relax(cell, side, side_toll, STRAIGHT);
            let (next, next_toll) = sides[(index + 1) % 4];
            if is_open(side_toll) && is_open(next_toll) && is_open(self.nodes[cell].toll) {
                let corner = side.offset(next.x - cell.x, next.y - cell.y);
                let corner_toll = self.toll_of(corner, toll).filter(|toll| toll.is_open);
                self.relax(cell, corner, corner_toll, DIAGONAL);
            }
        }
        if let Some(&partner) = self.links.get(&cell) {
            let partner_toll = self.toll_of(partner, toll);
            self.relax(cell, partner, partner_toll, THROUGH);
        }
        Some(cell)
    }

    /// The way to the cheapest tile that passes the test, among the `limit` cheapest.
    pub fn nearest(
        &mut self,
        from: Cell,
        limit: usize,
        toll: impl Fn(Cell) -> Option<Toll>,
        is_goal: impl FnMut(&Cell) -> bool,
    ) -> Option<Route> {
        self.restart([(0, from)]);
        let goal = std::iter::from_fn(|| self.settle(&toll)).take(limit).find(is_goal)?;
        Some(Route::back_from(std::iter::once(goal).chain(self.way_back(goal))))
    }

    /// The tiles after this one on the way to its origin.
    pub fn way_back(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let step = |&cell: &Cell| {
            let (dx, dy) = self.reached(cell).filter(|node| node.cost > 0)?.back;
            if (dx, dy) == (0, 0) {
                self.links.get(&cell).copied()
            } else {
                Some(cell.offset(dx.into(), dy.into()))
            }
        };
        std::iter::successors(step(&from), step)
    }

    /// The label of the origin that is nearest to a tile.
    pub fn origin_of(&self, cell: Cell) -> Option<u16> {
        self.reached(cell).map(|node| node.origin)
    }

    /// A running count of the tiles settled, for a caller that rations its searches.
    pub fn effort(&self) -> usize {
        self.effort
    }

    fn reached(&self, cell: Cell) -> Option<&Node> {
        self.nodes.get(cell).filter(|node| node.stamp == self.stamp && node.cost < u32::MAX)
    }

    /// Each tile's toll is asked for once a search.
    fn toll_of(&mut self, cell: Cell, toll: &impl Fn(Cell) -> Option<Toll>) -> Option<Toll> {
        let node = self.nodes.get_mut(cell)?;
        if node.stamp != self.stamp {
            *node = Node { stamp: self.stamp, cost: u32::MAX, toll: toll(cell), ..*node };
        }
        node.toll
    }

    fn relax(&mut self, from: Cell, to: Cell, toll: Option<Toll>, length: u32) {
        let Some(toll) = toll else { return };
        let Node { cost, origin, .. } = self.nodes[from];
        let back =
            if length == THROUGH { (0, 0) } else { ((from.x - to.x) as i8, (from.y - to.y) as i8) };
        let is_upstream = |drift: Direction| {
            let along = drift.vector().dot(from.corner() - to.corner());
            if self.is_inward { along < 0.0 } else { along > 0.0 }
        };
        let effort = if toll.drift.is_some_and(is_upstream) { UPSTREAM } else { 1 };
        let cost = cost.saturating_add(u32::from(toll.price) * length * effort);
        let node = &mut self.nodes[to];
        if cost < node.cost {
            *node = Node { cost, back, origin, ..*node };
            self.frontier.push(Reverse((cost, to)));
        }
    }
}
