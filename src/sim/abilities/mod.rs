//! What some kinds do besides driving and firing. Each ability is one file, with its own state.

mod pave;
mod repair;
mod scrub;
mod shield;

use serde::Serialize;
pub(crate) use shield::Shield;

use super::tanks::damage::Hit;
use super::{Battle, Tank, TankId};
use crate::catalog::{Ability, Ticks};

/// Work on the floor, and the search for a patient, are done this often.
const PERIOD: Ticks = 6;

/// The moments at which an ability can act. It implements those that it needs.
trait Behaviour {
    /// Before the tank obeys its command.
    fn count_down(&self, _tank: &mut Tank) {}

    /// After all has moved and met.
    fn work(&self, _battle: &mut Battle, _id: TankId) {}

    /// True if it stops a shell or a beam.
    fn block(&self, _battle: &mut Battle, _id: TankId, _hit: Hit) -> bool {
        false
    }
}

fn behaviour(ability: Ability) -> Option<&'static dyn Behaviour> {
    Some(match ability {
        Ability::Shield => &shield::Shielding,
        Ability::Repair => &repair::Repairing,
        Ability::Scrub => &scrub::Scrubbing,
        Ability::Pave => &pave::Paving,
        // These change only what brains decide and what players see.
        Ability::Dodge | Ability::Cloak => return None,
    })
}

/// What each ability remembers.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct AbilityState {
    pub shield: shield::Shield,
    pub repair: repair::Repair,
}

fn behaviours(tank: &Tank) -> impl Iterator<Item = &'static dyn Behaviour> + use<> {
    tank.kind.abilities.iter().filter_map(behaviour)
}

pub(super) fn count_down(tank: &mut Tank) {
    behaviours(tank).for_each(|behaviour| behaviour.count_down(tank));
}

pub(super) fn work(battle: &mut Battle) {
    let jobs = battle.tanks.iter().flat_map(|(id, tank)| behaviours(tank).map(move |it| (id, it)));
    for (id, behaviour) in Vec::from_iter(jobs) {
        if battle.tanks.contains_key(id) {
            behaviour.work(battle, id);
        }
    }
}

pub(super) fn block(battle: &mut Battle, id: TankId, hit: Hit) -> bool {
    behaviours(&battle.tanks[id]).any(|behaviour| behaviour.block(battle, id, hit))
}
