//! The jobs that are about an enemy: getting a shot at it, and keeping it off a ward.

use std::collections::BTreeSet;

use super::{Job, Purpose, Solver, Task};
use crate::autopilot::marksman::Mark;
use crate::autopilot::routes::Vantage;
use crate::autopilot::{armoury, safety};
use crate::catalog::{Delivery, ticks};
use crate::geom::Cell;
use crate::level::Tile;
use crate::sim::{Battle, Tank, TankId};

/// An enemy this near a base or an escorted ally is dealt with first.
const THREAT: f32 = 10.0;
/// How many of the nearest enemies it looks for a way to.
const CONSIDERED: usize = 16;

/// The nearest first.
type Foes<'a> = [(TankId, &'a Tank)];

impl<'a> Solver<'a> {
    pub(super) fn guard(&mut self) -> Option<Job> {
        let (view, battle) = (self.view, self.view.battle);
        let wards = Vec::from_iter(battle.wards().take(CONSIDERED));
        let danger = |tank: &Tank| {
            let gap =
                wards.iter().map(|it| it.position().distance(tank.position())).reduce(f32::min)?;
            let is_in_sight =
                wards.iter().any(|it| battle.terrain().exposed(it.position(), tank.position()));
            let is_a_threat =
                gap < if is_in_sight { THREAT } else { THREAT / 2.0 } && !tank.duty.is_asleep();
            is_a_threat.then(|| {
                gap + 0.4 * view.distance(tank.position()) + if is_in_sight { 0.0 } else { 3.0 }
            })
        };
        let threats = battle.enemies().filter_map(|(id, tank)| {
            Some((danger(tank)? - 1.5 * f32::from(view.quarry == Some(id)), (id, tank)))
        });
        let (_, worst) = threats.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let job = self.approach(&[worst]).filter(|_| view.reach() > 0.0)?;
        Some(Job { purpose: Purpose::Guard, ..job })
    }

    pub(super) fn fight_those_in_reach(&mut self) -> Option<Job> {
        let foes = self.nearest_foes(|tank| !tank.duty.is_unaware());
        self.approach(&foes).filter(|_| self.view.reach() > 0.0)
    }

    /// The nearest enemy that passes the test: by a plain shot, a lob, a trick shot or a door.
    pub fn fight(&mut self, is_wanted: impl Fn(&Tank) -> bool) -> Option<Job> {
        let (view, foes) = (self.view, self.nearest_foes(is_wanted));
        if foes.is_empty() {
            return None;
        }
        if let Some(job) = self.lay_open(&foes) {
            return Some(job);
        }
        if view.reach() == 0.0 {
            let job = self.fetch_weapon(|weapon| weapon.damage > 0.0);
            return job.or_else(|| self.mine(&foes));
        }
        let job = self
            .approach(&foes)
            .or_else(|| self.lob(&foes))
            // It may have the answer in hand, so a trick goes before a long way round.
            .or_else(|| self.trick_shot_at_any(&foes))
            .or_else(|| self.open_a_way_to(&foes))
            .or_else(|| self.fetch_weapon(|_| true));
        if job.is_none() && self.dead_end.is_none_or(|it| it == Purpose::Weapon) {
            self.dead_end = Some(Purpose::Fight);
        }
        job
    }

    fn nearest_foes(&self, is_wanted: impl Fn(&Tank) -> bool) -> Vec<(TankId, &'a Tank)> {
        let view = self.view;
        let mut foes = Vec::from_iter(view.battle.enemies().filter(|(_, tank)| is_wanted(tank)));
        foes.sort_by(|a, b| {
            view.distance(a.1.position()).total_cmp(&view.distance(b.1.position()))
        });
        foes.truncate(CONSIDERED);
        foes
    }

    /// To a tile with a shot at one of them.
    fn approach(&mut self, foes: &Foes) -> Option<Job> {
        let view = self.view;
        Vantage::best_first(view).into_iter().filter(|_| !foes.is_empty()).find_map(|vantage| {
            let quarry = |cell| foe_in_line(view.battle, cell, foes, vantage);
            let route = self.route(view.cell(), |cell| quarry(cell).is_some())?;
            Some(Job { purpose: Purpose::Fight, task: Task::Fight(quarry(route.goal()?)?), route })
        })
    }

    /// Only at a foe that keeps still, or at any once the fight has gone quiet.
    fn trick_shot_at_any(&mut self, foes: &Foes) -> Option<Job> {
        let view = self.view;
        let still = foes.iter().filter(|(_, it)| {
            it.is_fixed() || it.duty.is_asleep() || view.battle.lull() > ticks(3.0)
        });
        // In a fixed order, since the way to the spot for one may lead nearer to another.
        let ids = BTreeSet::from_iter(still.map(|&(id, _)| id));
        ids.into_iter().find_map(|id| self.trick_shot(Purpose::Fight, Mark::Tank(id), view.cell()))
    }

    /// To a foe's tile or a line on one, through doors if need be.
    fn open_a_way_to(&mut self, foes: &Foes) -> Option<Job> {
        let battle = self.view.battle;
        let cells = BTreeSet::from_iter(foes.iter().map(|(_, it)| Cell::containing(it.position())));
        let is_near = |cell: Cell| {
            cells.contains(&cell) || foe_in_line(battle, cell, foes, Vantage::FIGHTING).is_some()
        };
        let &(nearest, _) = foes.first()?;
        Some(self.way(is_near)?.job(Purpose::Fight, Task::Fight(nearest)))
    }

    fn lob(&mut self, foes: &Foes) -> Option<Job> {
        let lobs = armoury::carried(self.view)
            .filter(|it| it.delivery == Delivery::Lob && it.damage > 0.0);
        self.come_within(foes, lobs.map(|weapon| weapon.range - 0.5).reduce(f32::max)?)
    }

    fn mine(&mut self, foes: &Foes) -> Option<Job> {
        self.view.tank.kind.arsenal.mines.and_then(|_| self.come_within(foes, 2.0))
    }

    fn come_within(&mut self, foes: &Foes, reach: f32) -> Option<Job> {
        let quarry =
            |cell: Cell| foes.iter().find(|(_, it)| it.position().distance(cell.centre()) < reach);
        let route = self.route(self.view.cell(), |cell| quarry(cell).is_some())?;
        let &(id, _) = quarry(route.goal()?)?;
        Some(Job { purpose: Purpose::Fight, task: Task::Fight(id), route })
    }

    /// A shot off walls, through a teleporter or by barrels, from the spot nearest to `near`.
    pub(super) fn trick_shot(&mut self, purpose: Purpose, mark: Mark, near: Cell) -> Option<Job> {
        let spot = self.marksman.spot(self.view, self.search, mark, near)?;
        let route = self.route(self.view.cell(), |cell| cell == spot)?;
        Some(Job { purpose, task: Task::Shoot(mark), route })
    }
}

/// One of the foes on which a tank on this tile has a straight line.
fn foe_in_line(battle: &Battle, cell: Cell, foes: &Foes, vantage: Vantage) -> Option<TankId> {
    let (from, terrain) = (cell.centre(), battle.terrain());
    let is_clear = |&&(_, tank): &&(TankId, &Tank)| {
        vantage.has_shot(terrain, from, tank.position())
            && !safety::has_weight_between(battle, from, tank.position())
    };
    foes.iter().filter(|_| terrain.tile(cell) != Tile::Teleport).find(is_clear).map(|&(id, _)| id)
}
