//! The jobs that lay open an enemy which is a puzzle, one for each weakness.

use super::{Job, Purpose, Solver, Task};
use crate::autopilot::painter::THROW;
use crate::catalog::{Tile, Weakness, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::{Pane, Tank, TankId, weaknesses};

/// An enemy that can be hurt is dealt with first if it is this near.
const NEAR_ENEMY: f32 = 4.0;
/// How far from a tank it stands to draw a charge, and how near behind it a wall must be.
const BAIT_RANGE: std::ops::Range<f32> = 4.5..7.0;
const WALL_BEHIND: f32 = 4.0;
/// How far behind a mirror it stands.
const SHELTER: std::ops::Range<f32> = 1.3..2.9;
/// How near it lets a puzzle's hull come while it paints.
const CLEARANCE: f32 = 3.0;

impl Solver<'_> {
    /// `None` if none of these foes is shut, or if it sees no way to open the first that is.
    pub(super) fn lay_open(&mut self, foes: &[(TankId, &Tank)]) -> Option<Job> {
        let &(_, tank) = foes.iter().find(|(_, it)| it.is_shut() && !it.duty.is_unaware())?;
        let view = self.view;
        let is_urgent = |it: &Tank| {
            !it.is_shut() && view.distance(it.position()) < NEAR_ENEMY && view.sees(it.position())
        };
        if let Some(job) = self.fight(is_urgent) {
            return Some(job);
        }
        let job = match tank.kind.weakness {
            Weakness::Coat => None,
            Weakness::Skid => self.bait_charge(tank),
            Weakness::Mirrors => self.bait_beam(tank),
            Weakness::Vents => {
                self.paint_any(Purpose::Weakness, view.battle.fixtures().vents.burning().collect())
            }
            Weakness::Beach => self.cut_lifeline(tank),
            Weakness::Floor => self.cover(),
        };
        job.map(|job| Job { purpose: Purpose::Weakness, ..job })
    }

    /// Stands before a wall, with paint between itself and the tank.
    fn bait_charge(&mut self, tank: &Tank) -> Option<Job> {
        let (view, terrain, from) = (self.view, self.view.battle.terrain(), tank.position());
        let is_a_trap = |cell: Cell| {
            let (at, way) = (cell.centre(), (cell.centre() - from).unit());
            let stops = |tile: Tile| !tile.is_passable();
            BAIT_RANGE.contains(&at.distance(from))
                && terrain.clear_drive(from, at - way * 2.0 * tank.radius(), tank.radius())
                && terrain.sweep(at, way * WALL_BEHIND, rules::TANK_RADIUS, stops).is_some()
        };
        let dry = weaknesses::dry_spot(view.battle, tank, view.position);
        self.stand(is_a_trap, dry)
    }

    /// Stands behind a mirror that is within the beam's range, and paints it.
    fn bait_beam(&mut self, tank: &Tank) -> Option<Job> {
        let (battle, from) = (self.view.battle, tank.position());
        let is_of_use = |&(cell, pane): &(Cell, Pane)| {
            !matches!(pane, Pane::Hot(_)) && cell.centre().distance(from) > tank.radius() + 0.5
        };
        let mirrors = Vec::from_iter(battle.mirrors().filter(is_of_use));
        let shelter_at = |cell: Cell| {
            let at = cell.centre();
            let shelters = |&&(mirror, _): &&(Cell, Pane)| {
                SHELTER.contains(&mirror.centre().distance(at))
                    && mirror.centre().distance_to_segment(from, at) < 0.6 * rules::MIRROR_RADIUS
                    && (tank.kind.speed > 0.0 || at.distance(from) < tank.kind.range + 2.0)
                    && battle.terrain().exposed(from, at)
            };
            mirrors.iter().find(shelters).copied()
        };
        let job = self.stand(|cell| shelter_at(cell).is_some(), None)?;
        match shelter_at(job.route.goal()?)? {
            (mirror, Pane::Dull) => Some(Job { task: Task::Paint(mirror.centre()), ..job }),
            _ => Some(job),
        }
    }

    /// Keeps within a throw of the lifeline's narrowest place, and paints across it.
    fn cut_lifeline(&mut self, tank: &Tank) -> Option<Job> {
        let (view, terrain) = (self.view, self.view.battle.terrain());
        let neck = weaknesses::neck(view.battle, tank, |_| true)?;
        let has_a_throw = |from: Vec2, to: Vec2| {
            (1.3..THROW).contains(&from.distance(to)) && terrain.clear_shot(from, to)
        };
        let mark = weaknesses::neck(view.battle, tank, |at| has_a_throw(view.position, at));
        let is_good = |cell: Cell| {
            has_a_throw(cell.centre(), neck)
                && cell.centre().distance(tank.position()) > tank.radius() + CLEARANCE
        };
        self.stand(is_good, mark)
    }

    /// Drives to a tile that passes the test, and meanwhile paints a spot if there is one.
    fn stand(&mut self, is_good: impl Fn(Cell) -> bool, paint: Option<Vec2>) -> Option<Job> {
        let view = self.view;
        let route = self.route(view.cell(), |cell| view.can_stand_on(cell) && is_good(cell))?;
        Some(Job {
            purpose: Purpose::Weakness,
            task: paint.map_or(Task::Drive, Task::Paint),
            route,
        })
    }
}
