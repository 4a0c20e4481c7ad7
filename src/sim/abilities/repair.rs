//! A beam that repairs a friend, until paint stops it.

use serde::Serialize;

use super::{Behaviour, PERIOD};
use crate::catalog::{Ability, TICK, rules};
use crate::sim::{Battle, TankId};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Repair {
    patient: Option<TankId>,
}

impl Repair {
    /// The tank that the beam is on.
    pub fn patient(self) -> Option<TankId> {
        self.patient
    }
}

pub(super) struct Repairing;

impl Behaviour for Repairing {
    fn work(&self, battle: &mut Battle, id: TankId) {
        if battle.tick.is_multiple_of(PERIOD) {
            battle.tanks[id].abilities.repair.patient = choose_patient(battle, id);
        }
        let patient = battle.tanks[id].abilities.repair.patient;
        if let Some(patient) = patient.and_then(|patient| battle.tanks.get_mut(patient)) {
            patient.heal(rules::REPAIR_RATE * TICK);
        }
    }
}

/// Medics do not repair medics, and one beam is all a tank takes: a fight always ends.
fn choose_patient(battle: &Battle, id: TankId) -> Option<TankId> {
    let medic = Some(&battle.tanks[id]).filter(|medic| medic.coat.is_none())?;
    let nearby: Vec<_> = battle.tanks_near(medic.position(), 2.0 * rules::REPAIR_RANGE).collect();
    let is_taken = |patient| {
        let mut others = nearby.iter().filter(|&&(other, _)| other != id);
        others.any(|(_, tank)| tank.abilities.repair.patient == Some(patient))
    };
    let hurt = nearby.iter().filter(|&&(patient, tank)| {
        !tank.side.is_hostile_to(medic.side)
            && !tank.kind.has(Ability::Repair)
            && tank.health_share() < 1.0
            && tank.position().distance(medic.position()) < rules::REPAIR_RANGE + tank.radius()
            && !is_taken(patient)
            && battle.terrain.clear_shot(medic.position(), tank.position())
    });
    hurt.min_by(|a, b| a.1.health_share().total_cmp(&b.1.health_share()))
        .map(|&(patient, _)| patient)
}
