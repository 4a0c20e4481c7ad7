//! What a level asks of the player, and what happens on the way: goals, triggers and their names.

use std::ops::Index;
use std::sync::Arc;

use serde::Serialize;

use super::Entry;
use crate::catalog::{Side, Weapon, rules};
use crate::geom::Cell;

/// Defines an id for each list of a [`Mission`], by which the mission can be indexed.
macro_rules! ids {
    ($($id:ident => $list:ident: $item:ty;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        pub(crate) struct $id(pub usize);

        impl Index<$id> for Mission {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }
    )*};
}

ids! {
    SwitchId => switches: String;
    AreaId => areas: Area;
    GroupId => groups: Group;
    WeaponId => weapons: NamedWeapon;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Mission {
    /// The portal opens when all hold at once. There is at least one.
    pub goals: Vec<Goal>,
    /// The seconds after which the level is lost.
    pub limit: Option<f32>,
    /// The level's own mark for the paint medal.
    pub paint_mark: Option<f32>,
    pub player: PlayerSpec,
    /// Whether an enemy that the player cannot get at is brought across.
    pub airlift: bool,
    pub triggers: Vec<Trigger>,
    /// The name of each. Like all names, it is in lower case.
    pub switches: Vec<String>,
    pub areas: Vec<Area>,
    pub groups: Vec<Group>,
    /// The built-in weapons, then the level's own.
    pub weapons: Vec<NamedWeapon>,
}

impl Mission {
    /// A weapon's name as a player reads it.
    pub fn label_of<'a>(&'a self, weapon: &Weapon) -> &'a str {
        weapon.own.map_or(weapon.label(), |own| &self.weapons[usize::from(own)].name)
    }

    /// Whether every enemy must be destroyed.
    pub fn asks_to_clear(&self) -> bool {
        self.goals.iter().any(|goal| matches!(goal, Goal::Clear | Goal::Paint(_)))
    }

    /// The percentage of the floor that earns the paint medal.
    pub fn paint_medal(&self) -> f32 {
        self.paint_mark.unwrap_or(self.paint_goal().unwrap_or(0.0).max(rules::MEDAL_PAINT))
    }

    /// The percentage of the floor that the goals ask for.
    pub fn paint_goal(&self) -> Option<f32> {
        let shares = self.goals.iter().filter_map(|goal| match *goal {
            Goal::Paint(percent) | Goal::Cover(percent) => Some(percent),
            _ => None,
        });
        shares.reduce(f32::max)
    }
}

/// What opens the portal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Goal {
    Clear,
    /// Every enemy, and this percentage of the reachable floor.
    Paint(f32),
    Reach,
    /// This percentage of the floor, whatever enemies are left.
    Cover(f32),
    /// For this many seconds.
    Survive(f32),
    /// This many of the coins on the map.
    Collect(u32),
    Destroy(GroupId),
    Escort(GroupId),
    On(SwitchId),
}

/// What the player has here. A part that is `None` is the garage's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct PlayerSpec {
    pub weapons: Option<Vec<Weapon>>,
    pub health: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct NamedWeapon {
    pub name: String,
    pub weapon: Weapon,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Area {
    pub name: String,
    /// Row by row. There is at least one.
    pub cells: Vec<Cell>,
}

impl Area {
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).is_ok()
    }
}

/// The tanks of one side that have this name, or are of this kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Group {
    pub name: String,
    pub side: Side,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Trigger {
    pub cause: Cause,
    pub actions: Vec<Action>,
}

impl Trigger {
    /// The switches that it turns on or off.
    pub fn switches_set(&self) -> impl Iterator<Item = (SwitchId, bool)> {
        self.actions.iter().filter_map(|action| match *action {
            Action::Set { switch, is_on } => Some((switch, is_on)),
            _ => None,
        })
    }

    /// The tanks that it calls, each with its count.
    pub fn tanks(&self) -> impl Iterator<Item = (Entry, usize)> {
        self.actions.iter().filter_map(|action| match *action {
            Action::Call { entry, count } => Some((entry, count)),
            _ => None,
        })
    }
}

/// What sets a trigger off. Times are in seconds, and `start` is a time of zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Cause {
    Time(f32),
    Every(f32),
    Enter(AreaId),
    Switch {
        switch: SwitchId,
        is_on: bool,
    },
    Destroyed(GroupId),
    Below {
        group: GroupId,
        percent: f32,
    },
    /// The wave with this number, counted from 1.
    Cleared(usize),
    Painted(f32),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Action {
    Call {
        entry: Entry,
        count: usize,
    },
    Set {
        switch: SwitchId,
        is_on: bool,
    },
    Say(Arc<str>),
    Wait(f32),
    /// With no area, it is all of the floor.
    Flood {
        side: Side,
        area: Option<AreaId>,
    },
}
