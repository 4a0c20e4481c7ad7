//! A battle together with the brains that drive its tanks.

use serde::Serialize;

use super::ai::Commander;
use super::{Battle, Command, Event, Outcome, Setup, TickInput};
use crate::geom::Vec2;
use crate::level::Level;

/// One playing of a level. The same level, seed and commands always give the same game, and a
/// clone plays on exactly as the original does.
#[derive(Clone)]
pub struct World {
    pub(super) battle: Battle,
    pub(super) commander: Commander,
}

impl World {
    /// A game for one player, on normal difficulty, in a stock tank with every weapon.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::with_setup(level, &Setup::standard(seed))
    }

    pub(crate) fn with_setup(level: &Level, setup: &Setup) -> Self {
        let battle = Battle::new(level, setup);
        Self { commander: Commander::new(&battle, setup.seed), battle }
    }

    /// Plays one tick, given a command for each player, and tells what happened in it.
    pub fn step(&mut self, players: &[Command]) -> &[Event] {
        self.play(&TickInput::from(players.to_vec()))
    }

    /// The only way in which a world changes.
    pub(crate) fn play(&mut self, input: &TickInput) -> &[Event] {
        self.battle.begin_tick(&input.edits);
        let mut orders = self.commander.orders(&self.battle);
        for (seat, player) in self.battle.players().iter().enumerate() {
            let command = input.commands.get(seat).copied().unwrap_or_default();
            orders.extend(player.seat.tank().map(|tank| (tank, command)));
        }
        self.battle.step(&orders);
        self.battle.events()
    }

    pub(crate) fn battle(&self) -> &Battle {
        &self.battle
    }

    #[cfg(test)]
    pub(crate) fn tanks_mut(&mut self) -> impl Iterator<Item = &mut super::Tank> {
        self.battle.tanks.values_mut()
    }

    /// The way that each brain means to go, for the level author's overlay.
    pub(crate) fn routes(&self) -> Vec<Vec<Vec2>> {
        self.commander.routes(&self.battle)
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    /// The game time so far, or at the end.
    pub fn seconds(&self) -> f32 {
        self.battle.seconds()
    }

    /// A digest of the state, the same on every platform for one version of the game.
    pub fn hash(&self) -> u64 {
        digest(&(&self.battle, &self.commander))
    }
}

/// Every part of the state derives `Serialize`, so a new field cannot be left out by mistake.
fn digest(state: &impl Serialize) -> u64 {
    let bytes = postcard::to_allocvec(state).expect("every list in the state knows its length");
    xxhash_rust::xxh3::xxh3_64(&bytes)
}
