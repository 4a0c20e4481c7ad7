//! The two sides of a fight.

use serde::Serialize;

use super::Class;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

    pub fn other(self) -> Self {
        match self {
            Self::Ours => Self::Theirs,
            Self::Theirs => Self::Ours,
        }
    }

    /// Whether this side's shells and beams hit another tank of `target`'s side. Partners do
    /// not shoot each other, but enemies can be tricked into it.
    pub(super) fn can_hit(self, target: Self) -> bool {
        self.is_hostile_to(target) || self == Self::Theirs
    }

    pub(super) fn tank_class(self) -> Class {
        match self {
            Self::Ours => Class::Player,
            Self::Theirs => Class::Enemy,
        }
    }

    pub(super) fn shell_class(self) -> Class {
        match self {
            Self::Ours => Class::PlayerShell,
            Self::Theirs => Class::EnemyShell,
        }
    }
}
