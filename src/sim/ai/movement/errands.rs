//! The movements that are about something else than the quarry: paint, routes, friends, a post.

use super::{Plan, Purpose, Thought};
use crate::catalog::{Movement, Weapon, rules};
use crate::geom::Cell;
use crate::sim::Tank;
use crate::sim::ai::{Situation, gunnery};

/// How far off a medic notices a friend.
const WARD_REACH: f32 = 2.0 * rules::REPAIR_RANGE;
/// How far behind its friend it shelters.
const SHELTER: f32 = 2.0;

impl Thought<'_> {
    /// To within a throw of the other side's paint. With none near, it goes for its quarry.
    pub(super) fn repaint(&mut self) -> Plan {
        let situation @ Situation { battle, kind, .. } = *self.situation;
        let is_painted = |cell: &Cell| situation.is_hostile_paint(*cell);
        if self.driver.errand.goal().is_some_and(|goal| !is_painted(&goal)) {
            self.driver.next_search = battle.tick;
        }
        let errand = self.run_errand(Purpose::Work, is_painted);
        let (Some(errand), Some(goal)) = (errand, self.driver.errand.goal()) else {
            return self.flank(kind.fighting_distance());
        };
        let (from, to) = (self.situation.position(), goal.centre());
        let is_in_reach = from.distance(to) < kind.fighting_distance().min(Weapon::PAINT.range)
            && battle.terrain.clear_shot(from, to);
        if is_in_reach { Plan { throttle: 0.4, paint: Some(to), ..errand } } else { errand }
    }

    /// Over the other side's paint while no foe is near. With none to wipe, it hangs about.
    pub(super) fn scrub(&mut self) -> Plan {
        let situation @ Situation { kind, quarry, .. } = *self.situation;
        let is_work = |cell: &Cell| {
            situation.is_hostile_paint(*cell)
                && (!quarry.is_fresh
                    || cell.centre().distance(quarry.position) > kind.fighting_distance())
        };
        self.flee(kind.fighting_distance())
            .or_else(|| self.run_errand(Purpose::Work, is_work))
            .unwrap_or_else(|| self.flank(kind.fighting_distance() + 2.0))
    }

    /// From one unmined stretch of its quarry's trail to the next.
    pub(super) fn prowl(&mut self) -> Plan {
        let Situation { battle, intel, kind, quarry, .. } = *self.situation;
        let is_work = |cell: &Cell| {
            intel.is_trodden(battle, *cell)
                && cell.centre().distance(quarry.position) > kind.fighting_distance()
                && !gunnery::has_mine_near(battle, cell.centre())
        };
        self.flee(kind.fighting_distance() * 0.6)
            .or_else(|| self.run_errand(Purpose::Work, is_work))
            .unwrap_or_else(|| self.flank(kind.fighting_distance()))
    }

    /// Behind the friend who is worst off. With no friend near, it keeps its distance.
    pub(super) fn escort(&mut self) -> Plan {
        let Situation { battle, id, quarry, .. } = *self.situation;
        let (position, side) = (self.situation.position(), self.situation.tank.side);
        let friends = battle.tanks_near(position, WARD_REACH).filter(|(other, tank)| {
            *other != id && !tank.side.is_hostile_to(side) && tank.kind.movement != Movement::Escort
        });
        let need = |tank: &Tank| {
            tank.health_share() + tank.position().distance(position) / (10.0 * WARD_REACH)
        };
        let Some((_, ward)) = friends.min_by(|a, b| need(a.1).total_cmp(&need(b.1))) else {
            return self.retreat();
        };
        let away = (ward.position() - quarry.position).unit();
        let is_shelter = |cell: &Cell| {
            let offset = cell.centre() - ward.position();
            offset.dot(away) > ward.radius()
                && offset.length() < SHELTER + ward.radius()
                && battle.terrain.clear_shot(cell.centre(), ward.position())
        };
        if is_shelter(&self.situation.cell()) {
            return Plan::STAY;
        }
        self.run_errand(Purpose::Work, is_shelter).unwrap_or_else(|| self.retreat())
    }

    /// Back to its post, if it has been pushed off it.
    pub(super) fn hold(&mut self) -> Plan {
        let post = self.driver.post;
        if post == self.situation.cell() {
            return Plan::STAY;
        }
        self.run_errand(Purpose::Work, |&cell| cell == post).unwrap_or(Plan::STAY)
    }
}
