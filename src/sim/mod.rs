//! The rules, at a fixed 60 ticks a second. Commands go in and events come out; nothing here
//! knows of a window, a clock, a file or a sound.

pub(crate) mod ai;
mod airlift;
mod battle;
mod blasts;
mod collision;
mod command;
mod contacts;
mod damage;
mod driving;
mod event;
mod firing;
mod goal;
mod hash;
mod mines;
pub(crate) mod nav;
pub(crate) mod paint_grid;
mod painting;
pub(crate) mod physics;
mod pickups;
mod players;
mod props;
mod ramming;
mod room;
mod shots;
mod splat;
mod support;
mod tank;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod waves;

pub(crate) use battle::{Battle, Setup, TankId, Thing};
pub use collision::{Class, Response};
pub use command::Command;
pub use event::Event;
pub(crate) use event::{Blow, EventKind};
pub(crate) use firing::volley;
pub use goal::Outcome;
pub(crate) use players::Seat;
pub(crate) use props::PropKind;
pub(crate) use shots::{Shot, Warhead};
pub(crate) use splat::{Blob, Ink, Splat};
pub(crate) use tank::{Crew, Look, Pose, Ram, Side, Tank};
pub(crate) use terrain::{Terrain, WallHit};

use crate::level::Level;

/// One playing of a level. The same level, seed and commands always give the same game.
pub struct World {
    pub(crate) battle: Battle,
    pub(crate) enemy: ai::Commander,
}

impl World {
    /// A game for one player, on normal difficulty, in a stock tank with every weapon.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::with_setup(level, &Setup::standard(seed))
    }

    pub(crate) fn with_setup(level: &Level, setup: &Setup) -> Self {
        let battle = Battle::new(level, setup);
        Self { enemy: ai::Commander::new(&battle, setup.seed), battle }
    }

    /// Plays one tick, given a command for each player, and tells what happened in it.
    pub fn step(&mut self, players: &[Command]) -> &[Event] {
        let mut orders = self.enemy.orders(&self.battle);
        let tanks = self.battle.players.iter().map(|player| player.seat.tank());
        for (seat, tank) in tanks.enumerate() {
            let command = players.get(seat).copied().unwrap_or_default();
            orders.extend(tank.map(|tank| (tank, command)));
        }
        self.battle.step(&orders);
        &self.battle.events
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome
    }

    /// The game time so far, or at the end.
    pub fn seconds(&self) -> f32 {
        self.battle.seconds()
    }

    /// A digest of the state, the same on every platform for one version of the game.
    pub fn hash(&self) -> u64 {
        hash::of(&self.battle)
    }
}
