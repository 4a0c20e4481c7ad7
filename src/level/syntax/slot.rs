//! What the grammar takes at a place in the text.
//!
//! Each rule notes what it is about to read. Completion, hover and colours follow those notes, and
//! so need no grammar of their own.

use super::{EntryWord, EventWord, GoalWord, Keyword, OptionWord, Property, Stat, WeaponStat};
use crate::catalog::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::level) enum Slot {
    // The grammar's own words.
    Level,
    Statement,
    InWave,
    InPlayer,
    RepeatedTank,
    RepeatedWave,
    Medal,
    Goal,
    And,
    Event,
    Below,
    Action,
    Entry,
    Option(EntryWord),
    InKind,
    InPhase,
    InWeapon,

    // One of a fixed list of values.
    Theme,
    Light,
    YesOrNo,
    Direction,
    Side,
    Landmark,
    Movement,
    Aim,
    Weakness,
    Colour,
    Coins,

    // A name where it is given.
    NewKind,
    NewWeapon,
    NewArea,
    NewTank(Side),
    /// The switch that a key or the like turns on.
    SwitchSource,
    Teleport,
    /// The character that a legend entry defines.
    Symbol,

    // A name where it is used.
    Kind(Side),
    BaseKind,
    Weapon,
    BaseWeapon,
    Area,
    AreaOrAll,
    Switch,
    /// A tank's name or kind, on that side or on either.
    Tanks(Option<Side>),
    Spawn,

    /// A row of the map.
    Row,
}

/// A word that the grammar knows, and after which a value may stand.
pub(super) trait TakesValue: Copy {
    /// `None` for a number, a text or nothing.
    fn value_slot(self) -> Option<Slot>;
}

impl TakesValue for Keyword {
    fn value_slot(self) -> Option<Slot> {
        Some(match self {
            Self::Theme => Slot::Theme,
            Self::Light => Slot::Light,
            Self::Airlift => Slot::YesOrNo,
            Self::Medal => Slot::Medal,
            _ => return None,
        })
    }
}

impl TakesValue for GoalWord {
    fn value_slot(self) -> Option<Slot> {
        Some(match self {
            Self::Collect => Slot::Coins,
            Self::Destroy => Slot::Tanks(Some(Side::Theirs)),
            Self::Escort => Slot::Tanks(Some(Side::Ours)),
            Self::On => Slot::Switch,
            Self::Clear | Self::Paint | Self::Reach | Self::Cover | Self::Survive => return None,
        })
    }
}

impl TakesValue for EventWord {
    fn value_slot(self) -> Option<Slot> {
        Some(match self {
            Self::Enter => Slot::Area,
            Self::On | Self::Off => Slot::Switch,
            Self::Destroyed => Slot::Tanks(None),
            Self::Start | Self::Time | Self::Cleared | Self::Painted => return None,
        })
    }
}

impl TakesValue for EntryWord {
    fn value_slot(self) -> Option<Slot> {
        Some(match self {
            Self::Area => Slot::NewArea,
            Self::Teleport => Slot::Teleport,
            Self::Base | Self::Cart => Slot::NewTank(Side::Ours),
            Self::Door | Self::Vent => Slot::Switch,
            Self::Key | Self::Button | Self::Plate | Self::Socket | Self::Pump => {
                Slot::SwitchSource
            }
            Self::Paint => Slot::Side,
            Self::Belt => Slot::Direction,
            Self::Tank | Self::Ally => Slot::Kind(side_of(self)),
            Self::Pickup => Slot::Weapon,
            Self::Landmark => Slot::Landmark,
            _ => return None,
        })
    }
}

/// An option, with the entry that it belongs to.
impl TakesValue for (EntryWord, OptionWord) {
    fn value_slot(self) -> Option<Slot> {
        use OptionWord::*;
        Some(match self.1 {
            Named => Slot::NewTank(side_of(self.0)),
            Facing => Slot::Direction,
            Patrol | Route => Slot::Area,
            Reversed | For | Health | Asleep | Paintbound => return None,
        })
    }
}

fn side_of(entry: EntryWord) -> Side {
    if entry == EntryWord::Tank { Side::Theirs } else { Side::Ours }
}

impl TakesValue for Property {
    fn value_slot(self) -> Option<Slot> {
        Some(match self {
            Self::Ability(_) => Slot::YesOrNo,
            Self::Stat(Stat::Weapon | Stat::Sidearm) => Slot::Weapon,
            Self::Stat(Stat::Moves) => Slot::Movement,
            Self::Stat(Stat::Aims) => Slot::Aim,
            Self::Stat(Stat::Weakness) => Slot::Weakness,
            Self::Stat(Stat::Tint) => Slot::Colour,
            Self::Stat(_) => return None,
        })
    }
}

impl TakesValue for WeaponStat {
    fn value_slot(self) -> Option<Slot> {
        matches!(self, Self::Homing | Self::Pierce).then_some(Slot::YesOrNo)
    }
}
