//! The four ways along the grid.

use strum::{IntoStaticStr, VariantArray};

use super::{Cell, Vec2};

/// In the order of [`Cell::sides`].
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Direction {
    East,
    South,
    West,
    North,
}

impl Direction {
    pub fn step(self, from: Cell) -> Cell {
        from.sides()[self as usize]
    }

    pub fn vector(self) -> Vec2 {
        self.step(Cell::new(0, 0)).corner()
    }

    pub fn opposite(self) -> Self {
        Self::VARIANTS[(self as usize + 2) % 4]
    }
}
