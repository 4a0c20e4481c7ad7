//! The words that the grammar knows. Each is its variant's name, in any letter case.

use strum::{EnumString, IntoStaticStr, VariantNames};

/// A word that starts a statement.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::level) enum Keyword {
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
}

impl Keyword {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The word after `goal`.
#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum GoalWord {
    Clear,
    Paint,
    Reach,
}

/// What a `kind` can change.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(in crate::level) enum Property {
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
    Dodge,
    Cloak,
    Shield,
    Repair,
    Scrub,
}

impl Property {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Every word of a vocabulary, for a message to offer.
pub(super) fn names<T: VariantNames>() -> impl Iterator<Item = &'static str> + Clone {
    T::VARIANTS.iter().copied()
}
