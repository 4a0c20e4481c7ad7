//! The movements that are about the quarry: closing in, circling, keeping away and charging.

use super::{Plan, Purpose, Thought};
use crate::catalog::{Weakness, rules, seconds};
use crate::geom::{Cell, Vec2};
use crate::sim::ai::Situation;
use crate::sim::ai::gunnery::Target;

/// The share of its range within which a shy tank flees.
const TOO_CLOSE: f32 = 0.65;
/// A flanker swings wide from this much further out than its range.
const SWING_OUT: f32 = 6.0;

impl Thought<'_> {
    /// Into range, and then sideways by fits and starts.
    pub(super) fn advance(&mut self, range: f32) -> Plan {
        self.close_in(range).unwrap_or_else(|| self.shuffle(range))
    }

    /// In on a curve, and then round and round.
    pub(super) fn flank(&mut self, range: f32) -> Plan {
        let Situation { battle, quarry, .. } = *self.situation;
        let is_in_the_open = quarry.is_fresh
            && self.situation.distance() < range + SWING_OUT
            && battle.terrain.clear_drive(self.situation.position(), quarry.position, 0.2);
        let curve = is_in_the_open.then(|| self.circle(range)).flatten();
        curve.or_else(|| self.close_in(range)).or_else(|| self.circle(range)).unwrap_or(Plan::STAY)
    }

    /// Only as near as it must come for a shot.
    pub(super) fn retreat(&mut self) -> Plan {
        let range = self.situation.kind.fighting_distance();
        if let Some(flight) = self.flee(range * TOO_CLOSE) {
            return flight;
        }
        match self.shot {
            // A step either way would spoil the angle.
            Some(Target::Bank(_)) => Plan::STAY,
            _ => self.advance(range),
        }
    }

    pub(super) fn charge(&mut self) -> Plan {
        let Situation { battle, tank, kind, quarry, .. } = *self.situation;
        if !tank.ramming.is_rested() || tank.trigger_held > 0 {
            return self.flank(kind.fighting_distance() * 0.7);
        }
        let longest_run = rules::CHARGE_SPEED * seconds(rules::CHARGE_TIME);
        let (from, to) = (tank.position(), quarry.position);
        // A quarry with its back to a wall is just what lures a tank into a skid.
        let is_lured = kind.weakness == Weakness::Skid;
        let short = if is_lured { (from - to).limit(2.0 * tank.radius()) } else { Vec2::ZERO };
        let is_lined_up = quarry.is_fresh
            && self.situation.distance() < kind.fighting_distance().max(2.0).min(longest_run)
            && battle.terrain.clear_drive(from, to + short, tank.radius())
            && !self.situation.has_friend_between(from, to, tank.radius());
        if is_lined_up {
            Plan { charges: true, ..Plan::STAY }
        } else {
            self.pursue().unwrap_or_else(|| self.shuffle(kind.fighting_distance()))
        }
    }

    /// Away from a quarry that it sees within `distance`. `None` if it need not, or cannot.
    pub(super) fn flee(&mut self, distance: f32) -> Option<Plan> {
        let Situation { battle, quarry, .. } = *self.situation;
        let position = self.situation.position();
        let is_fleeing =
            self.driver.purpose == Purpose::Flight && self.driver.errand.goal().is_some();
        let is_threatened = quarry.is_fresh
            && self.situation.distance() < distance
            && battle.terrain.clear_shot(position, quarry.position);
        if !is_fleeing && !is_threatened {
            return None;
        }
        let is_safe = |cell: &Cell| cell.centre().distance(quarry.position) > distance + 1.5;
        self.run_errand(Purpose::Flight, is_safe)
    }

    /// `None` once it has a shot from within `range`, or can come no nearer.
    fn close_in(&self, range: f32) -> Option<Plan> {
        let is_placed = self.shot.is_some() && self.situation.distance() <= range + 0.5;
        if is_placed { None } else { self.pursue() }
    }

    fn shuffle(&mut self, range: f32) -> Plan {
        let step = (!self.driver.is_pausing).then(|| self.circle(range)).flatten();
        step.map_or(Plan::STAY, |plan| Plan { throttle: 0.7, ..plan })
    }

    fn circle(&mut self, range: f32) -> Option<Plan> {
        let Situation { battle, quarry, .. } = *self.situation;
        let (traveller, from) = (self.situation.traveller(), self.situation.position());
        traveller
            .circle(battle, from, quarry.position, range, &mut self.driver.orbit)
            .map(Plan::along)
    }
}
