//! The enemy's brains.

use super::{Battle, Command, TankId};

pub(crate) struct Commander;

impl Commander {
    pub fn new(_battle: &Battle, _seed: u64) -> Self {
        Self
    }

    pub fn orders(&mut self, battle: &Battle) -> Vec<(TankId, Command)> {
        battle.enemies().map(|(id, _)| (id, Command::default())).collect()
    }

    /// The way that each enemy means to go, for the level author's overlay.
    pub fn routes(&self, _battle: &Battle) -> Vec<Vec<crate::geom::Vec2>> {
        Vec::new()
    }
}
