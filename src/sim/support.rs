//! What some enemies do as they drive: repair friends, scrub paint and pave the floor.

use super::{Battle, Blob, EventKind, Ink, Side, Splat, Tank, TankId};
use crate::catalog::{TICK, Ticks, rules};
use crate::geom::Vec2;

/// Scrubbing and paving are done this often, and a medic chooses its patient as often.
const PERIOD: Ticks = 6;

impl Battle {
    pub(super) fn run_support(&mut self) {
        let has_a_job = |tank: &Tank| {
            tank.kind().is_some_and(|kind| kind.repair || kind.scrub || kind.model.paves())
        };
        let workers: Vec<TankId> =
            self.tanks.iter().filter(|(_, tank)| has_a_job(tank)).map(|(id, _)| id).collect();
        for id in workers {
            if self.tick.is_multiple_of(PERIOD) {
                self.tanks[id].patient = self.choose_patient(id);
                self.treat_the_floor(id);
            }
            if let Some(patient) =
                self.tanks[id].patient.and_then(|patient| self.tanks.get_mut(patient))
            {
                patient.health =
                    (patient.health + rules::REPAIR_RATE * TICK).min(patient.crew.full_health());
            }
        }
    }

    /// Medics do not repair medics, and one beam is all a tank takes: a fight always ends.
    fn choose_patient(&self, id: TankId) -> Option<TankId> {
        let medic = &self.tanks[id];
        if medic.coat.is_some() || !medic.kind()?.repair {
            return None;
        }
        let nearby: Vec<_> = self.tanks_near(medic.position(), 2.0 * rules::REPAIR_RANGE).collect();
        let is_taken = |patient| {
            nearby.iter().any(|&(other, tank)| other != id && tank.patient == Some(patient))
        };
        let hurt = nearby.iter().filter(|&&(patient, tank)| {
            tank.kind().is_some_and(|kind| !kind.repair)
                && tank.health_share() < 1.0
                && tank.position().distance(medic.position()) < rules::REPAIR_RANGE + tank.radius()
                && !is_taken(patient)
                && self.terrain.clear_shot(medic.position(), tank.position())
        });
        hurt.min_by(|a, b| a.1.health_share().total_cmp(&b.1.health_share()))
            .map(|&(patient, _)| patient)
    }

    fn treat_the_floor(&mut self, id: TankId) {
        let tank = &self.tanks[id];
        let Some(kind) = tank.kind() else { return };
        let (position, radius) = (tank.position(), tank.radius());
        if kind.scrub {
            let radius = rules::SCRUB_RADIUS + radius - rules::TANK_RADIUS;
            if self.paint.scrub(Blob { centre: position, radius }) {
                self.emit(position, EventKind::Scrubbed { radius });
            }
        } else if kind.model.paves() && tank.velocity.length() > 0.5 {
            // Behind its nose, which is where it feels for paint to skid on.
            let behind = position - Vec2::from_angle(tank.pose.hull) * 0.3;
            self.spread(Splat::dab(behind, radius * 0.9, Ink { side: Side::Theirs, hue: 0 }));
        }
    }
}
