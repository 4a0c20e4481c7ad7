//! Mirrors that send shells back from every side. They fold away to fire, and a coat dulls them.

use super::{Behaviour, Guard};
use crate::catalog::Ability;
use crate::sim::tanks::damage::Hit;
use crate::sim::{Battle, EventKind, Tank, TankId};

pub(crate) struct Mirror;

impl Mirror {
    pub fn is_up(tank: &Tank) -> bool {
        tank.kind.has(Ability::Mirror) && tank.coat.is_none() && tank.timers.given_away == 0
    }
}

impl Behaviour for Mirror {
    fn guard(&self, battle: &mut Battle, id: TankId, hit: Hit) -> Option<Guard> {
        Self::is_up(&battle.tanks[id]).then(|| {
            battle.emit(hit.blow.at, EventKind::Reflected);
            Guard::Reflected
        })
    }
}
