//! How well an autopilot plays, and how it uses its paint gun. Neither changes a rule.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::catalog::{Ticks, ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Skill {
    Novice,
    Average,
    #[default]
    Expert,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Habit {
    /// It paints or fires, as the moment asks.
    #[default]
    Chooses,
    /// It holds back the paint gun and the special, unless the goal or a partner needs them.
    WithoutPaint,
    /// Whenever it would pull either trigger in a fight, it pulls both.
    HoldsBoth,
    /// It aims, fires and paints, but never drives.
    Parked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub skill: Skill,
    pub habit: Habit,
}

impl Skill {
    /// How long it takes to notice something new and begin to act on it.
    pub(super) const fn reaction(self) -> Ticks {
        ticks([0.5, 0.34, 0.22][self as usize])
    }

    /// The most that its hand is off, in radians.
    pub(super) const fn aim_error(self) -> f32 {
        [0.22, 0.14, 0.075][self as usize]
    }

    /// How many enemies it keeps in mind.
    pub(super) const fn attention(self) -> usize {
        [2, 4, 6][self as usize]
    }

    /// The share of moments in which it is too busy aiming to watch for danger.
    pub(super) const fn lapses(self) -> f64 {
        [0.55, 0.35, 0.2][self as usize]
    }
}
