//! The track of an ally that rolls only on its own side's paint.
//!
//! It is laid with no regard to paint and never changes, so a player can see what to paint.

use std::collections::VecDeque;

use serde::Serialize;

use crate::geom::{Cell, Vec2};
use crate::sim::nav::{Search, Toll, Traveller};
use crate::sim::{Battle, Side, Tank};

/// The next leg is laid once fewer tiles than this are left.
const FORESIGHT: usize = 400;
/// A tank this near the middle of a tile has passed it.
const PASSED: f32 = 0.25;
/// What a tile costs with nothing on it.
const PLAIN: u16 = 10;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Track {
    /// The next one first.
    tiles: VecDeque<Cell>,
    /// How many of the route's areas it has been laid to.
    legs: usize,
}

impl Track {
    /// The tiles still to go, the next one first.
    pub fn ahead(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().copied()
    }

    /// Drops the tiles that are behind a tank.
    pub(super) fn advance(&mut self, position: Vec2) {
        let gap = |place| {
            self.tiles.get(place).map_or(f32::MAX, |it: &Cell| it.centre().distance(position))
        };
        // A teleporter takes it before it gets to the middle of the pad.
        let has_jumped = gap(0) > 1.5 && gap(1) < PASSED;
        if gap(0) < PASSED || has_jumped {
            self.tiles.pop_front();
        }
    }
}

impl Battle {
    /// Whether a paintbound tank may roll onto a tile. Ground that holds no paint needs none.
    pub fn is_road(&self, cell: Cell, side: Side) -> bool {
        let tile = self.terrain.tile(cell);
        tile.is_drivable() && (!tile.can_be_wet() || self.paint.owner_of(cell) == Some(side))
    }

    /// How a paintbound tank drives: on to the next tile of its track, if that is road.
    pub(in crate::sim) fn drive_on_track(&self, tank: &Tank, track: &Track) -> Vec2 {
        let next = track.ahead().next().filter(|&cell| self.is_road(cell, tank.side));
        next.map_or(Vec2::ZERO, |cell| (cell.centre() - tank.position()).unit())
    }
}

/// Lays one leg of one track, so that a map full of carts cannot stall a tick.
pub(in crate::sim) fn lay(battle: &mut Battle) {
    let leg = battle.tanks.iter().find_map(|(id, tank)| Some((id, next_leg(battle, tank)?)));
    if let Some((id, leg)) = leg
        && let Some(track) = battle.tanks[id].duty.track_mut()
    {
        track.tiles.extend(leg);
        track.legs += 1;
    }
}

/// `None` if it needs none now. A leg that has no way is empty.
fn next_leg(battle: &Battle, tank: &Tank) -> Option<Vec<Cell>> {
    let track = tank.duty.track().filter(|track| track.tiles.len() < FORESIGHT)?;
    let area = &battle.mission[*tank.duty.route().get(track.legs)?];
    let from = track.tiles.back().copied().unwrap_or(Cell::containing(tank.position()));
    let toll = |cell| {
        let toll = Traveller::of(tank).toll_through_doors(battle, cell)?;
        Some(if toll.is_open { Toll { price: PLAIN, ..toll } } else { toll })
    };
    let way =
        Search::over(&battle.terrain).nearest(from, usize::MAX, toll, |&it| area.contains(it));
    Some(way.unwrap_or_default().ahead().filter(|&cell| cell != from).collect())
}
