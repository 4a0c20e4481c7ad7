//! Falling apart into two smaller tanks, unless a coat glues the halves together.

use std::sync::Arc;

use super::Behaviour;
use crate::catalog::Model;
use crate::sim::{Battle, EventKind, Tank, tanks};

pub(super) struct Splitting;

impl Behaviour for Splitting {
    fn destroyed(&self, battle: &mut Battle, tank: &Tank) {
        if tank.coat.is_none() {
            battle.emit(tank.position(), EventKind::Split);
            tanks::spawn_litter(battle, tank, &Arc::new(Model::Chip.kind()), 2);
        }
    }
}
