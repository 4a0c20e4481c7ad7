//! One step of a mission: where to drive, what to do there, and why.

use super::crates::Push;
use crate::autopilot::marksman::Mark;
use crate::geom::Vec2;
use crate::level::{AreaId, Mission, SwitchId, quoted};
use crate::sim::TankId;
use crate::sim::nav::Route;

#[derive(Clone, Debug)]
pub(in crate::autopilot) struct Job {
    pub purpose: Purpose,
    pub task: Task,
    pub route: Route,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::autopilot) enum Task {
    /// Getting there is all.
    Drive,
    /// It will come about by itself, so any other job goes first.
    Wait,
    Fight(TankId),
    /// A careful shot from the end of the route.
    Shoot(Mark),
    Paint(Vec2),
    /// Any floor.
    Cover,
    Push(Push),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::autopilot) enum Purpose {
    Exit,
    Fight,
    Guard,
    Escort,
    Survive,
    Cover,
    Coins,
    Weapon,
    Enter(AreaId),
    Key(SwitchId),
    Button(SwitchId),
    Plate(SwitchId),
    Sockets(SwitchId),
    Pump,
    Weakness,
    Switch(SwitchId, bool),
}

impl Job {
    /// The enemy that it is about.
    pub fn quarry(&self) -> Option<TankId> {
        match self.task {
            Task::Fight(id) | Task::Shoot(Mark::Tank(id)) => Some(id),
            _ => None,
        }
    }
}

impl Purpose {
    /// Words that follow "it cannot", unless the enemy or the floor say more.
    pub fn describe(self, mission: &Mission) -> Option<String> {
        let name = |switch: SwitchId| quoted(&mission[switch]);
        Some(match self {
            Self::Fight | Self::Guard | Self::Survive | Self::Cover => return None,
            Self::Exit => "get to the open portal".to_owned(),
            Self::Escort => "bring the ally to the end of its route".to_owned(),
            Self::Coins => "get to enough of the coins".to_owned(),
            Self::Weapon => "get the weapon that it needs".to_owned(),
            Self::Enter(area) => format!("get into the area {}", quoted(&mission[area].name)),
            Self::Key(switch) => format!("get to the key {}", name(switch)),
            Self::Button(switch) => format!("shoot the button {} and make use of it", name(switch)),
            Self::Plate(switch) => format!("keep the plate {} down", name(switch)),
            Self::Sockets(switch) => format!("join the sockets {} with paint", name(switch)),
            Self::Weakness => "make use of an enemy's weakness".to_owned(),
            Self::Pump => "take a pump".to_owned(),
            Self::Switch(switch, true) => format!("turn the switch {} on", name(switch)),
            Self::Switch(switch, false) => format!("turn the switch {} off", name(switch)),
        })
    }
}
