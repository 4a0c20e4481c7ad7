//! The words that the grammar knows. Each is its variant's name, in any letter case.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::catalog::Ability;

/// A word that starts a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Keyword {
    Name,
    Hint,
    Author,
    Theme,
    Par,
    Interval,
    Goal,
    Kind,
    Map,
    Tank,
    Step,
    Wave,
    Legend,
    When,
    Every,
    Limit,
    Player,
    Intro,
    Outro,
    Light,
    Airlift,
    Chapter,
    Weapon,
    Medal,
    Bonus,
}

impl Keyword {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The word after `goal`.
#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::level) enum GoalWord {
    Clear,
    Paint,
    Reach,
    Cover,
    Survive,
    Collect,
    Destroy,
    Escort,
    On,
}

/// The word after `when`, but for `below`, which follows a name.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::level) enum EventWord {
    Start,
    Time,
    Enter,
    On,
    Off,
    Destroyed,
    Cleared,
    Painted,
}

/// A word that starts an action of a trigger.
#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::level) enum ActionWord {
    Tank,
    Open,
    Close,
    Say,
    Wait,
    Flood,
}

/// The word after the `=` of a legend entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum EntryWord {
    Floor,
    Steel,
    Brick,
    Hidden,
    Glass,
    Water,
    Ice,
    Bush,
    Crate,
    Barrel,
    Keg,
    Coin,
    Repair,
    Area,
    Paint,
    Grate,
    Belt,
    Teleport,
    Door,
    Key,
    Button,
    Plate,
    Socket,
    Pump,
    Base,
    Cart,
    Tank,
    Ally,
    Pickup,
    Mirror,
    Vent,
    Sign,
    Lamp,
    Landmark,
}

/// An option of a legend entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum OptionWord {
    Reversed,
    For,
    Health,
    Named,
    Facing,
    Asleep,
    Patrol,
    Route,
    Paintbound,
}

/// What a `weapon` can change.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::level) enum WeaponStat {
    Count,
    Spread,
    Bounces,
    Speed,
    Damage,
    Range,
    Blast,
    Splash,
    Homing,
    Trail,
    Pierce,
    Reload,
    Cost,
}

/// What a `kind` can change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::level) enum Property {
    Stat(Stat),
    /// Takes `yes` or `no`.
    Ability(Ability),
}

/// A property that takes a number or a word.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(in crate::level) enum Stat {
    Health,
    Speed,
    Turret,
    Weapon,
    Reload,
    Damage,
    Range,
    Coins,
    Moves,
    Aims,
    Title,
    Tint,
    Sidearm,
    Weakness,
    Stun,
    Phase,
}

impl Property {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let stats = Stat::VARIANTS.iter().copied().map(Self::Stat);
        stats.chain(Ability::VARIANTS.iter().copied().map(Self::Ability))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Stat(stat) => stat.into(),
            Self::Ability(ability) => ability.into(),
        }
    }
}

impl FromStr for Property {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        Self::all().find(|property| property.name().eq_ignore_ascii_case(word)).ok_or(())
    }
}

/// Every word of a vocabulary, for a message to offer.
pub(super) fn names<T: VariantNames>() -> impl Iterator<Item = &'static str> + Clone {
    T::VARIANTS.iter().copied()
}
