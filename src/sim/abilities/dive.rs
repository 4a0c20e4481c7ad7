//! Travelling under a side's own paint, out of the way of shots. It must surface to fire.

use serde::Serialize;

use super::Behaviour;
use crate::sim::{Battle, EventKind, TankId};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Dive {
    is_under: bool,
}

impl Dive {
    pub fn is_under(self) -> bool {
        self.is_under
    }
}

pub(super) struct Diving;

impl Behaviour for Diving {
    fn work(&self, battle: &mut Battle, id: TankId) {
        let tank = &mut battle.tanks[id];
        let at = tank.position();
        let is_under = battle.paint.owner_at(at) == Some(tank.side)
            && tank.coat.is_none()
            && tank.trigger_held == 0
            && tank.timers.given_away == 0;
        if std::mem::replace(&mut tank.abilities.dive.is_under, is_under) != is_under {
            battle.emit(at, if is_under { EventKind::Dived } else { EventKind::Surfaced });
        }
    }
}
