//! A tank that is safe while its own paint joins it to water.

use std::collections::{BTreeMap, VecDeque};

use crate::catalog::{Ticks, ticks};
use crate::geom::{Cell, Vec2};
use crate::sim::{Battle, Ink, Side, Tank, TankId, paint};

/// A gap that its own wake closes within this long does not strand it.
const GRACE: Ticks = ticks(0.4);
/// The search gives up in a pool of more tiles than this, and the tank is then not stranded.
const LARGEST_POOL: usize = 2_000;
/// Half the width of the channel that it digs.
const CHANNEL: f32 = 1.7;

/// What a search for water found.
enum Shore {
    /// From the water's edge back to the start.
    Way(Vec<Cell>),
    TooFar,
    CutOff,
}

/// The shortest way to water over tiles that pass the test and touch at their sides.
fn find_shore(battle: &Battle, at: Vec2, radius: f32, allows: impl Fn(Cell) -> bool) -> Shore {
    let starts = Cell::under(at, radius).filter(|&it| it.centre().distance(at) < radius + 0.4);
    let mut frontier = VecDeque::from_iter(starts.filter(|&it| allows(it)));
    let mut came_from = BTreeMap::from_iter(frontier.iter().map(|&cell| (cell, None)));
    while let Some(cell) = frontier.pop_front() {
        if cell.sides().iter().any(|&side| battle.terrain.tile(side).is_liquid()) {
            return Shore::Way(std::iter::successors(Some(cell), |it| came_from[it]).collect());
        }
        if came_from.len() > LARGEST_POOL {
            return Shore::TooFar;
        }
        for next in cell.sides().into_iter().filter(|&next| allows(next)) {
            came_from.entry(next).or_insert_with(|| {
                frontier.push_back(next);
                Some(cell)
            });
        }
    }
    Shore::CutOff
}

fn is_pool(battle: &Battle, cell: Cell, side: Side) -> bool {
    battle.paint.owner_of(cell) == Some(side) && battle.terrain.tile(cell).is_drivable()
}

/// `elapsed` is the time since it was last asked.
pub(super) fn is_stranded(battle: &mut Battle, id: TankId, elapsed: Ticks) -> bool {
    let tank = &battle.tanks[id];
    let shore =
        find_shore(battle, tank.position(), tank.radius(), |it| is_pool(battle, it, tank.side));
    let hatch = &mut battle.tanks[id].hatch;
    (hatch.lifeline, hatch.stranded_for) = match shore {
        Shore::Way(way) => (way, 0),
        Shore::TooFar => (Vec::new(), 0),
        Shore::CutOff => (Vec::new(), hatch.stranded_for + elapsed),
    };
    hatch.stranded_for >= GRACE
}

/// Paints a way from here to the nearest water.
pub(super) fn dig_channel(battle: &mut Battle, at: Vec2, side: Side) {
    let is_open = |cell| battle.terrain.tile(cell).can_be_wet();
    if let Shore::Way(way) = find_shore(battle, at, 0.4, is_open) {
        for cell in way {
            paint::dribble(battle, cell.centre(), CHANNEL, Ink { side, hue: 0 });
        }
    }
}

/// Where a tank's lifeline is easiest to cut, of the places that pass the test. Its own wake would
/// close a cut that is just behind it.
pub(crate) fn neck(battle: &Battle, tank: &Tank, allows: impl Fn(Vec2) -> bool) -> Option<Vec2> {
    let difficulty = |cell: &Cell| {
        let is_in_its_wake = cell.centre().distance(tank.position()) < tank.radius() + 1.2;
        (is_in_its_wake, cell.around(2).filter(|&it| is_pool(battle, it, tank.side)).count())
    };
    let places = tank.hatch.lifeline.iter().copied().filter(|cell| allows(cell.centre()));
    places.min_by_key(difficulty).map(Cell::centre)
}
