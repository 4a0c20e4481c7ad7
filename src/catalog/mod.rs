//! Tuning, as data: weapons, enemy kinds, bosses, prices and difficulty.

mod bosses;
mod difficulty;
mod kinds;
pub(crate) mod rules;
mod shop;
mod weapons;

pub(crate) use difficulty::Difficulty;
pub(crate) use kinds::{Aim, Kind, Model, Movement};
pub(crate) use shop::{Loadout, Upgrade};
pub(crate) use weapons::{Delivery, Weapon};

/// A whole number of simulation steps.
pub(crate) type Ticks = u32;

/// How many steps the simulation takes in a second of game time.
pub const TICKS_PER_SECOND: u32 = 60;

/// The seconds in one step.
pub(crate) const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub(crate) const fn ticks(seconds: f32) -> Ticks {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as Ticks
}

pub(crate) fn seconds(ticks: Ticks) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
