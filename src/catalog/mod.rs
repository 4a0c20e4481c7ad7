//! The game's content, as rows of data: kinds of tank, weapons, tiles, prices and the rules' numbers.

mod difficulty;
mod hulls;
mod kinds;
mod loadout;
mod perks;
pub(crate) mod rules;
mod shop;
mod side;
mod specials;
mod table;
mod tiles;
mod weapons;

pub(crate) use difficulty::Difficulty;
pub(crate) use hulls::Hull;
pub(crate) use kinds::{Ability, Aim, Kind, Model, Movement, Phase, Role, TankArt, Weakness};
pub(crate) use loadout::Loadout;
pub(crate) use perks::Perk;
pub(crate) use shop::Upgrade;
pub(crate) use side::Side;
pub(crate) use specials::Special;
pub(crate) use tiles::{Material, Tile, TileLook};
pub(crate) use weapons::{Arsenal, Delivery, Homing, Pierce, Weapon};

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
