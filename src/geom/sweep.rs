//! Exact straight paths over the cells of a grid.

use super::grid::floor;
use super::{Cell, Vec2, vec2};

/// The gap that a sweep keeps from a wall, so that rounding never puts a shell inside one.
const SKIN: f32 = 1e-3;
/// The half size of a sweep that stands for a line. It is thin enough to start right at a wall.
pub(crate) const HAIR: f32 = SKIN / 2.0;

/// Where a sweep was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SweepHit {
    pub at: Vec2,
    /// Along an axis, out of the face that was met.
    pub normal: Vec2,
    pub cell: Cell,
}

/// Slides an upright square along `travel`, and asks of each cell that it enters whether it stops.
///
/// Working on the grid makes every wall one smooth surface at any speed: there is
/// no seam to catch on, and no gap between two cells that meet at a corner.
pub(crate) fn sweep(
    from: Vec2,
    travel: Vec2,
    half_size: f32,
    mut stops: impl FnMut(Cell) -> bool,
) -> Option<SweepHit> {
    let mut x = Front::new(from.x, travel.x, half_size);
    let mut y = Front::new(from.y, travel.y, half_size);
    loop {
        let across_x = x.time <= y.time;
        let (front, other) = if across_x { (&mut x, &y) } else { (&mut y, &x) };
        if front.time > 1.0 {
            return None;
        }
        let time = front.time;
        front.advance();
        let cells = other.span(time).map(|lane| match across_x {
            true => Cell::new(front.lane, lane),
            false => Cell::new(lane, front.lane),
        });
        let at = from + travel * time;
        let by_distance = |a: &Cell, b: &Cell| {
            (a.centre() - at).length_squared().total_cmp(&(b.centre() - at).length_squared())
        };
        if let Some(cell) = cells.filter(|&cell| stops(cell)).min_by(by_distance) {
            let back = -front.step as f32;
            let normal = if across_x { vec2(back, 0.0) } else { vec2(0.0, back) };
            return Some(SweepHit { at: at + normal * SKIN, normal, cell });
        }
    }
}

/// The leading edge of a swept square, along one axis.
struct Front {
    /// The row or column that the edge is in.
    lane: i32,
    /// 1 or -1: the way that it moves.
    step: i32,
    /// The share of the travel at which it enters the next lane.
    time: f32,
    /// Where the leading and the trailing edge start.
    edge: f32,
    back: f32,
    travel: f32,
}

impl Front {
    fn new(centre: f32, travel: f32, half_size: f32) -> Self {
        let step = if travel < 0.0 { -1 } else { 1 };
        let edge = centre + half_size * step as f32;
        // An edge that rounding left on a line, or a hair over it, has not crossed it.
        let core = (half_size - HAIR) * step as f32;
        let (lane, back) = (floor(centre + core), centre - core);
        let mut front = Self { lane: lane - step, step, time: 0.0, edge, back, travel };
        front.advance();
        front
    }

    fn advance(&mut self) {
        self.lane += self.step;
        let line = (self.lane + self.step.max(0)) as f32;
        let moves = self.travel.abs() > 1e-9;
        self.time = if moves { ((line - self.edge) / self.travel).max(0.0) } else { f32::INFINITY };
    }

    /// The lanes that the square covers at this time.
    fn span(&self, time: f32) -> std::ops::RangeInclusive<i32> {
        let back = floor(self.back + self.travel * time);
        back.min(self.lane)..=back.max(self.lane)
    }
}
