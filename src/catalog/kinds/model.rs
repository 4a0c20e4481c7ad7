//! What is known of a built-in kind besides its numbers.

use super::{Kind, Model};

/// A row of the table of built-in kinds.
pub(crate) struct ModelRow {
    /// Its word in levels and saves. It never changes.
    pub id: &'static str,
    pub label: &'static str,
    /// What it does and what to do about it, as the help screen tells them.
    pub trick: &'static str,
    pub answer: &'static str,
    pub endless: Role,
    pub(super) kind: fn() -> Kind,
}

/// A kind's part in endless mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Comes from this round on, and takes this much from a wave's budget.
    Fighter {
        debut: u32,
        cost: u32,
    },
    /// Harmless alone, so it comes singly and with others.
    Support {
        debut: u32,
    },
    Boss,
    /// Comes only out of another tank.
    Offspring,
}

impl Model {
    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn kind(self) -> Kind {
        Kind { name: self.id().to_owned(), model: Some(self), ..(self.row().kind)() }
    }

    pub fn is_boss(self) -> bool {
        self.row().endless == Role::Boss
    }

    /// In the order in which they are met.
    pub fn bosses() -> Vec<Self> {
        Self::ALL.into_iter().filter(|model| model.is_boss()).collect()
    }
}
