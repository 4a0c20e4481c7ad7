//! What its side means for a tank's collisions and shots.

use super::{Attacker, Class};
use crate::catalog::Side;

impl Side {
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

impl Attacker {
    /// Whether its shells and beams hit another tank of `target`'s side. Partners do not shoot
    /// each other, but enemies can be tricked into it.
    pub(super) fn can_hit(self, target: Side) -> bool {
        self.side.is_hostile_to(target) || self.side == Side::Theirs && !self.controller.is_seat()
    }
}
