//! Where to paint next in a turf war.

use super::senses::View;
use crate::geom::Cell;
use crate::sim::nav::{Route, Search};

/// A plan rates this many tiles times the square of its attention, which makes 40 to 360.
const TILES_RATED: usize = 10;
/// A patch is this many tiles each way from its middle.
const PATCH: i32 = 2;
/// A patch this far off is worth half as much as one at hand.
const HALF_WORTH_AT: f32 = 12.0;
/// A partner who is this near a patch will see to it.
const PARTNERS_REACH: f32 = 5.0;
/// Nearer than this, it would arrive before its next plan and stand still.
const STRIDE: f32 = 2.5;

/// To the patch that gains its side the most for the drive.
pub(super) fn route(view: &View, search: &mut Search) -> Option<Route> {
    let toll = |cell| view.toll(cell);
    search.restart([(0, view.cell())]);
    let near = std::iter::from_fn(|| search.settle(&toll))
        .take(TILES_RATED * view.skill().attention().pow(2));
    let rated =
        near.filter(|&cell| view.distance(cell.centre()) > STRIDE).map(|it| (worth(view, it), it));
    let best = rated.filter(|&(worth, _)| worth > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
    let is_goal = |&cell: &Cell| best.map_or_else(|| gain(view, cell) > 0.0, |(_, it)| it == cell);
    search.nearest(view.cell(), usize::MAX, toll, is_goal)
}

fn worth(view: &View, cell: Cell) -> f32 {
    let (at, way) = (cell.centre(), cell.centre() - view.position);
    let partners = view.battle.player_tanks().filter(|it| it.side == view.tank.side);
    let is_taken = partners
        .map(|partner| partner.position().distance(at))
        .any(|gap| gap < PARTNERS_REACH && gap < way.length() - 0.01);
    // It leans to the way that it is going, or it would dither between two patches.
    let momentum = 1.0 + 0.2 * way.unit().dot(view.tank.velocity.unit());
    let patch: f32 = cell.around(PATCH).map(|near| gain(view, near)).sum();
    patch * momentum * if is_taken { 0.35 } else { 1.0 } / (1.0 + way.length() / HALF_WORTH_AT)
}

/// What painting a tile is worth. In a turf war one of theirs counts double, since they lose it
/// too, and their base cannot be held.
pub(super) fn gain(view: &View, cell: Cell) -> f32 {
    let (paint, side) = (view.battle.paint(), view.tank.side);
    match view.battle.turf_war() {
        _ if !paint.wants_paint(cell, side) => 0.0,
        Some(war) if war.is_at_home(side.other(), cell.centre()) => 0.0,
        Some(_) if paint.owner_of(cell).is_some() => 2.0,
        _ => 1.0,
    }
}
