//! A shock, which runs through a side's joined paint to every hostile tank that stands in it.

use std::collections::{BTreeMap, VecDeque};

use super::{Payload, Round};
use crate::geom::{Cell, Vec2};
use crate::sim::tanks::damage::{Hit, hurt};
use crate::sim::{Battle, Blow, EventKind, Side, TankId};

/// The tiles that a shock from a point reaches, each with the one that it came from.
pub(crate) struct Circuit(BTreeMap<Cell, Option<Cell>>);

impl Circuit {
    /// It jumps to the paint on the tiles round `from`, and runs on over corners too.
    pub fn new(battle: &Battle, side: Side, from: Vec2, range: f32) -> Self {
        let conducts = |cell: Cell| {
            battle.paint.is_wet(cell, side)
                && battle.terrain.tile(cell).is_drivable()
                && cell.centre().distance(from) < range
        };
        let start = Cell::containing(from);
        let (mut reached, mut frontier) =
            (BTreeMap::from([(start, None)]), VecDeque::from([start]));
        while let Some(cell) = frontier.pop_front() {
            for next in cell.around(1).filter(|&next| conducts(next)) {
                reached.entry(next).or_insert_with(|| {
                    frontier.push_back(next);
                    Some(cell)
                });
            }
        }
        Self(reached)
    }

    /// The tile by which it reaches a tank of this size, if it does.
    pub fn contact(&self, position: Vec2, radius: f32) -> Option<Cell> {
        Cell::under(position, radius).find(|cell| self.0.get(cell).is_some_and(Option::is_some))
    }

    fn way_to(&self, cell: Cell) -> impl Iterator<Item = Vec2> {
        std::iter::successors(Some(cell), |cell| self.0[cell]).map(Cell::centre)
    }
}

pub(super) fn fire(battle: &mut Battle, round: Round) {
    let Round { payload: Payload { weapon, by, means, .. }, from, .. } = round;
    let circuit = Circuit::new(battle, by.side, from, weapon.range);
    let foes =
        battle.tanks_near(from, weapon.range).filter(|(_, it)| it.side.is_hostile_to(by.side));
    let struck: Vec<(TankId, Vec<Vec2>)> = foes
        .filter_map(|(id, tank)| {
            let mut way =
                Vec::from_iter(circuit.way_to(circuit.contact(tank.position(), tank.radius())?));
            let last = way.len() - 1;
            (way[0], way[last]) = (tank.position(), from);
            Some((id, way))
        })
        .collect();
    if struck.is_empty() {
        battle.emit(from, EventKind::Fizzled);
    }
    for (id, way) in struck {
        let blow = Blow::new(way[0], way[0] - way[1]);
        battle.emit(blow.at, EventKind::Shocked { way });
        hurt(battle, id, Hit { damage: weapon.damage, by, means, blow });
    }
}
