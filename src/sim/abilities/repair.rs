//! A beam that repairs a friend, until paint stops it.

use serde::Serialize;

use super::{Behaviour, PERIOD};
use crate::catalog::{Ability, TICK, rules};
use crate::sim::{Battle, Tank, TankId};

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
    let is_taken = |patient, tank: &Tank| {
        // A little further than a beam reaches, since its medic may have moved since it chose.
        let mut others =
            battle.tanks_near(tank.position(), rules::REPAIR_RANGE + tank.radius() + 1.0);
        others.any(|(other, it)| other != id && it.abilities.repair.patient == Some(patient))
    };
    let hurt =
        battle.tanks_near(medic.position(), rules::REPAIR_RANGE).filter(|&(patient, tank)| {
            !tank.side.is_hostile_to(medic.side)
                && !tank.kind.has(Ability::Repair)
                && tank.health_share() < 1.0
                && !is_taken(patient, tank)
                && battle.terrain.clear_shot(medic.position(), tank.position())
        });
    hurt.min_by(|a, b| a.1.health_share().total_cmp(&b.1.health_share()))
        .map(|(patient, _)| patient)
}
