//! The two sides of a fight.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Side {
    /// The side that the level's goal belongs to.
    Ours,
    Theirs,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Ours, Self::Theirs];

    /// The one place that says who fights whom.
    pub fn is_hostile_to(self, other: Self) -> bool {
        self != other
    }

    /// What a turf war calls it.
    pub fn team_name(self) -> &'static str {
        ["Green", "Pink"][self as usize]
    }

    pub fn other(self) -> Self {
        match self {
            Self::Ours => Self::Theirs,
            Self::Theirs => Self::Ours,
        }
    }
}
