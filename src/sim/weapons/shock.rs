//! A shock, which runs through a side's joined paint to every hostile tank that stands in it.

use std::collections::VecDeque;

use super::{Payload, Round};
use crate::catalog::rules;
use crate::geom::{Cell, Grid, Vec2};
use crate::sim::tanks::damage::{Hit, hurt};
use crate::sim::{Battle, Blow, EventKind, Side, Tank, TankId};

/// The tiles that a shock from a point reaches.
pub(crate) struct Circuit {
    start: Cell,
    /// For each tile round the start, the one from which the shock came to it.
    sources: Grid<Option<Cell>>,
}

impl Circuit {
    /// It jumps to the paint on the tiles round `from`, and runs on over corners too.
    pub fn new(battle: &Battle, side: Side, from: Vec2, range: f32) -> Self {
        let conducts = |cell: Cell| {
            battle.paint.is_wet(cell, side)
                && battle.terrain.tile(cell).is_drivable()
                && cell.centre().distance(from) < range
        };
        let (start, width) = (Cell::containing(from), 2 * (range as i32 + 2) + 1);
        let mut circuit = Self { start, sources: Grid::filled(width, width, None) };
        let mut frontier = VecDeque::from([start]);
        while let Some(cell) = frontier.pop_front() {
            cell.around(1).for_each(|next| {
                if next != start && circuit.source(next).is_none() && conducts(next) {
                    let place = circuit.place(next);
                    circuit.sources[place] = Some(cell);
                    frontier.push_back(next);
                }
            });
        }
        circuit
    }

    /// The tile by which it reaches a tank of this size, if it does.
    pub fn contact(&self, position: Vec2, radius: f32) -> Option<Cell> {
        Cell::under(position, radius).find(|&cell| self.source(cell).is_some())
    }

    fn way_to(&self, cell: Cell) -> impl Iterator<Item = Vec2> {
        std::iter::successors(Some(cell), |&cell| self.source(cell)).map(Cell::centre)
    }

    fn source(&self, cell: Cell) -> Option<Cell> {
        *self.sources.get(self.place(cell))?
    }

    fn place(&self, cell: Cell) -> Cell {
        let middle = self.sources.width() / 2;
        cell.offset(middle - self.start.x, middle - self.start.y)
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
        jolt(battle, id);
        hurt(battle, id, Hit { damage: weapon.damage, by, means, blow });
    }
}

/// Spoils the shot that a brain is warning of, but not so often that it can never fire.
fn jolt(battle: &mut Battle, id: TankId) {
    let is_open_to_it = |tank: &&mut Tank| tank.trigger_held > 0 && tank.timers.jolted == 0;
    if let Some(tank) = battle.tanks.get_mut(id).filter(is_open_to_it) {
        tank.trigger_held = 0;
        (tank.timers.gun, tank.timers.jolted) = (rules::JOLT_TIME, rules::JOLT_REST);
    }
}
