//! What some kinds do besides driving and firing. Each ability is one file, with its own state.

mod breed;
mod detonate;
mod dive;
mod mirror;
mod pave;
mod repair;
mod scrub;
mod shield;
mod split;
mod sprinkle;

pub(crate) use mirror::Mirror;
use serde::Serialize;
pub(crate) use shield::Shield;

use super::tanks::damage::Hit;
use super::{Battle, Tank, TankId};
use crate::catalog::{Ability, Ticks};

/// Work on the floor, and the search for a patient, are done this often.
const PERIOD: Ticks = 6;

/// What a tank does about a shell or a beam, in place of being hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guard {
    Blocked,
    Reflected,
}

/// The moments at which an ability can act. It implements those that it needs.
trait Behaviour {
    /// Before the tank obeys its command.
    fn count_down(&self, _tank: &mut Tank) {}

    /// After all has moved and met.
    fn work(&self, _battle: &mut Battle, _id: TankId) {}

    /// As a shell or a beam arrives.
    fn guard(&self, _battle: &mut Battle, _id: TankId, _hit: Hit) -> Option<Guard> {
        None
    }

    /// True while the tank is to ignore its commands.
    fn holds_still(&self, _tank: &Tank) -> bool {
        false
    }

    /// After the tank has left the battle.
    fn destroyed(&self, _battle: &mut Battle, _tank: &Tank) {}
}

fn behaviour(ability: Ability) -> Option<&'static dyn Behaviour> {
    Some(match ability {
        Ability::Shield => &shield::Shielding,
        Ability::Repair => &repair::Repairing,
        Ability::Scrub => &scrub::Scrubbing,
        Ability::Pave => &pave::Paving,
        Ability::Breed => &breed::Breeding,
        Ability::Detonate => &detonate::Detonating,
        Ability::Dive => &dive::Diving,
        Ability::Mirror => &Mirror,
        Ability::Sprinkle => &sprinkle::Sprinkling,
        Ability::Split => &split::Splitting,
        // These change only what brains decide and what players see.
        Ability::Dodge | Ability::Cloak => return None,
    })
}

/// What each ability remembers.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct AbilityState {
    pub shield: shield::Shield,
    pub repair: repair::Repair,
    pub brood: breed::Brood,
    pub detonator: detonate::Detonator,
    pub dive: dive::Dive,
    pub rotor: sprinkle::Rotor,
}

fn behaviours(tank: &Tank) -> impl Iterator<Item = &'static dyn Behaviour> + use<> {
    tank.kind.abilities.iter().filter_map(behaviour)
}

pub(super) fn count_down(tank: &mut Tank) {
    behaviours(tank).for_each(|behaviour| behaviour.count_down(tank));
}

pub(super) fn work(battle: &mut Battle) {
    let aware = battle.tanks.iter().filter(|(_, tank)| !tank.duty.is_unaware());
    let jobs = aware.flat_map(|(id, tank)| behaviours(tank).map(move |it| (id, it)));
    for (id, behaviour) in Vec::from_iter(jobs) {
        if battle.tanks.contains_key(id) {
            behaviour.work(battle, id);
        }
    }
}

pub(super) fn guard(battle: &mut Battle, id: TankId, hit: Hit) -> Option<Guard> {
    behaviours(&battle.tanks[id]).find_map(|behaviour| behaviour.guard(battle, id, hit))
}

pub(super) fn holds_still(tank: &Tank) -> bool {
    behaviours(tank).any(|behaviour| behaviour.holds_still(tank))
}

pub(super) fn destroyed(battle: &mut Battle, tank: &Tank) {
    behaviours(tank).for_each(|behaviour| behaviour.destroyed(battle, tank));
}
